## Finding the way

nav-title = Main
nav-play = Play
nav-rules = Rules
nav-learn = Strategies
nav-enter = Your own puzzle
nav-print = Print
nav-share = Share
nav-statistics = Statistics
nav-settings = Settings
nav-new = New game
menu-title = Menu
close = Close

## The game. The name of a tool has room for eight letters.

play-title = Sudoku
play-kind = { $kind ->
        [daily] Daily
        [practice] Practice
       *[other] { $side }×{ $side }
    }
play-pause = Pause
play-paused = Paused
play-resume = Resume
play-offline = The connection is lost
play-offline-kept = Your moves are saved, and the clock is stopped. The game goes on as soon as the connection is back.
tool-undo = Undo
tool-redo = Redo
tool-modes = What the keys write
tool-digit = Digit
tool-corner = Corner
tool-centre = Centre
tool-colour = Colour
tool-fill = Fill in
tool-hint = Hint
hint-close = Close the hint
key-title = Keys
key-erase = Erase
key-left = { $digit }, { $count } to place
paint = colour { $colour }

## The line under the board

talk-title = Hints and messages
tip-digit = Choose a cell, then what goes in it.
tip-digit-first = Choose a key, then the cells where it goes.
tip-corner = Corner marks are your own notes, such as where a digit fits in a box.
tip-centre = Centre marks list all the digits that may go in a cell: its candidates. Hints build on them.
tip-colour = Paint cells to keep track of an idea. Drag to choose several.
told-undo = { $changed ->
        [yes] Undone.
       *[no] There is nothing to undo.
    }
told-redo = { $changed ->
        [yes] Redone.
       *[no] There is nothing to redo.
    }
told-fill = { $changed ->
        [yes] Every empty cell now shows its candidates: the digits that may go there.
       *[no] The candidates are already filled in.
    }
told-clear-marks = { $changed ->
        [yes] All marks are erased.
       *[no] There are no marks.
    }
told-restart = { $changed ->
        [yes] Started over. Undo brings your moves back.
       *[no] You are already at the start.
    }
told-rewind = { $changed ->
        [yes] Back at the last board with no wrong digit.
       *[no] Every digit so far is right.
    }
told-clue = That cell is a clue, and cannot change.
told-full = The board is full, but something is wrong. A hint will show where.
told-solved = Solved in { $time }. Well done!
told-too-long = This game has too many moves. Undo some, or start a new one.
told-game-back = Your earlier game is back, and the new one is saved.
told-go-back = Go back to it

## The rules, where the symbols are digits

digit-rules-goal = Fill every empty cell with one of the digits 1 to { $side }.
digit-rules-row = Each row holds each digit once.
digit-rules-column = Each column holds each digit once.
digit-rules-box = Each box of { $height } by { $width } cells holds each digit once.
rules-offer = New to Sudoku? Read the rules.

## For screen readers

board-title = Sudoku board, { $side } by { $side }
board-help = Arrows move. Alt with R, C or B reads the row, column or box. Question mark gives a hint. F1 lists the keys.
cell-place = row { $row }, column { $column }
cell-empty = empty
cell-clue = clue { $digit }
cell-conflict = in conflict
cell-wrong = wrong
cell-centre = candidates { $digits }
cell-corner = corner marks { $digits }

## Trouble

notice-offline = The connection is lost. The game opens as soon as it is back.
notice-blocked = This browser blocks storage. You can play on, but nothing is saved.
notice-full = The browser's storage is full. You can play on, but new moves are not saved.
notice-damaged = Some saved data was damaged, and has been set aside.
notice-newer = Some saved data is from a newer version of ninefold, and cannot be opened here.
error-unreachable = That needs the connection, which is lost. Try again in a moment.
error-other = That could not be done: { $cause }
