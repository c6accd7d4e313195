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
chooser-all = All { $count } saved games
told-replaced = Your last game waits under Saved games.

## Saved games

games-title = Saved games
games-begun = { $empty } to fill · { $time } · played { $day }
games-untouched = No moves yet · opened { $day }
games-open = Open now
games-delete = Delete { $game }
games-restore = Deleted. Bring it back
games-none = You have no unfinished game.
games-note = A game with moves stays here until you solve or delete it.

## The end of a game

solved-title = Congratulations!
solved-text = You solved it. { $level }, { $size }.
solved-best = That is your best time yet with no help. { $level }, { $size }.
solved-aided = You had help, so this does not count as a best time.
solved-uncounted = This time is not added to your statistics.
solved-time = Time
solved-hints = Hints
solved-mistakes = Mistakes
solved-another = Play another
solved-choose = Choose a level

## Statistics

statistics-title = Statistics
statistics-solved = Solved
statistics-unaided = With no help
statistics-streak = Daily streak
statistics-best = Best
statistics-average = Average
statistics-none = Solve a puzzle, and your times will show here.
statistics-note = A best time is one with no help: no hint, restart, double tap to enter a digit, check for wrong digits or look at the solution. All this stays in your browser.
