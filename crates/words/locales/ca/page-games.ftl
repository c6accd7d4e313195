### This translation is model-made.

## The menu

menu-this-game = Aquesta partida
menu-restart = Torna a començar
menu-rewind = A l'últim tauler correcte
menu-clear-marks = Esborra les marques
menu-steps = Mira com es resol
menu-back = Torna a la partida
menu-help = Ajuda
nav-keys = Tecles i gestos

## A new game

chooser-title = Partida nova
chooser-level-1 = Caixa a caixa
chooser-level-2 = No calen marques
chooser-level-3 = Parelles i alineacions
chooser-level-4 = Peixos i ales
chooser-level-5 = Cadenes i acoloriment
chooser-level-6 = Demana tempteig
chooser-daily = Sudoku del dia
chooser-daily-done = Resolt. Demà n'hi haurà un altre.
chooser-making = Creant un sudoku…
chooser-saved = O continua amb
chooser-all = Les { $count } partides desades
told-replaced = La partida anterior t'espera a Partides desades.

## Saved games

games-title = Partides desades
games-begun = { $empty } per omplir · { $time } · jugada: { $day }
games-untouched = Encara sense jugades · oberta: { $day }
games-open = En joc
games-delete = Elimina { $game }
games-restore = Eliminada. Recupera-la
games-none = No tens cap partida sense acabar.
games-note = Una partida amb jugades es queda aquí fins que la resolguis o l'eliminis.

## The end of a game

solved-title = Enhorabona!
solved-text = L'has resolt. { $level }, { $size }.
solved-best = És el teu millor temps sense ajuda. { $level }, { $size }.
solved-aided = Has tingut ajuda, així que no compta com a millor temps.
solved-uncounted = Aquest temps no s'afegeix a les teves estadístiques.
solved-time = Temps
solved-hints = Pistes
solved-mistakes = Errors
solved-another = Juga'n un altre
solved-choose = Tria un nivell

## Statistics

statistics-title = Estadístiques
statistics-solved = Resolts
statistics-unaided = Sense ajuda
statistics-streak = Dies seguits
statistics-best = Millor
statistics-average = Mitjana
statistics-none = Resol un sudoku i els teus temps sortiran aquí.
statistics-note = El millor temps només compta sense ajuda: sense cap pista, reinici, doble toc per posar una xifra, comprovació d'errors ni consulta a la solució. Tot això es queda al teu navegador.
