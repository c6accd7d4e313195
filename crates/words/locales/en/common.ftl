## Levels

level-1 = Beginner
level-2 = Easy
level-3 = Medium
level-4 = Hard
level-5 = Expert
level-6 = Master

## Styles of symbols

symbols-numbers = Numbers
symbols-letters = Letters
symbols-colours = Colours
symbols-figures = Figures

## Places

unit-row = row { $number }
unit-column = column { $number }
unit-box = box { $number }

## The rules

rules-title = The rules
rules-goal = Fill every empty cell with one of the { $side } symbols.
rules-row = Each row holds each symbol once.
rules-column = Each column holds each symbol once.
rules-box = Each box of { $height } by { $width } cells holds each symbol once.
rules-givens = The clues cannot change, and there is exactly one solution.
