### This translation is model-made.

## Shared

size = Mida
level = Nivell
loading = Un moment…
error-gave-up = Això demana més cerca de la que el joc es permet.
error-bad-link = Aquest enllaç no conté un sudoku sencer. Potser està tallat ({ $cause }).
error-newer-link = Aquest enllaç és d'una versió més recent de ninefold i no es pot obrir aquí.
error-not-unique = Aquest sudoku no té una única solució.
error-too-many = Són massa alhora ({ $cause }).
error-too-small = Les graelles quedarien massa petites. Tria'n menys per pàgina o un paper més gran.
error-names-not-text = La línia { $cause } dels noms no és text. Copia les cel·les del full de càlcul i enganxa-les aquí.
error-names-open-quote = A la línia { $cause } dels noms hi ha unes cometes sense tancar.
error-few-copies = Aquesta mida no dona còpies diferents per a tants alumnes. Tria'n una de més gran.

## Hints. A stage's button has room for eight letters.

hint-thinking = Buscant el pas més fàcil…
hint-after-look = Per què?
hint-after-why = Fes-ho
hint-press-look = Torna a demanar ajuda per saber per què.
hint-press-why = Torna a demanar ajuda per fer la jugada.
hint-lesson = Obre la lliçó
told-practice = La tècnica que acabes de llegir és el pas següent aquí. Una ajuda te la mostrarà.
told-replaced = La partida anterior està desada. T'espera a Partida nova.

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
chooser-saved-game = { $empty } per omplir · { $time }

## The end of a game

solved-title = Enhorabona!
solved-text = L'has resolt. { $level }, { $size }.
solved-best = És el teu millor temps. { $level }, { $size }.
solved-time = Temps
solved-hints = Ajudes
solved-mistakes = Errors
solved-another = Juga'n un altre
solved-choose = Tria un nivell

## Statistics

statistics-title = Estadístiques
statistics-solved = Resolts
statistics-unaided = Sense ajudes
statistics-streak = Dies seguits
statistics-best = Millor
statistics-average = Mitjana
statistics-none = Resol un sudoku i els teus temps sortiran aquí.
statistics-note = El millor temps només compta sense ajudes. Tot això es queda al teu navegador.

## Settings

settings-title = Configuració
settings-symbols = Símbols
settings-theme = Tema
settings-language = Llengua
settings-auto = Automàtic
settings-light = Clar
settings-dark = Fosc
settings-digit-first = Tria primer la xifra i després les caselles
settings-auto-clear = Una xifra esborra les marques del voltant
settings-check = Assenyala de seguida les xifres incorrectes
settings-highlight = Ressalta les caselles relacionades
settings-clock = Mostra el rellotge

## Sharing

share-title = Comparteix aquest sudoku
share-link = Enllaç
share-progress = Amb les meves xifres i marques
share-copy = Copia l'enllaç
share-send = Envia
share-copied = S'ha copiat l'enllaç.
share-by-hand = L'enllaç està seleccionat. Copia'l des d'allà.

## Keys and gestures

keys-title = Tecles i gestos
keys-move = Moure's
keys-move-how = Fletxes o W A S D; Inici, Fi
keys-digit = Xifra
keys-digit-how = De l'1 al 9. Més enllà, les dues xifres o una lletra des de la A
keys-corner = Marca de racó
keys-corner-how = Maj+xifra
keys-centre = Marca central
keys-centre-how = Ctrl+xifra
keys-mode = Mode
keys-mode-how = Z xifra, X racó, C centre, V color; N posa o treu les marques; Espai passa al següent
keys-select = Triar-ne diverses
keys-select-how = Arrossegar, Ctrl+clic o Maj+fletxes
keys-erase = Esborrar
keys-erase-how = Retrocés, Supr o 0
keys-last = Últim candidat
keys-last-how = Doble toc o Retorn
keys-fill = Anotar candidats
keys-fill-how = F
keys-undo = Desfer
keys-undo-how = Ctrl+Z o U
keys-redo = Refer
keys-redo-how = Ctrl+Y o Ctrl+Maj+Z
keys-hint = Ajuda
keys-hint-how = H, ? o Alt+H; Esc la tanca
keys-pause = Pausa
keys-pause-how = P o Alt+P
keys-read = Lector de pantalla
keys-read-how = Alt+R llegeix la fila, Alt+C la columna i Alt+B la caixa
keys-large = Per sobre de 9×9, i quan els símbols són lletres, una lletra sola mai no és una drecera.

## Your own puzzle

enter-lead = Escriu les pistes al tauler o enganxa un sudoku de qualsevol lloc.
enter-paste = Enganxa una línia, una graella, un enllaç, CSV o JSON
enter-file = O obre un fitxer
enter-play = Juga-hi
enter-check = Comprova
enter-watch = Mira com es resol
enter-clear = Buida el tauler
enter-checking = Comprovant…
enter-which = Quin
enter-numbered = Sudoku { $number } de { $count }
enter-place = fila { $row } columna { $column }
enter-unique = Té una única solució i { $clues } pistes. Nivell: { $level }.
enter-clash = No té solució: { $digit } es repeteix a { $first } i a { $second }.
enter-none = { $count ->
        [0] No té solució. Encara no es repeteix cap xifra, però qualsevol manera d'omplir-lo trenca una regla, i hi deu haver més d'una pista errònia.
        [many] No té solució. Encara no es repeteix cap xifra, però qualsevol manera d'omplir-lo trenca una regla. Sense qualsevol de les pistes subratllades es podria omplir.
       *[other] No té solució: qualsevol manera d'omplir-lo trenca una regla. Es podria omplir sense la pista de { $places }.
    }
enter-several = Té diverses solucions, així que hi falta alguna pista. Dues difereixen en les { $count } caselles marcades: { $place }, per exemple, pot ser { $first } o { $second }.
enter-fault = { $line ->
        [0] No es pot llegir el text: { $cause }
       *[other] No es pot llegir el text a la línia { $line }, caràcter { $column }: { $cause }
    }
enter-too-long = El text té més de { $most } caràcters. Enganxa'n només una part.

## Printing

paper-what = Què vols imprimir
paper-current = Aquest sudoku
paper-sheet = Diversos
paper-class = Per a una classe
paper-count = Sudokus
paper-others = Altres sudokus
paper-class-note = Cada alumne rep els mateixos sudokus amb un altre aspecte, així que no es poden copiar les respostes. Les solucions van al final.
paper-names = Noms, un per línia, o files enganxades d'un full de càlcul
paper-columns = Columnes que formen el nom
paper-columns-note = S'uneixen en l'ordre en què les activis.
paper-column = Columna { $letter } ({ $example }…)
paper-found = { $count ->
        [0] No s'ha trobat cap nom, així que els fulls aniran sense nom.
        [one] Un nom trobat
       *[other] { $count } noms trobats
    }
paper-left-out = S'omet la línia { $line }: { $text }
paper-left-out-address = S'omet la línia { $line }: només té una adreça de correu.
paper-left-out-more = { $count ->
        [one] S'omet una línia més.
       *[other] S'ometen { $count } línies més.
    }
paper-pupils = O, sense noms, quants alumnes
paper-answers = Solucions en pàgines a part
paper-large = Lletra gran
paper-candidates = Candidats a les caselles buides
paper-paper = Paper
paper-per-page = Sudokus per pàgina
paper-title = Títol
paper-making = Component les pàgines…
paper-made = Creant sudokus: { $done } de { $count }…
paper-ready = { $count ->
        [one] Una pàgina.
       *[other] { $count } pàgines.
    }
paper-page = Pàgina { $number }

## Figures and colours

figure-circle = { $ink ->
        [solid] cercle ple
       *[open] cercle
    }
figure-square = { $ink ->
        [solid] quadrat ple
       *[open] quadrat
    }
figure-triangle = { $ink ->
        [solid] triangle ple
       *[open] triangle
    }
figure-star = { $ink ->
        [solid] estrella plena
       *[open] estrella
    }
figure-heart = { $ink ->
        [solid] cor ple
       *[open] cor
    }
figure-moon = { $ink ->
        [solid] lluna plena
       *[open] lluna
    }
figure-cross = { $ink ->
        [solid] creu plena
       *[open] creu
    }
figure-diamond = { $ink ->
        [solid] rombe ple
       *[open] rombe
    }
figure-arrow = { $ink ->
        [solid] fletxa plena
       *[open] fletxa
    }
figure-hourglass = { $ink ->
        [solid] rellotge ple
       *[open] rellotge
    }
figure-bolt = { $ink ->
        [solid] llamp ple
       *[open] llamp
    }
figure-dome = { $ink ->
        [solid] cúpula plena
       *[open] cúpula
    }
figure-crown = { $ink ->
        [solid] corona plena
       *[open] corona
    }
colour-red = vermell
colour-yellow = groc
colour-blue = blau
colour-green = verd
colour-orange = taronja
colour-purple = lila
colour-sky-blue = blau cel
colour-brown = marró
colour-black = negre
colour-pink = rosa
colour-teal = verd blavós
colour-grey = gris
colour-white = blanc
colour-lime = llima
colour-maroon = granat
colour-lavender = lavanda
colour-dark-green = verd fosc
colour-magenta = magenta
colour-peach = préssec
colour-olive = oliva
colour-turquoise = turquesa
colour-slate = pissarra
colour-gold = daurat
colour-cornflower = blauet
colour-salmon = salmó
