### This translation is model-made.

## Finding the way

nav-title = Principal
nav-play = Jugar
nav-rules = Reglas
nav-learn = Estrategias
nav-enter = Tu propio sudoku
nav-print = Imprimir
nav-share = Compartir
nav-statistics = Estadísticas
nav-settings = Ajustes
nav-new = Nueva partida
menu-title = Menú
close = Cerrar

## The game. The name of a tool has room for eight letters.

play-title = Sudoku
play-kind = { $kind ->
        [daily] Del día
        [practice] Práctica
       *[other] { $side }×{ $side }
    }
play-pause = Pausa
play-paused = En pausa
play-resume = Continuar
play-offline = Se ha perdido la conexión
play-offline-kept = Tus jugadas están guardadas y el reloj está parado. La partida seguirá en cuanto vuelva la conexión.
tool-undo = Deshacer
tool-redo = Rehacer
tool-modes = Qué escriben las teclas
tool-digit = Cifra
tool-corner = Esquina
tool-centre = Centro
tool-colour = Color
tool-fill = Anotar
tool-hint = Pista
hint-close = Cerrar la pista
key-title = Teclas
key-erase = Borrar
key-left = { $digit }, { $count } por colocar
paint = color { $colour }

## The line under the board

talk-title = Pistas y mensajes
tip-digit = Elige una casilla y luego lo que va en ella.
tip-digit-first = Elige una tecla y luego las casillas donde va.
tip-corner = Las marcas de esquina son notas libres, como dónde cabe una cifra en una caja.
tip-centre = Las marcas centrales son todas las cifras que caben en una casilla: sus candidatos. Las pistas las usan.
tip-colour = Pinta casillas para seguir una idea. Arrastra para elegir varias.
told-undo = { $changed ->
        [yes] Deshecho.
       *[no] No hay nada que deshacer.
    }
told-redo = { $changed ->
        [yes] Rehecho.
       *[no] No hay nada que rehacer.
    }
told-fill = { $changed ->
        [yes] Cada casilla vacía muestra ahora sus candidatos: las cifras que caben en ella.
       *[no] Los candidatos ya están anotados.
    }
told-clear-marks = { $changed ->
        [yes] Se han borrado todas las marcas.
       *[no] No hay marcas.
    }
told-restart = { $changed ->
        [yes] Vuelta a empezar. Deshacer recupera tus jugadas.
       *[no] Ya estás al principio.
    }
told-rewind = { $changed ->
        [yes] De vuelta al último tablero sin errores.
       *[no] De momento todas las cifras son correctas.
    }
told-clue = Esa casilla es una cifra inicial y no se puede cambiar.
told-full = El tablero está lleno, pero algo falla. Una pista te dirá dónde.
told-solved = Resuelto en { $time }. ¡Muy bien!
told-too-long = Esta partida tiene demasiadas jugadas. Deshaz algunas o empieza otra.
told-game-back = Has vuelto a tu partida anterior, y la nueva está guardada.
told-go-back = Volver a ella

## The rules, where the symbols are digits

digit-rules-goal = Rellena cada casilla vacía con una cifra del 1 al { $side }.
digit-rules-row = Cada fila contiene cada cifra una sola vez.
digit-rules-column = Cada columna contiene cada cifra una sola vez.
digit-rules-box = Cada caja de { $height } por { $width } casillas contiene cada cifra una sola vez.
rules-offer = ¿Es tu primer sudoku? Lee las reglas.

## For screen readers

board-title = Tablero de sudoku, { $side } por { $side }
board-help = Las flechas mueven. Alt con R, C o B lee la fila, la columna o la caja. El signo de interrogación da una pista. F1 muestra las teclas.
cell-place = fila { $row }, columna { $column }
cell-empty = vacía
cell-clue = cifra inicial { $digit }
cell-conflict = en conflicto
cell-wrong = incorrecta
cell-centre = candidatos { $digits }
cell-corner = marcas de esquina { $digits }

## Trouble

notice-offline = Se ha perdido la conexión. La partida se abrirá en cuanto vuelva.
notice-blocked = Este navegador bloquea el almacenamiento. Puedes seguir jugando, pero no se guarda nada.
notice-full = El almacenamiento del navegador está lleno. Puedes seguir jugando, pero las jugadas no se guardan.
notice-damaged = Algunos datos guardados estaban dañados y se han apartado.
notice-newer = Algunos datos guardados son de una versión más nueva de ninefold y no se pueden abrir aquí.
error-unreachable = Para eso hace falta la conexión, que se ha perdido. Inténtalo de nuevo en un momento.
error-other = No se ha podido hacer: { $cause }
