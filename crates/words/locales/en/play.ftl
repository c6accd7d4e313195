## Commands. Those in the side panel must stay short.

menu-digit = Digit
menu-corner = Corner mark
menu-centre = Centre mark
menu-colour = Colour
menu-help = Help
menu-hint = Hint
menu-undo = Undo
menu-redo = Redo
menu-erase = Erase
menu-fill = Fill marks
menu-pause = Pause
menu-new-game = New game
menu-symbols = Symbols
menu-enter-last = Enter the last candidate
menu-clear-marks = Erase all marks
menu-rewind = Back to the last correct board
menu-restart = Start over
menu-next-mode = The next of these four
menu-notes = Digit or centre mark
menu-check = Show wrong digits
menu-auto-clear = Entries clear marks
menu-clock = Show the clock
menu-page = More ({ $page }/{ $pages })

new-game-level = Level
new-game-size = Size
new-game-saved = Or go on with a saved game
new-game-game = { $title } · { $time } · { $empty } to fill
new-game-making = Making a puzzle…

## Messages

play-help = Move with the arrows or the mouse (or hjkl or wasd, unless letters are digits), and type a digit. Select several cells with Shift+arrows, a drag or Ctrl+click. Backspace erases. Every move is saved.
play-welcome = Move with the arrows and type a digit. F1 or Esc shows the help.
play-resumed = Your saved game goes on where you left it.
play-replaced = Your last game is saved. Undo brings it back.
play-saved = Your game is saved. To go on, run: ninefold play
play-paused = Paused
play-given = That cell is a clue, and cannot change.
play-undone = Undone.
play-redone = Redone.
play-nothing-to-undo = There is nothing to undo.
play-nothing-to-redo = There is nothing to redo.
play-rewound = Back at the last board with no wrong digit.
play-no-wrong-digit = Every digit so far is right.
play-restarted = Started over. Undo brings your moves back.
play-filled = Every empty cell is marked with its candidates.
play-marks-cleared = All marks are erased.
play-no-change = That changes nothing.
play-check-on = Wrong digits are pointed out.
play-check-off = Wrong digits are no longer pointed out.
play-auto-clear-on = An entry clears its digit from the marks around it.
play-auto-clear-off = Entries leave the marks as they are.
play-full-but-wrong = The board is full, but something is wrong. A hint will show where.
play-too-long = This game has reached the limit of { $most } moves. Undo some, or start a new one.
play-solved-in = Congratulations! You solved it in { $time }.
play-tally = Hints: { $hints }. Mistakes: { $mistakes }.
play-new-best = That is your best time at this size and level.
play-best = Your best time with no help: { $time }.

## Puzzles from files

play-file-empty = { $file }: there is no puzzle { $number } in this file.
play-file-no-solution = { $file }: this puzzle has no solution, so it cannot be played.
play-file-several = { $file }: this puzzle has several solutions, so it cannot be played.

## A cell in words

cell-description = Row { $row }, column { $column }: { $content }.
cell-empty = empty
cell-given = clue { $value }
cell-entry = { $value }
cell-conflict = in conflict
cell-wrong = wrong
cell-centre = marks { $value }
cell-corner = corner marks { $value }
cell-colour = colour { $value }

## Hints

play-hint-next-why = Press ? to see why.
play-hint-next-do = Press ? to do it.
play-hint-plain-next-why = Type hint again to see why.
play-hint-plain-next-do = Type hint again to do it.

## Plain mode

play-plain-form = Type a move as DIGIT ROW COLUMN, such as 1 2 3. The digits are { $digits }. Type help for more.
play-plain-range = Rows, columns and boxes go from 1 to { $side }.
play-plain-paused = Paused at { $time }. Press Enter to go on.
play-plain-help =
    DIGIT ROW COLUMN: enter a digit
    erase ROW COLUMN: erase a cell
    mark DIGIT ROW COLUMN, corner DIGIT ROW COLUMN: add or remove a mark
    colour NUMBER ROW COLUMN: paint a cell with a colour from 1 to 9
    cell ROW COLUMN, row NUMBER, column NUMBER, box NUMBER, board: read them
    fill, clear: mark every candidate, or erase all marks
    auto: whether entries clear the marks around them
    hint: where to look; again, why; again, do it
    check: whether wrong digits are pointed out
    undo, redo, restart
    back: return to the last board with no wrong digit
    pause, rules, help
    quit: leave, with the game saved

## Variants

new-game-variant = Variant
play-variant-welcome = Press p for the rules of this variant, and F1 or Esc for the help.
play-needs-numbers = These rules need numbers.
play-undrawable = The terminal cannot draw this puzzle's rules ({ $variants }). Play it in the web game, with ninefold serve, or on paper, with ninefold print.
play-tangled-cages = cages that overlap or are in pieces
play-legend-cages = Here the cells of a cage have no solid line between them, and its sum is on the line above its first cell. A thick border is broken (┅) where it crosses a cage.
play-plain-legend-cages = The letter before a cell's colon names its cage, and the sums follow the board.
play-plain-help-regions = region NUMBER: read a region
play-plain-help-cages = cage ROW COLUMN: read a cell's cage and its combinations
play-plain-region-range = Rows, columns and regions go from 1 to { $side }.
cell-in-region = region { $value }
cell-on-falling-diagonal = falling diagonal
cell-on-rising-diagonal = rising diagonal
cell-shaded = shaded
cell-even = even
cell-odd = odd
cell-no-cage = In no cage.
cell-cage =
    { $count ->
        [one] { $sum } in one cell:
       *[other] { $sum } in { $count } cells:
    }
cell-in-cage = cage { $value }
cell-sumless-cage = The cage has no sum.
cell-no-combination = no combination fits
cell-many-combinations = many combinations
