### This translation is model-made.

## What `ninefold` alone shows

short-help =
    ninefold: sudokus per jugar, resoldre, valorar, crear i imprimir

    Per jugar
    {"  "}ninefold play                una partida en aquest terminal
    {"  "}ninefold play --level 4      un sudoku nou, del nivell 1 al 6
    {"  "}ninefold tournament          una cursa 4x4 en família o a classe
    {"  "}ninefold scores              la classificació del torneig

    Per treballar amb sudokus
    {"  "}ninefold solve FITXER        les solucions
    {"  "}ninefold explain FITXER      cada pas, tal com el faria una persona
    {"  "}ninefold generate            un sudoku nou

    ninefold --help mostra totes les ordres.

## Keys and buttons

decimal-mark = ,
key-enter = Intro
key-space = Espai
button-back = Torna
button-continue = Continua
button-leave = Deixa-ho
button-play = Juga
button-quit = Surt
button-start-clock = Engega el rellotge
button-yes = Sí
screen-too-small = Aquesta finestra és massa petita per a un tauler de { $side }x{ $side }, que necessita { $columns } columnes i { $rows } files. Fes-la més gran, o surt amb Ctrl+C i afegeix --plain.

## Words that are typed in plain mode. The English ones work in every language.

command-auto = auto
command-back = enrere
command-board = tauler
command-box = caixa
command-cage = gàbia
command-cell = casella
command-check = comprova
command-clear = neteja
command-colour = color
command-column = columna
command-corner = cantonada
command-erase = esborra
command-fill = omple
command-help = ajuda
command-hint = pista
command-mark = marca
command-pause = pausa
command-quit = surt
command-redo = refés
command-region = regió
command-restart = reinicia
command-row = fila
command-rules = regles
command-undo = desfés

## Errors

error-busy = { $path }: un altre programa manté blocat aquest fitxer. Tanca'l i torna-ho a provar.
error-damaged = { $path }: aquest fitxer està malmès ({ $cause }) i no s'ha tocat. Recupera'n una còpia, o aparta'l per començar de zero.
error-gave-up = La cerca trigava massa i s'ha abandonat.
error-newer = { $path }: aquest fitxer és d'una versió més recent de ninefold i no s'ha tocat. Actualitza ninefold, o indica una altra carpeta a NINEFOLD_DATA.
error-no-data-folder = No hi ha cap carpeta personal on desar les partides. Indica una carpeta a NINEFOLD_DATA.
error-no-such-level = Un sudoku de { $side }x{ $side } no pot tenir aquest nivell. Els seus nivells són: { $levels }.
error-unreadable-save = { $path }: no es pot llegir la partida desada ({ $cause }) i no s'ha tocat. Les altres partides i els torneigs no en queden afectats. Afegeix --new per començar una partida nova.
error-unwritable = { $path }: aquí no s'hi pot escriure ({ $cause }). Indica a NINEFOLD_DATA una carpeta on es pugui escriure.
