## The rules, and how to play here

rules-clues = Clues
rules-clues-text = A puzzle starts with some cells filled. These are its clues. What you enter is drawn in another colour, and can always be erased.
rules-places = Names of cells
rules-boxes = Numbers of boxes
rules-next = No arithmetic is needed: six ideas are enough to begin.
how-title = Playing here
how-enter = Digits
how-enter-text = Choose a cell and press a key. A digit that repeats in its row, column or box turns red and is underlined. The small number on a key says how many of that digit are still to be placed.
how-marks = Marks
how-marks-text = Centre marks list the digits that a cell can still hold: its candidates. Write them yourself, or fill them all in at once. Corner marks are free notes.
how-hints = Hints
how-hints-text = A hint first shows where to look, then why, and only then makes the move. If you have made a mistake, it starts there.
how-saving = Saving
how-saving-text = Every move is saved in this browser, and can be undone even after a reload. There is no account, and nothing is tracked.

## The strategy page

learn-lead = These six will take you a long way. Step through each on a real board, then try it yourself. A cell is named by its place: r4c7 is row 4, column 7.
learn-practise = Practise this
learn-another = Another example
learn-further = Further techniques
learn-all = All strategies
learn-progress = { $solved } solved, { $unaided } at the first try

## An exercise

practice-title = Practice: { $technique }
practice-place = Use it to place one digit.
practice-remove = Use it to remove one candidate.
practice-place-tip = Choose the cell, then what goes in it.
practice-remove-tip = Choose the cell, then the candidate to remove.
practice-place-tip-first = Choose a key, then the cell where it goes.
practice-remove-tip-first = Choose a key, then the cell that loses that candidate.
practice-place-keys = Keys that place a digit
practice-remove-keys = Keys that remove a candidate
practice-right = Right!
practice-true = True, but not by this technique.
practice-false = Not right.
practice-shown = This is one way to do it.
practice-look = Hint
practice-show = Show me
practice-another = Another
practice-back = Back to the lesson
