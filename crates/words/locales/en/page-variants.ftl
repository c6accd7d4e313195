## A variant's game

variant-rules-offer = Read this puzzle’s rules
guide-killer = How to solve a killer
guide-jigsaw = How to solve a jigsaw
guide-diagonal = How to solve a diagonal sudoku
cage-sum = { $count ->
        [one] { $sum } in one cell:
       *[other] { $sum } in { $count } cells:
    }
cage-impossible = no combination fits the digits on the board.
cage-many = too many combinations to list.

## A new game

chooser-variant = Kind of puzzle
chooser-variant-level = { $level ->
        [1] One cell at a time
        [2] Short steps
        [3] Candidates help
        [4] Several cells at once
        [5] Long reasoning
       *[6] Needs trial
    }

## Your own puzzle

enter-unique-variant = It has exactly one solution. { $variant }. Level: { $level }.
enter-breach = It has no solution: the underlined clues break a rule ({ $variant }).
enter-impossible-rule = It has no solution: no digits can keep the rule at { $place } ({ $variant }).
enter-none-variant = It has no solution under these rules. A clue, a sum or a line may be wrong.

## What a cell belongs to, for screen readers

clue-none = This cell is in no cage, line or extra region.
clue-region = region { $ordinal }
clue-diagonal = { $start ->
        [corner] falling diagonal
       *[other] rising diagonal
    }
clue-extra-region = shaded region { $ordinal }
clue-disjoint-group = place { $ordinal } of its box
clue-even = even cell
clue-odd = odd cell
clue-killer = { $number ->
        [none] cage { $ordinal }, no sum, size { $count }
       *[other] cage { $ordinal }, sum { $number }, size { $count }
    }
clue-thermo = { $position ->
        [1] thermometer { $ordinal }, bulb, length { $count }
       *[other] thermometer { $ordinal }, cell { $position } of { $count }
    }
clue-whisper = whisper line { $ordinal }, gap { $number }, cell { $position } of { $count }
clue-palindrome = palindrome { $ordinal }, cell { $position } of { $count }
clue-renban = renban line { $ordinal }, cell { $position } of { $count }
clue-region-sum = region sum line { $ordinal }, cell { $position } of { $count }
clue-circle = { $count ->
        [1] circle of arrow { $ordinal }
       *[other] oval of arrow { $ordinal }, cell { $position } of { $count }
    }
clue-arrow = arrow { $ordinal }, cell { $position } of { $count }
clue-little-killer = diagonal with sum { $number }, cell { $position } of { $count }
clue-difference = white dot to { $other }, difference { $number }
clue-ratio = black dot to { $other }, ratio { $number }
clue-sum = sum { $number } with { $other }
