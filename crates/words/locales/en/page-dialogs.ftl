## Shared

size = Size
level = Level
loading = One moment…
error-gave-up = That takes more searching than the game allows itself.
error-bad-link = This link does not hold a whole puzzle. It may have been cut short ({ $cause }).
error-newer-link = This link is from a newer version of ninefold, and cannot be opened here.
error-not-unique = This puzzle does not have exactly one solution.
error-too-many = That is too many at once ({ $cause }).
error-too-small = The grids would be too small to read. Choose fewer a page, or larger paper.
error-names-not-text = Line { $cause } of the names is not plain text. Copy the cells from the spreadsheet, and paste them here.
error-names-open-quote = A quotation mark on line { $cause } of the names is never closed.
error-few-copies = This size has too few different copies for so many pupils. Choose a larger one.

## Hints. A stage's button has room for eight letters.

hint-thinking = Looking for the easiest step…
hint-after-look = Why?
hint-after-why = Do it
hint-press-look = Ask again to hear why.
hint-press-why = Ask again to make the move.
hint-lesson = Open the lesson
told-practice = The technique that you just read about is the next step here. A hint will show it.
told-replaced = Your last game is saved. It waits under New game.

## The menu

menu-this-game = This game
menu-restart = Restart
menu-rewind = Back to the last correct board
menu-clear-marks = Erase all marks
menu-steps = Watch it solved
menu-back = Back to the game
menu-help = Help
nav-keys = Keys and gestures

## A new game

chooser-title = New game
chooser-level-1 = One box at a time
chooser-level-2 = No marks needed
chooser-level-3 = Pairs and pointing
chooser-level-4 = Fish and wings
chooser-level-5 = Chains and colouring
chooser-level-6 = Needs trial
chooser-daily = Daily puzzle
chooser-daily-done = Solved. There is another tomorrow.
chooser-making = Making a puzzle…
chooser-saved = Or go on with
chooser-saved-game = { $empty } to fill · { $time }

## The end of a game

solved-title = Congratulations!
solved-text = You solved it. { $level }, { $size }.
solved-best = That is your best time yet. { $level }, { $size }.
solved-time = Time
solved-hints = Hints
solved-mistakes = Mistakes
solved-another = Play another
solved-choose = Choose a level

## Statistics

statistics-title = Statistics
statistics-solved = Solved
statistics-unaided = With no hint
statistics-streak = Daily streak
statistics-best = Best
statistics-average = Average
statistics-none = Solve a puzzle, and your times will show here.
statistics-note = A best time is one with no hint. All this stays in your browser.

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

## Sharing

share-title = Share this puzzle
share-link = Link
share-progress = With my digits and marks
share-copy = Copy the link
share-send = Send
share-copied = The link is copied.
share-by-hand = The link is selected. Copy it from there.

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
keys-read-how = Alt+R reads the row, Alt+C the column, Alt+B the box
keys-large = Past 9×9, and when the symbols are letters, a plain letter is never a shortcut.

## Your own puzzle

enter-lead = Type the clues on the board, or paste a puzzle from anywhere.
enter-paste = Paste a line, a grid, a link, CSV or JSON
enter-file = Or open a file
enter-play = Play it
enter-check = Check
enter-watch = Watch it solved
enter-clear = Clear the board
enter-checking = Checking…
enter-which = Which one
enter-numbered = Puzzle { $number } of { $count }
enter-place = row { $row } column { $column }
enter-unique = It has exactly one solution, and { $clues } clues. Level: { $level }.
enter-clash = It has no solution: { $digit } is in both { $first } and { $second }.
enter-none = { $count ->
        [0] It has no solution. No digit repeats yet, but every way of filling it breaks a rule, and more than one clue must be wrong.
        [many] It has no solution. No digit repeats yet, but every way of filling it breaks a rule. Without any one of the underlined clues it could be filled.
       *[other] It has no solution: every way of filling it breaks a rule. It could be filled without the clue in { $places }.
    }
enter-several = It has several solutions, so a clue is missing. Two of them differ in the { $count } marked cells: { $place }, for one, can be { $first } or { $second }.
enter-fault = { $line ->
        [0] The text cannot be read: { $cause }
       *[other] The text cannot be read at line { $line }, character { $column }: { $cause }
    }
enter-too-long = The text has more than { $most } characters. Paste only a part of it.

## Printing

paper-what = What to print
paper-current = This puzzle
paper-sheet = Several
paper-class = Class pack
paper-count = Puzzles
paper-others = Other puzzles
paper-class-note = Each pupil gets the same puzzles in another disguise, so answers cannot be copied. The answer key comes last.
paper-names = Names, one a line, or rows pasted from a spreadsheet
paper-columns = Columns that make the name
paper-columns-note = They are joined in the order in which you switch them on.
paper-column = Column { $letter } ({ $example }…)
paper-found = { $count ->
        [0] No name was found, so the sheets will have none.
        [one] One name found
       *[other] { $count } names found
    }
paper-left-out = Line { $line } is left out: { $text }
paper-left-out-address = Line { $line } is left out: it has only an email address.
paper-left-out-more = { $count ->
        [one] One more line is left out.
       *[other] { $count } more lines are left out.
    }
paper-pupils = Or, with no names, how many pupils
paper-answers = Answers on later pages
paper-large = Large print
paper-candidates = Candidates in empty cells
paper-paper = Paper
paper-per-page = Puzzles a page
paper-title = Title
paper-making = Laying out the pages…
paper-made = Making puzzles: { $done } of { $count }…
paper-ready = { $count ->
        [one] One page.
       *[other] { $count } pages.
    }
paper-page = Page { $number }

## Figures and colours

figure-circle = { $ink ->
        [solid] solid circle
       *[open] circle
    }
figure-square = { $ink ->
        [solid] solid square
       *[open] square
    }
figure-triangle = { $ink ->
        [solid] solid triangle
       *[open] triangle
    }
figure-star = { $ink ->
        [solid] solid star
       *[open] star
    }
figure-heart = { $ink ->
        [solid] solid heart
       *[open] heart
    }
figure-moon = { $ink ->
        [solid] solid moon
       *[open] moon
    }
figure-cross = { $ink ->
        [solid] solid cross
       *[open] cross
    }
figure-diamond = { $ink ->
        [solid] solid diamond
       *[open] diamond
    }
figure-arrow = { $ink ->
        [solid] solid arrow
       *[open] arrow
    }
figure-hourglass = { $ink ->
        [solid] solid hourglass
       *[open] hourglass
    }
figure-bolt = { $ink ->
        [solid] solid bolt
       *[open] bolt
    }
figure-dome = { $ink ->
        [solid] solid dome
       *[open] dome
    }
figure-crown = { $ink ->
        [solid] solid crown
       *[open] crown
    }
colour-red = red
colour-yellow = yellow
colour-blue = blue
colour-green = green
colour-orange = orange
colour-purple = purple
colour-sky-blue = sky blue
colour-brown = brown
colour-black = black
colour-pink = pink
colour-teal = teal
colour-grey = grey
colour-white = white
colour-lime = lime
colour-maroon = maroon
colour-lavender = lavender
colour-dark-green = dark green
colour-magenta = magenta
colour-peach = peach
colour-olive = olive
colour-turquoise = turquoise
colour-slate = slate
colour-gold = gold
colour-cornflower = cornflower
colour-salmon = salmon
