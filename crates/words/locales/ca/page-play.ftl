### This translation is model-made.

## Finding the way

nav-title = Principal
nav-play = Jugar
nav-rules = Regles
nav-learn = Estratègies
nav-enter = El teu sudoku
nav-print = Imprimir
nav-share = Compartir
nav-statistics = Estadístiques
nav-settings = Configuració
nav-new = Partida nova
menu-title = Menú
close = Tanca

## The game. The name of a tool has room for eight letters.

play-title = Sudoku
play-kind = { $kind ->
        [daily] Del dia
        [practice] Pràctica
       *[other] { $side }×{ $side }
    }
play-pause = Pausa
play-paused = En pausa
play-resume = Continua
play-offline = S'ha perdut la connexió
play-offline-kept = Les jugades estan desades i el rellotge està aturat. La partida continuarà quan torni la connexió.
tool-undo = Desfés
tool-redo = Refés
tool-modes = Què escriuen les tecles
tool-digit = Xifra
tool-corner = Racó
tool-centre = Centre
tool-colour = Color
tool-fill = Anota
tool-hint = Pista
hint-close = Tanca la pista
key-title = Tecles
key-erase = Esborra
key-left = { $digit }, { $count } per col·locar
paint = color { $colour }

## The line under the board

talk-title = Pistes i missatges
tip-digit = Tria una casella i després què hi va.
tip-digit-first = Tria una tecla i després les caselles on va.
tip-corner = Les marques de racó són notes lliures, com ara on cap una xifra en una caixa.
tip-centre = Les marques centrals són totes les xifres que caben en una casella: els candidats. Les pistes les fan servir.
tip-colour = Pinta caselles per seguir una idea. Arrossega per triar-ne diverses.
told-undo = { $changed ->
        [yes] Desfet.
       *[no] No hi ha res per desfer.
    }
told-redo = { $changed ->
        [yes] Refet.
       *[no] No hi ha res per refer.
    }
told-fill = { $changed ->
        [yes] Cada casella buida mostra ara els seus candidats: les xifres que hi caben.
       *[no] Els candidats ja estan anotats.
    }
told-clear-marks = { $changed ->
        [yes] S'han esborrat totes les marques.
       *[no] No hi ha marques.
    }
told-restart = { $changed ->
        [yes] Tornem a començar. Desfés recupera les teves jugades.
       *[no] Ja ets al principi.
    }
told-rewind = { $changed ->
        [yes] Has tornat a l'últim tauler sense errors.
       *[no] De moment totes les xifres són correctes.
    }
told-clue = Aquesta casella és una xifra inicial i no es pot canviar.
told-full = El tauler és ple, però alguna cosa falla. Una pista et dirà on.
told-solved = Resolt en { $time }. Molt bé!
told-too-long = Aquesta partida té massa jugades. Desfés-ne algunes o comença'n una altra.
told-game-back = Has tornat a la partida anterior, i la nova està desada.
told-go-back = Torna-hi

## The rules, where the symbols are digits

digit-rules-goal = Omple cada casella buida amb una xifra entre 1 i { $side }.
digit-rules-row = Cada fila conté cada xifra una sola vegada.
digit-rules-column = Cada columna conté cada xifra una sola vegada.
digit-rules-box = Cada caixa de { $height } per { $width } caselles conté cada xifra una sola vegada.
rules-offer = És el teu primer sudoku? Llegeix les regles.

## For screen readers

board-title = Tauler de sudoku, { $side } per { $side }
board-help = Les fletxes mouen. Alt amb R, C o B llegeix la fila, la columna o la caixa. L'interrogant dona una pista. F1 mostra les tecles.
cell-place = fila { $row }, columna { $column }
cell-empty = buida
cell-clue = xifra inicial { $digit }
cell-conflict = en conflicte
cell-wrong = incorrecta
cell-centre = candidats { $digits }
cell-corner = marques de racó { $digits }

## Trouble

notice-offline = S'ha perdut la connexió. La partida s'obrirà quan torni.
notice-blocked = Aquest navegador bloqueja l'emmagatzematge. Pots continuar jugant, però no es desa res.
notice-full = L'emmagatzematge del navegador és ple. Pots continuar jugant, però les jugades no es desen.
notice-damaged = Algunes dades desades estaven malmeses i s'han apartat.
notice-newer = Algunes dades desades són d'una versió més nova de ninefold i no es poden obrir aquí.
error-unreachable = Per a això cal la connexió, que s'ha perdut. Torna-ho a provar d'aquí a un moment.
error-other = No s'ha pogut fer: { $cause }
