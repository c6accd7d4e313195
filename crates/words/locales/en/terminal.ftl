## What `ninefold` alone shows

short-help =
    ninefold: Sudoku to play, solve, rate, make and print

    To play
    {"  "}ninefold play                a game in this terminal
    {"  "}ninefold play --level hard   a new puzzle, from beginner to master
    {"  "}ninefold tournament          a 4x4 race for a family or a class
    {"  "}ninefold scores              the tournament's ranking

    To work with puzzles
    {"  "}ninefold solve FILE          the solutions
    {"  "}ninefold explain FILE        every step, as a person would take it
    {"  "}ninefold generate            a new puzzle

    ninefold --help lists every command.

## Keys and buttons

decimal-mark = {"."}
key-enter = Enter
key-space = Space
button-back = Back
button-continue = Continue
button-leave = Leave
button-play = Play
button-quit = Quit
button-start-clock = Start the clock
button-yes = Yes
screen-too-small = This window is too small for a { $side }x{ $side } board, which needs { $columns } columns and { $rows } rows. Enlarge it, or leave with Ctrl+C and add --plain.

## Words that are typed in plain mode. The English ones work in every language.

command-auto = auto
command-back = back
command-board = board
command-box = box
command-cage = cage
command-cell = cell
command-check = check
command-clear = clear
command-colour = color
command-column = column
command-corner = corner
command-erase = erase
command-fill = fill
command-help = help
command-hint = hint
command-mark = mark
command-pause = pause
command-quit = quit
command-redo = redo
command-region = region
command-restart = restart
command-row = row
command-rules = rules
command-undo = undo

## Errors

error-busy = { $path }: another program keeps this file locked. Close it and try again.
error-damaged = { $path }: this file is damaged ({ $cause }), and was left untouched. Restore a copy, or move it away to start afresh.
error-gave-up = The search took too long and was given up.
error-newer = { $path }: this file is from a newer version of ninefold, and was left untouched. Update ninefold, or set NINEFOLD_DATA to another folder.
error-no-data-folder = There is no home folder to keep the games in. Set NINEFOLD_DATA to a folder.
error-no-such-level = A { $side }x{ $side } puzzle cannot have that level. Its levels are: { $levels }.
error-unreadable-save = { $path }: the saved game cannot be read ({ $cause }), and was left untouched. The other games and the tournaments are not affected. Add --new to start a new game.
error-unwritable = { $path }: cannot write here ({ $cause }). Set NINEFOLD_DATA to a folder that can be written.
