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
chooser-saved-game = { $empty } por rellenar · { $time }
told-practice = La técnica que acabas de leer es el siguiente paso aquí. Una pista te la mostrará.
told-replaced = Tu partida anterior está guardada. Te espera en Nueva partida.

## The end of a game

solved-title = ¡Enhorabuena!
solved-text = Lo has resuelto. { $level }, { $size }.
solved-best = Es tu mejor tiempo. { $level }, { $size }.
solved-time = Tiempo
solved-hints = Pistas
solved-mistakes = Errores
solved-another = Jugar otro
solved-choose = Elegir nivel

## Statistics

statistics-title = Estadísticas
statistics-solved = Resueltos
statistics-unaided = Sin pistas
statistics-streak = Días seguidos
statistics-best = Mejor
statistics-average = Media
statistics-none = Resuelve un sudoku y tus tiempos aparecerán aquí.
statistics-note = El mejor tiempo solo cuenta sin pistas. Todo esto se queda en tu navegador.
