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
error-too-long = Són massa pàgines per crear-les d'una vegada. Imprimeix menys sudokus o per a menys alumnes, o treu els candidats.
error-too-small = Les graelles quedarien massa petites. Tria'n menys per pàgina o un paper més gran.
error-names-not-text = La línia { $cause } dels noms no és text. Copia les cel·les del full de càlcul i enganxa-les aquí.
error-names-open-quote = A la línia { $cause } dels noms hi ha unes cometes sense tancar.
error-no-substitute = Aquestes regles permeten massa poques còpies diferents per a tants alumnes. Tria menys alumnes o sudokus.
error-long-rules = Les regles d’aquest sudoku no caben en un codi QR. Imprimeix-lo sense codi.
error-few-copies = Aquesta mida no dona còpies diferents per a tants alumnes. Tria'n una de més gran.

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
keys-zoom = Ampliar, per sobre de 9×9
keys-zoom-how = Pessigar, o la tecla de la lupa; arrossegar per desplaçar-se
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
keys-hint = Pista
keys-hint-how = H, ? o Alt+H; Esc la tanca
keys-pause = Pausa
keys-pause-how = P o Alt+P
keys-read = Lector de pantalla
keys-read-how = Alt+R llegeix la fila, Alt+C la columna, Alt+B la caixa i Alt+K les gàbies i línies de la casella
keys-large = Per sobre de 9×9, i quan els símbols són lletres, una lletra sola mai no és una drecera. Amb Ctrl, escriu la xifra com a número, no com a lletra.

## Large grids

zoom-key = Amplia
