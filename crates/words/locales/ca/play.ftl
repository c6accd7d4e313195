### This translation is model-made.

## Commands. Those in the side panel must stay short.

menu-digit = Xifra
menu-corner = Marca al cantó
menu-centre = Marca al mig
menu-colour = Color
menu-help = Ajuda
menu-hint = Pista
menu-undo = Desfés
menu-redo = Refés
menu-erase = Esborra
menu-fill = Posa marques
menu-pause = Pausa
menu-new-game = Partida nova
menu-symbols = Símbols
menu-enter-last = Posa l'últim candidat
menu-clear-marks = Esborra totes les marques
menu-rewind = A l'últim tauler correcte
menu-restart = Torna a començar
menu-next-mode = El següent d'aquests quatre
menu-notes = Xifra o marca al mig
menu-check = Assenyala els errors
menu-auto-clear = Treu marques en escriure
menu-clock = Mostra el rellotge
menu-page = Més ({ $page }/{ $pages })

new-game-level = Nivell
new-game-size = Mida
new-game-saved = O continua una partida desada
new-game-game = { $title } · { $time } · { $empty } per omplir
new-game-making = S'està creant un sudoku…

## Messages

play-help = Mou-te amb les fletxes o el ratolí (o hjkl o wasd, si les lletres no són xifres), i escriu una xifra. Tria diverses caselles amb Maj+fletxes, arrossegant o amb Ctrl+clic. Retrocés esborra. Cada jugada es desa.
play-welcome = Mou-te amb les fletxes i escriu una xifra. F1 o Esc mostra l'ajuda.
play-resumed = La partida desada continua on la vas deixar.
play-replaced = La partida anterior està desada. Desfés la recupera.
play-saved = La partida està desada. Per continuar, executa: ninefold play
play-paused = En pausa
play-given = Aquesta casella és una xifra inicial i no es pot canviar.
play-undone = Desfet.
play-redone = Refet.
play-nothing-to-undo = No hi ha res per desfer.
play-nothing-to-redo = No hi ha res per refer.
play-rewound = Has tornat a l'últim tauler sense xifres errònies.
play-no-wrong-digit = Fins ara totes les xifres són correctes.
play-restarted = Tornes a començar. Desfés recupera les jugades.
play-filled = Cada casella buida té marcats els seus candidats.
play-marks-cleared = S'han esborrat totes les marques.
play-no-change = Això no canvia res.
play-check-on = S'assenyalen les xifres errònies.
play-check-off = Ja no s'assenyalen les xifres errònies.
play-auto-clear-on = En escriure una xifra, es treu de les marques del voltant.
play-auto-clear-off = En escriure una xifra, les marques no canvien.
play-full-but-wrong = El tauler és ple, però hi ha algun error. Una pista et dirà on.
play-too-long = Aquesta partida ha arribat al límit de { $most } jugades. Desfés-ne algunes o comença'n una altra.
play-solved-in = Enhorabona! L'has resolt en { $time }.
play-tally = Pistes: { $hints }. Errors: { $mistakes }.
play-new-best = És el teu millor temps en aquesta mida i nivell.
play-best = El teu millor temps sense ajuda: { $time }.

## Puzzles from files

play-file-empty = { $file }: aquest fitxer no té cap sudoku número { $number }.
play-file-no-solution = { $file }: aquest sudoku no té solució, i per tant no es pot jugar.
play-file-several = { $file }: aquest sudoku té diverses solucions, i per tant no es pot jugar.

## A cell in words

cell-description = Fila { $row }, columna { $column }: { $content }.
cell-empty = buida
cell-given = xifra inicial { $value }
cell-entry = { $value }
cell-conflict = en conflicte
cell-wrong = errònia
cell-centre = marques { $value }
cell-corner = marques al cantó { $value }
cell-colour = color { $value }

## Hints

play-hint-next-why = Prem ? per veure per què.
play-hint-next-do = Prem ? per fer-ho.
play-hint-plain-next-why = Torna a escriure pista per veure per què.
play-hint-plain-next-do = Torna a escriure pista per fer-ho.

## Plain mode

play-plain-form = Escriu cada jugada com a XIFRA FILA COLUMNA, per exemple 1 2 3. Les xifres són { $digits }. Escriu ajuda per saber-ne més.
play-plain-range = Les files, les columnes i les caixes van de l'1 al { $side }.
play-plain-paused = En pausa a { $time }. Prem Intro per continuar.
play-plain-help =
    XIFRA FILA COLUMNA: escriu una xifra
    esborra FILA COLUMNA: esborra una casella
    marca XIFRA FILA COLUMNA, cantonada XIFRA FILA COLUMNA: posa o treu una marca
    color NÚMERO FILA COLUMNA: pinta una casella amb un color de l'1 al 9
    casella FILA COLUMNA, fila NÚMERO, columna NÚMERO, caixa NÚMERO, tauler: els llegeix
    omple, neteja: marca tots els candidats, o esborra totes les marques
    auto: si en escriure una xifra es treu de les marques del voltant
    pista: on mirar; un altre cop, per què; un altre cop, ho fa
    comprova: si s'assenyalen les xifres errònies
    desfés, refés, reinicia
    enrere: torna a l'últim tauler sense xifres errònies
    pausa, regles, ajuda
    surt: acaba, amb la partida desada

## Variants

new-game-variant = Variant
play-variant-welcome = Prem p per veure les regles d'aquesta variant, i F1 o Esc per a l'ajuda.
play-needs-numbers = Aquestes regles necessiten números.
play-undrawable = El terminal no pot dibuixar les regles d'aquest sudoku ({ $variants }). Juga-hi al navegador, amb ninefold serve, o en paper, amb ninefold print.
play-tangled-cages = gàbies que se superposen o estan partides
play-legend-cages = Aquí no hi ha línia contínua entre les caselles d'una gàbia, i la seva suma és a la línia de sobre de la primera casella. Una vora gruixuda és discontínua (┅) on travessa una gàbia.
play-plain-legend-cages = La lletra abans dels dos punts d'una casella indica la seva gàbia, i les sumes van després del tauler.
play-plain-help-regions = regió NÚMERO: llegeix una regió
play-plain-help-cages = gàbia FILA COLUMNA: llegeix la gàbia d'una casella i les seves combinacions
play-plain-region-range = Les files, les columnes i les regions van de l'1 al { $side }.
cell-in-region = regió { $value }
cell-on-falling-diagonal = diagonal descendent
cell-on-rising-diagonal = diagonal ascendent
cell-shaded = ombrejada
cell-even = parella
cell-odd = senar
cell-no-cage = En cap gàbia.
cell-cage =
    { $count ->
        [one] { $sum } en una casella:
       *[other] { $sum } en { $count } caselles:
    }
cell-in-cage = gàbia { $value }
cell-sumless-cage = La gàbia no té suma.
cell-no-combination = no hi cap cap combinació
cell-many-combinations = moltes combinacions
