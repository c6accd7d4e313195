### This translation is model-made.

## What `ninefold` alone shows

short-help =
    ninefold: sudokus para jugar, resolver, valorar, crear e imprimir

    Para jugar
    {"  "}ninefold play                una partida en este terminal
    {"  "}ninefold play --level 4      un sudoku nuevo, del nivel 1 al 6
    {"  "}ninefold tournament          una carrera 4x4 en familia o en clase
    {"  "}ninefold scores              la clasificación del torneo

    Para trabajar con sudokus
    {"  "}ninefold solve ARCHIVO       las soluciones
    {"  "}ninefold explain ARCHIVO     cada paso, como lo daría una persona
    {"  "}ninefold generate            un sudoku nuevo

    ninefold --help muestra todas las órdenes.

## Keys and buttons

decimal-mark = ,
key-enter = Intro
key-space = Espacio
button-back = Volver
button-continue = Continuar
button-leave = Dejarlo
button-play = Jugar
button-quit = Salir
button-start-clock = Poner en marcha el reloj
button-yes = Sí
screen-too-small = Esta ventana es demasiado pequeña para un tablero de { $side }x{ $side }, que necesita { $columns } columnas y { $rows } filas. Agrándala, o sal con Ctrl+C y añade --plain.

## Words that are typed in plain mode. The English ones work in every language.

command-auto = auto
command-back = volver
command-board = tablero
command-box = caja
command-cage = jaula
command-cell = casilla
command-check = comprobar
command-clear = limpiar
command-colour = color
command-column = columna
command-corner = esquina
command-erase = borrar
command-fill = rellenar
command-help = ayuda
command-hint = pista
command-mark = marca
command-pause = pausa
command-quit = salir
command-redo = rehacer
command-region = región
command-restart = reiniciar
command-row = fila
command-rules = reglas
command-undo = deshacer

## Errors

error-busy = { $path }: otro programa mantiene bloqueado este archivo. Ciérralo y vuelve a intentarlo.
error-damaged = { $path }: este archivo está dañado ({ $cause }) y no se ha tocado. Recupera una copia, o apártalo para empezar de cero.
error-gave-up = La búsqueda tardaba demasiado y se ha abandonado.
error-newer = { $path }: este archivo es de una versión más reciente de ninefold y no se ha tocado. Actualiza ninefold, o indica otra carpeta en NINEFOLD_DATA.
error-no-data-folder = No hay carpeta personal donde guardar las partidas. Indica una carpeta en NINEFOLD_DATA.
error-no-such-level = Un sudoku de { $side }x{ $side } no puede tener ese nivel. Sus niveles son: { $levels }.
error-unreadable-save = { $path }: no se puede leer la partida guardada ({ $cause }) y no se ha tocado. Las demás partidas y los torneos no se ven afectados. Añade --new para empezar una partida nueva.
error-unwritable = { $path }: no se puede escribir aquí ({ $cause }). Indica en NINEFOLD_DATA una carpeta donde se pueda escribir.
