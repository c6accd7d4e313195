### This translation is model-made.

## The menu

menu-this-game = Esta partida
menu-restart = Reiniciar
menu-rewind = Al último tablero correcto
menu-clear-marks = Borrar las marcas
menu-steps = Ver cómo se resuelve
menu-back = Volver a la partida
menu-help = Ayuda
nav-keys = Teclas y gestos

## A new game

chooser-title = Nueva partida
chooser-level-1 = Caja a caja
chooser-level-2 = No hacen falta marcas
chooser-level-3 = Parejas y alineaciones
chooser-level-4 = Peces y alas
chooser-level-5 = Cadenas y coloreado
chooser-level-6 = Exige tanteo
chooser-daily = Sudoku del día
chooser-daily-done = Resuelto. Mañana habrá otro.
chooser-making = Creando un sudoku…
chooser-saved = O continúa con
chooser-all = Las { $count } partidas guardadas
told-replaced = Tu partida anterior te espera en Partidas guardadas.

## Saved games

games-title = Partidas guardadas
games-begun = { $empty } por rellenar · { $time } · jugada el { $day }
games-untouched = Aún sin jugadas · abierta el { $day }
games-open = En juego
games-delete = Eliminar { $game }
games-restore = Eliminada. Recuperarla
games-none = No tienes ninguna partida sin terminar.
games-note = Una partida con jugadas se queda aquí hasta que la resuelvas o la elimines.

## The end of a game

solved-title = ¡Enhorabuena!
solved-text = Lo has resuelto. { $level }, { $size }.
solved-best = Es tu mejor tiempo sin ayuda. { $level }, { $size }.
solved-aided = Has tenido ayuda, así que no cuenta como mejor tiempo.
solved-uncounted = Este tiempo no se añade a tus estadísticas.
solved-time = Tiempo
solved-hints = Pistas
solved-mistakes = Errores
solved-another = Jugar otro
solved-choose = Elegir nivel

## Statistics

statistics-title = Estadísticas
statistics-solved = Resueltos
statistics-unaided = Sin ayuda
statistics-streak = Días seguidos
statistics-best = Mejor
statistics-average = Media
statistics-none = Resuelve un sudoku y tus tiempos aparecerán aquí.
statistics-note = El mejor tiempo solo cuenta sin ayuda: sin pistas, reinicios, dobles toques para poner una cifra, comprobación de errores ni consultas a la solución. Todo esto se queda en tu navegador.
