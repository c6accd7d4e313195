### This translation is model-made.

## Shared

size = Tamaño
level = Nivel
loading = Un momento…
error-gave-up = Eso exige más búsqueda de la que el juego se permite.
error-bad-link = Este enlace no contiene un sudoku entero. Puede que esté cortado ({ $cause }).
error-newer-link = Este enlace es de una versión más reciente de ninefold y no se puede abrir aquí.
error-not-unique = Este sudoku no tiene una única solución.
error-too-many = Son demasiados a la vez ({ $cause }).
error-too-long = Son demasiadas páginas para crearlas de una vez. Imprime menos sudokus o para menos alumnos, o quita los candidatos.
error-too-small = Las cuadrículas quedarían demasiado pequeñas. Elige menos por página o un papel más grande.
error-names-not-text = La línea { $cause } de los nombres no es texto. Copia las celdas de la hoja de cálculo y pégalas aquí.
error-names-open-quote = En la línea { $cause } de los nombres hay unas comillas sin cerrar.
error-no-substitute = Estas reglas permiten muy pocas copias distintas para tantos alumnos. Elige menos alumnos o sudokus.
error-long-rules = Las reglas de este sudoku no caben en un código QR. Imprímelo sin él.
error-few-copies = Este tamaño no da copias distintas para tantos alumnos. Elige uno mayor.

## Settings

settings-title = Ajustes
settings-symbols = Símbolos
settings-theme = Tema
settings-language = Idioma
settings-auto = Automático
settings-light = Claro
settings-dark = Oscuro
settings-digit-first = Elegir primero la cifra y luego las casillas
settings-auto-clear = Una cifra borra las marcas de alrededor
settings-check = Señalar al momento las cifras incorrectas
settings-highlight = Resaltar las casillas relacionadas
settings-clock = Mostrar el reloj

## Keys and gestures

keys-title = Teclas y gestos
keys-move = Moverse
keys-move-how = Flechas o W A S D; Inicio, Fin
keys-digit = Cifra
keys-digit-how = Del 1 al 9. Más allá, las dos cifras o una letra desde la A
keys-corner = Marca de esquina
keys-corner-how = Mayús+cifra
keys-centre = Marca central
keys-centre-how = Ctrl+cifra
keys-mode = Modo
keys-mode-how = Z cifra, X esquina, C centro, V color; N pone o quita las marcas; Espacio pasa al siguiente
keys-select = Elegir varias
keys-select-how = Arrastrar, Ctrl+clic o Mayús+flechas
keys-zoom = Ampliar, por encima de 9×9
keys-zoom-how = Pellizcar, o la tecla de la lupa; arrastrar para desplazarse
keys-erase = Borrar
keys-erase-how = Retroceso, Supr o 0
keys-last = Último candidato
keys-last-how = Doble toque o Intro
keys-fill = Anotar candidatos
keys-fill-how = F
keys-undo = Deshacer
keys-undo-how = Ctrl+Z o U
keys-redo = Rehacer
keys-redo-how = Ctrl+Y o Ctrl+Mayús+Z
keys-hint = Pista
keys-hint-how = H, ? o Alt+H; Esc la cierra
keys-pause = Pausa
keys-pause-how = P o Alt+P
keys-read = Lector de pantalla
keys-read-how = Alt+R lee la fila, Alt+C la columna, Alt+B la caja y Alt+K las jaulas y líneas de la casilla
keys-large = Por encima de 9×9, y cuando los símbolos son letras, una letra sola nunca es un atajo. Con Ctrl, escribe la cifra como número, no como letra.

## Large grids

zoom-key = Ampliar
