### This translation is model-made.

## Printing

paper-what = Qué imprimir
paper-current = Este sudoku
paper-sheet = Varios
paper-class = Para una clase
paper-count = Sudokus
paper-others = Otros sudokus
paper-kept = Este navegador recuerda el formulario y sus sudokus, para que puedas volver a imprimir las mismas hojas o soluciones. «Otros sudokus» los sustituye.
paper-class-note = Cada alumno recibe los mismos sudokus con otro aspecto, así que no se pueden copiar las respuestas. Las soluciones van al final.
paper-names = Nombres, uno por línea, o filas pegadas de una hoja de cálculo
paper-columns = Columnas que forman el nombre
paper-columns-note = Se unen en el orden en que las actives.
paper-column = Columna { $letter } ({ $example }…)
paper-found = { $count ->
        [0] No se ha encontrado ningún nombre, así que las hojas irán sin nombre.
        [one] Un nombre encontrado
       *[other] { $count } nombres encontrados
    }
paper-left-out = Se omite la línea { $line }: { $text }
paper-left-out-address = Se omite la línea { $line }: solo tiene una dirección de correo.
paper-left-out-more = { $count ->
        [one] Se omite una línea más.
       *[other] Se omiten { $count } líneas más.
    }
paper-pupils = O, sin nombres, cuántos alumnos
paper-answers = Soluciones en páginas aparte
paper-large = Letra grande
paper-candidates = Candidatos en las casillas vacías
paper-qr = Un código QR que abre cada sudoku
paper-paper = Papel
paper-per-page = Sudokus por página
paper-title = Título
paper-making = Componiendo las páginas…
paper-made = Creando sudokus: { $done } de { $count }…
paper-ready = { $count ->
        [one] Una página.
       *[other] { $count } páginas.
    }
paper-page = Página { $number }
