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

## Sharing

share-title = Share this puzzle
share-link = Link
share-progress = With my digits and marks
share-copy = Copy the link
share-send = Send
share-copied = The link is copied.
share-by-hand = The link is selected. Copy it from there.
