### This translation is model-made.

## Commands. Those in the side panel must stay short.

menu-digit = Cifra
menu-corner = Marca esquina
menu-centre = Marca centro
menu-colour = Color
menu-help = Ayuda
menu-hint = Pista
menu-undo = Deshacer
menu-redo = Rehacer
menu-erase = Borrar
menu-fill = Poner marcas
menu-pause = Pausa
menu-new-game = Nueva partida
menu-symbols = Símbolos
menu-enter-last = Poner el último candidato
menu-clear-marks = Borrar todas las marcas
menu-rewind = Al último tablero correcto
menu-restart = Volver a empezar
menu-next-mode = El siguiente de estos cuatro
menu-notes = Cifra o marca en el centro
menu-check = Señalar los errores
menu-auto-clear = Quitar marcas al escribir
menu-clock = Mostrar el reloj
menu-page = Más ({ $page }/{ $pages })

new-game-level = Nivel
new-game-size = Tamaño
new-game-saved = O sigue con una partida guardada
new-game-game = { $title } · { $time } · { $empty } por llenar
new-game-making = Creando un sudoku…

## Messages

play-help = Muévete con las flechas o el ratón (o hjkl o wasd, si las letras no son cifras), y escribe una cifra. Elige varias casillas con Mayús+flechas, arrastrando o con Ctrl+clic. Retroceso borra. Cada jugada se guarda.
play-welcome = Muévete con las flechas y escribe una cifra. F1 o Esc muestra la ayuda.
play-resumed = Tu partida guardada sigue donde la dejaste.
play-replaced = Tu partida anterior está guardada. Deshacer la recupera.
play-saved = Tu partida está guardada. Para seguir, ejecuta: ninefold play
play-paused = En pausa
play-given = Esa casilla es una cifra inicial y no se puede cambiar.
play-undone = Deshecho.
play-redone = Rehecho.
play-nothing-to-undo = No hay nada que deshacer.
play-nothing-to-redo = No hay nada que rehacer.
play-rewound = Has vuelto al último tablero sin cifras erróneas.
play-no-wrong-digit = Hasta ahora todas las cifras son correctas.
play-restarted = Vuelves a empezar. Deshacer recupera tus jugadas.
play-filled = Cada casilla vacía tiene marcados sus candidatos.
play-marks-cleared = Se han borrado todas las marcas.
play-no-change = Eso no cambia nada.
play-check-on = Se señalan las cifras erróneas.
play-check-off = Ya no se señalan las cifras erróneas.
play-auto-clear-on = Al escribir una cifra, se quita de las marcas de alrededor.
play-auto-clear-off = Al escribir una cifra, las marcas no cambian.
play-full-but-wrong = El tablero está lleno, pero hay algún error. Una pista te dirá dónde.
play-too-long = Esta partida ha llegado al límite de { $most } jugadas. Deshaz algunas o empieza otra.
play-solved-in = ¡Enhorabuena! Lo has resuelto en { $time }.
play-tally = Pistas: { $hints }. Errores: { $mistakes }.
play-new-best = Es tu mejor tiempo en este tamaño y nivel.
play-best = Tu mejor tiempo sin ayuda: { $time }.

## Puzzles from files

play-file-empty = { $file }: este archivo no tiene un sudoku número { $number }.
play-file-no-solution = { $file }: este sudoku no tiene solución, así que no se puede jugar.
play-file-several = { $file }: este sudoku tiene varias soluciones, así que no se puede jugar.

## A cell in words

cell-description = Fila { $row }, columna { $column }: { $content }.
cell-empty = vacía
cell-given = cifra inicial { $value }
cell-entry = { $value }
cell-conflict = en conflicto
cell-wrong = errónea
cell-centre = marcas { $value }
cell-corner = marcas de esquina { $value }
cell-colour = color { $value }

## Hints

play-hint-next-why = Pulsa ? para ver por qué.
play-hint-next-do = Pulsa ? para hacerlo.
play-hint-plain-next-why = Escribe pista otra vez para ver por qué.
play-hint-plain-next-do = Escribe pista otra vez para hacerlo.

## Plain mode

play-plain-form = Escribe cada jugada como CIFRA FILA COLUMNA, por ejemplo 1 2 3. Las cifras son { $digits }. Escribe ayuda para saber más.
play-plain-range = Las filas, las columnas y las cajas van del 1 al { $side }.
play-plain-paused = En pausa en { $time }. Pulsa Intro para seguir.
play-plain-help =
    CIFRA FILA COLUMNA: escribe una cifra
    borrar FILA COLUMNA: borra una casilla
    marca CIFRA FILA COLUMNA, esquina CIFRA FILA COLUMNA: pone o quita una marca
    color NÚMERO FILA COLUMNA: pinta una casilla con un color del 1 al 9
    casilla FILA COLUMNA, fila NÚMERO, columna NÚMERO, caja NÚMERO, tablero: los lee
    rellenar, limpiar: marca todos los candidatos, o borra todas las marcas
    auto: si al escribir una cifra se quita de las marcas de alrededor
    pista: dónde mirar; otra vez, por qué; otra vez, lo hace
    comprobar: si se señalan las cifras erróneas
    deshacer, rehacer, reiniciar
    volver: regresa al último tablero sin cifras erróneas
    pausa, reglas, ayuda
    salir: termina, con la partida guardada

## Variants

new-game-variant = Variante
play-variant-welcome = Pulsa p para ver las reglas de esta variante, y F1 o Esc para la ayuda.
play-needs-numbers = Estas reglas necesitan números.
play-undrawable = El terminal no puede dibujar las reglas de este sudoku ({ $variants }). Juégalo en el navegador, con ninefold serve, o en papel, con ninefold print.
play-tangled-cages = jaulas que se solapan o están partidas
play-legend-cages = Aquí no hay línea continua entre las casillas de una jaula, y su suma está en la línea de encima de su primera casilla. Un borde grueso es discontinuo (┅) donde cruza una jaula.
play-plain-legend-cages = La letra antes de los dos puntos de una casilla indica su jaula, y las sumas siguen al tablero.
play-plain-help-regions = región NÚMERO: lee una región
play-plain-help-cages = jaula FILA COLUMNA: lee la jaula de una casilla y sus combinaciones
play-plain-region-range = Las filas, las columnas y las regiones van del 1 al { $side }.
cell-in-region = región { $value }
cell-on-falling-diagonal = diagonal descendente
cell-on-rising-diagonal = diagonal ascendente
cell-shaded = sombreada
cell-even = par
cell-odd = impar
cell-no-cage = En ninguna jaula.
cell-cage =
    { $count ->
        [one] { $sum } en una casilla:
       *[other] { $sum } en { $count } casillas:
    }
cell-in-cage = jaula { $value }
cell-sumless-cage = La jaula no tiene suma.
cell-no-combination = no cabe ninguna combinación
cell-many-combinations = muchas combinaciones
