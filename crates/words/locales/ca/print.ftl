### This translation is model-made.

## Printed sheets

print-title = Sudoku
print-answers = Solucions
print-mixed = Diverses regles
print-page = pàgina { $number }
print-pieces = Les parts amb la mateixa lletra petita formen una sola gàbia o regió.
print-seed = Llavor { $seed }

## Class packs

print-name = Nom
print-date = Data
print-sheet = Full { $number }

## Books

print-contents = Índex
print-other-rules = Cada variant porta les seves regles impreses a sota.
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
