### This translation is model-made.

## The rules, and how to play here

rules-next = No hay que calcular nada: bastan seis ideas para empezar.
how-title = Cómo se juega aquí
how-enter = Cifras
how-enter-text = Elige una casilla y pulsa una tecla. Una cifra que se repite en su fila, columna o caja se pone roja y se subraya.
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
strategy-hidden-single-box = El único sitio en una caja
strategy-naked-single = La única cifra para una casilla
strategy-missing-digits = Apunta lo que falta
strategy-pointing = Una cifra confinada en una línea
strategy-pairs-and-triples = Parejas y tríos
strategy-trial = Prueba una de dos y compruébala
