### This translation is model-made.

## Printing

paper-what = Què vols imprimir
paper-current = Aquest sudoku
paper-sheet = Diversos
paper-class = Per a una classe
paper-count = Sudokus
paper-others = Altres sudokus
paper-kept = Aquest navegador recorda el formulari i els seus sudokus, perquè puguis tornar a imprimir els mateixos fulls o solucions. «Altres sudokus» els substitueix.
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
paper-qr = Un codi QR que obre cada sudoku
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
