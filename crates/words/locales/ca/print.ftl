### This translation is model-made.

## Printed sheets

print-title = Sudoku
print-answers = Solucions
print-page = pàgina { $number }
print-seed = Llavor { $seed }

## Class packs

print-name = Nom
print-date = Data
print-sheet = Full { $number }

## Books

print-contents = Índex
print-other-sizes = Els taulers d’altres mides segueixen les mateixes regles.
print-puzzle-count =
    { $count ->
        [one] Un sudoku amb la solució
       *[other] { $count } sudokus amb solucions
    }
print-puzzle-range =
    { $count ->
        [one] Sudoku { $first }
       *[other] Sudokus { $first }–{ $last }
    }
