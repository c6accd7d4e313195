### This translation is model-made.

## Printed sheets

print-title = Sudoku
print-answers = Soluciones
print-mixed = Varias reglas
print-page = página { $number }
print-pieces = Las partes con la misma letra pequeña forman una sola jaula o región.
print-seed = Semilla { $seed }

## Class packs

print-name = Nombre
print-date = Fecha
print-sheet = Hoja { $number }

## Books

print-contents = Índice
print-other-rules = Cada variante lleva sus propias reglas impresas debajo.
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
