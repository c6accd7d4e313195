### This translation is model-made.

## Printed sheets

print-title = Sudoku
print-answers = Soluciones
print-page = página { $number }
print-seed = Semilla { $seed }

## Class packs

print-name = Nombre
print-date = Fecha
print-sheet = Hoja { $number }

## Books

print-contents = Índice
print-other-sizes = Los tableros de otros tamaños siguen las mismas reglas.
print-puzzle-count =
    { $count ->
        [one] Un sudoku con su solución
       *[other] { $count } sudokus con soluciones
    }
print-puzzle-range =
    { $count ->
        [one] Sudoku { $first }
       *[other] Sudokus del { $first } al { $last }
    }
