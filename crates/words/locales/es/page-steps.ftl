### This translation is model-made.

## Whole solutions

example-title = Un ejemplo completo
example-lead = Un sudoku de la primera cifra a la última, con las seis estrategias y nada más.
example-end = Has seguido un sudoku entero hasta el final, con las seis estrategias. Ahora te toca a ti.
steps-title = Paso a paso
steps-lead = De las cifras iniciales a la solución, siempre por el paso más fácil.
steps-end = El sudoku está resuelto.
walk-step = Paso
walk-back = Paso anterior
walk-next = Siguiente
walk-play = Reproducir los pasos
walk-stop = Detener
