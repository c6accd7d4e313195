## Shared

size = Size
level = Level
loading = One moment…
error-gave-up = That takes more searching than the game allows itself.
error-bad-link = This link does not hold a whole puzzle. It may have been cut short ({ $cause }).
error-newer-link = This link is from a newer version of ninefold, and cannot be opened here.
error-not-unique = This puzzle does not have exactly one solution.
error-too-many = That is too many at once ({ $cause }).
error-too-long = These pages are too many to make at once. Print fewer puzzles or pupils, or leave out the candidates.
error-too-small = The grids would be too small to read. Choose fewer a page, or larger paper.
error-names-not-text = Line { $cause } of the names is not plain text. Copy the cells from the spreadsheet, and paste them here.
error-names-open-quote = A quotation mark on line { $cause } of the names is never closed.
error-no-substitute = These rules allow too few different copies for so many pupils. Choose fewer pupils or puzzles.
error-long-rules = This puzzle’s rules do not fit in a QR code. Print it without one.
error-few-copies = This size has too few different copies for so many pupils. Choose a larger one.

## Settings

settings-title = Settings
settings-symbols = Symbols
settings-theme = Theme
settings-language = Language
settings-auto = Automatic
settings-light = Light
settings-dark = Dark
settings-digit-first = Choose the digit first, then cells
settings-auto-clear = A digit clears the marks around it
settings-check = Point out wrong digits at once
settings-highlight = Light up related cells
settings-clock = Show the clock

## Keys and gestures

keys-title = Keys and gestures
keys-move = Move
keys-move-how = Arrows or W A S D; Home, End
keys-digit = Digit
keys-digit-how = 1 to 9. Past 9, both figures or a letter from A
keys-corner = Corner mark
keys-corner-how = Shift+digit
keys-centre = Centre mark
keys-centre-how = Ctrl+digit
keys-mode = Mode
keys-mode-how = Z digit, X corner, C centre, V colour; N marks on or off; Space for the next
keys-select = Select several
keys-select-how = Drag, Ctrl+click or Shift+arrows
keys-zoom = Zoom, past 9×9
keys-zoom-how = Pinch, or the key with the magnifying glass; drag to move around
keys-erase = Erase
keys-erase-how = Backspace, Delete or 0
keys-last = Last candidate
keys-last-how = Double tap or Enter
keys-fill = Fill in candidates
keys-fill-how = F
keys-undo = Undo
keys-undo-how = Ctrl+Z or U
keys-redo = Redo
keys-redo-how = Ctrl+Y or Ctrl+Shift+Z
keys-hint = Hint
keys-hint-how = H, ? or Alt+H; Esc closes it
keys-pause = Pause
keys-pause-how = P or Alt+P
keys-read = Screen reader
keys-read-how = Alt+R reads the row, Alt+C the column, Alt+B the box, Alt+K the cell’s cages and lines
keys-large = Past 9×9, and when the symbols are letters, a plain letter is never a shortcut. With Ctrl, type a digit as a number, not as a letter.

## Large grids

zoom-key = Zoom
