## Printed sheets

print-title = Sudoku
print-answers = Answers
print-mixed = Mixed rules
print-page = page { $number }
print-pieces = Pieces with the same small letter form one cage or region.
print-seed = Seed { $seed }

## Class packs

print-name = Name
print-date = Date
print-sheet = Sheet { $number }

## Books

print-contents = Contents
print-other-rules = Each variant puzzle has its own rules printed under it.
print-other-sizes = Grids of other sizes follow the same rules.
print-puzzle-count =
    { $count ->
        [one] One puzzle with its answer
       *[other] { $count } puzzles with answers
    }
print-puzzle-range =
    { $count ->
        [one] Puzzle { $first }
       *[other] Puzzles { $first } to { $last }
    }
