## What $each and $same stand for in the sentences below

stated-each-digit = each digit from 1 to { $side }
stated-each-symbol = each symbol
stated-same =
    { $noun ->
        [digit] the same digit
       *[symbol] the same symbol
    }

## Units and peers

stated-boxes = Fill the grid so that every row, column and box holds { $each } once.
stated-regions = Fill the grid so that every row, column and outlined region holds { $each } once.
stated-diagonals = Each of the two long diagonals also holds { $each } once.
stated-falling-diagonal = The diagonal from top left to bottom right also holds { $each } once.
stated-rising-diagonal = The diagonal from bottom left to top right also holds { $each } once.
stated-shaded-region = The shaded region also holds { $each } once.
stated-shaded-regions = Each shaded region also holds { $each } once.
stated-disjoint-groups = Cells at the same place in their boxes never hold { $same }.
stated-anti-knight = Cells that are a chess knight’s move apart never hold { $same }.
stated-anti-king = Cells that touch, even at a corner, never hold { $same }.
stated-even = A cell with a grey square holds an even digit.
stated-odd = A cell with a grey disc holds an odd digit.

## Cages

stated-cages = The digits in a dashed cage add up to the number in its corner, and do not repeat.
stated-cages-some-sums = The digits in a dashed cage do not repeat, and add up to the number in its corner if it has one.
stated-cages-no-sums = A dashed cage never holds { $same } twice.
stated-cages-partial = Some cells are in no cage.

## Marks between two cells

stated-white-dots = Digits with a white dot between them differ by 1.
stated-white-dots-numbered = Digits with a white dot between them differ by the number in the dot, or by 1 if it has none.
stated-black-dots = Of two digits with a black dot between them, one is twice the other.
stated-black-dots-numbered = Of two digits with a black dot between them, one is the other times the number in the dot, or times 2 if it has none.
stated-dots-partial = A missing dot tells you nothing.
stated-x = Digits with an X between them add up to 10.
stated-v = Digits with a V between them add up to 5.
stated-xv-partial = A missing X or V tells you nothing.
stated-non-consecutive = Digits in cells that share an edge never differ by 1.
stated-non-consecutive-marked = Digits that share an edge with no dot on it never differ by 1.
stated-negative-ratio = Of two digits in cells that share an edge, neither is twice the other.
stated-negative-ratio-marked = Of two digits that share an edge with no dot on it, neither is twice the other.
stated-negative-xv = Digits in cells that share an edge never add up to 5 or 10.
stated-negative-xv-marked = Digits that share an edge with no X or V on it never add up to 5 or 10.

## Lines. Each is named by its colour and by its stroke, so every picture must keep to both.

stated-thermo = Digits rise along a grey thermometer, from its round bulb to its tip.
stated-whisper = Digits next to each other on a dashed green line differ by at least { $gap }.
stated-whisper-numbered = Digits next to each other on a dashed green line differ by at least the number on the line, or by at least { $gap } if it has none.
stated-palindrome = A plain grey line reads the same from both ends.
stated-renban = A double purple line holds a run of consecutive digits, in any order and with no repeats.
stated-region-sum = The thick borders cut a dotted blue line into parts that all have the same sum.

## Arrows

stated-arrow = The digits along an arrow add up to the digit in its circle, and may repeat if the other rules allow.
stated-arrow-pills = The digits along an arrow add up to the number in its circle or oval, and may repeat if the other rules allow. An oval is read from left to right, or from top to bottom.
stated-little-killer = A number outside the grid is the sum of the diagonal that it points along, where digits may repeat if the other rules allow.
