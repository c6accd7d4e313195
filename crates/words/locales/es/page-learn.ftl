### This translation is model-made.

## The rules, and how to play here

rules-clues = Cifras iniciales
rules-clues-text = Un sudoku empieza con algunas casillas llenas: son sus cifras iniciales. Lo que escribes tú sale en otro color y siempre se puede borrar.
rules-places = Nombres de las casillas
rules-boxes = Números de las cajas
rules-next = No hay que calcular nada: bastan seis ideas para empezar.
how-title = Cómo se juega aquí
how-enter = Cifras
how-enter-text = Elige una casilla y pulsa una tecla. Una cifra que se repite en su fila, columna o caja se pone roja y se subraya. El número pequeño de cada tecla dice cuántas veces falta colocar esa cifra.
how-marks = Marcas
how-marks-text = Las marcas centrales son las cifras que aún caben en una casilla: sus candidatos. Escríbelas tú o anótalas todas de una vez. Las de esquina son notas libres.
how-hints = Pistas
how-hints-text = Una pista muestra primero dónde mirar, luego por qué, y solo entonces hace la jugada. Si hay un error, empieza por ahí.
how-saving = Guardado
how-saving-text = Cada jugada se guarda en este navegador y se puede deshacer incluso tras recargar. No hay cuentas ni rastreo.

## The strategy page

learn-lead = Con estas seis llegarás lejos. Sigue cada una paso a paso en un tablero real y luego pruébala tú. Una casilla se nombra por su lugar: f4c7 es fila 4, columna 7.
learn-practise = Practicar esto
learn-another = Otro ejemplo
learn-further = Más técnicas
learn-all = Todas las estrategias
learn-progress = { $solved ->
        [one] { $solved } resuelto, { $unaided } a la primera
       *[other] { $solved } resueltos, { $unaided } a la primera
    }

## An exercise

practice-title = Práctica: { $technique }
practice-place = Coloca una cifra con esta técnica.
practice-remove = Quita un candidato con esta técnica.
practice-place-tip = Elige la casilla y luego lo que va en ella.
practice-remove-tip = Elige la casilla y luego el candidato que quitas.
practice-place-tip-first = Elige una tecla y luego la casilla donde va.
practice-remove-tip-first = Elige una tecla y luego la casilla que pierde ese candidato.
practice-place-keys = Teclas que colocan una cifra
practice-remove-keys = Teclas que quitan un candidato
practice-right = ¡Correcto!
practice-true = Es cierto, pero no por esta técnica.
practice-false = No es correcto.
practice-shown = Esta es una forma de hacerlo.
practice-look = Pista
practice-show = Ver cómo
practice-another = Otro
practice-back = Volver a la lección
