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
error-too-small = Las cuadrículas quedarían demasiado pequeñas. Elige menos por página o un papel más grande.
error-names-not-text = La línea { $cause } de los nombres no es texto. Copia las celdas de la hoja de cálculo y pégalas aquí.
error-names-open-quote = En la línea { $cause } de los nombres hay unas comillas sin cerrar.
error-few-copies = Este tamaño no da copias distintas para tantos alumnos. Elige uno mayor.

## Hints. A stage's button has room for eight letters.

hint-thinking = Buscando el paso más fácil…
hint-after-look = Por qué
hint-after-why = Hazlo
hint-press-look = Pide ayuda otra vez para saber por qué.
hint-press-why = Pide ayuda otra vez para hacer la jugada.
hint-lesson = Abrir la lección
told-practice = La técnica que acabas de leer es el siguiente paso aquí. Una ayuda te la mostrará.
told-replaced = Tu partida anterior está guardada. Te espera en Nueva partida.

## The menu

menu-this-game = Esta partida
menu-restart = Reiniciar
menu-rewind = Al último tablero correcto
menu-clear-marks = Borrar las marcas
menu-steps = Ver cómo se resuelve
menu-back = Volver a la partida
menu-help = Ayuda
nav-keys = Teclas y gestos

## A new game

chooser-title = Nueva partida
chooser-level-1 = Caja a caja
chooser-level-2 = No hacen falta marcas
chooser-level-3 = Parejas y alineaciones
chooser-level-4 = Peces y alas
chooser-level-5 = Cadenas y coloreado
chooser-level-6 = Exige tanteo
chooser-daily = Sudoku del día
chooser-daily-done = Resuelto. Mañana habrá otro.
chooser-making = Creando un sudoku…
chooser-saved = O continúa con
chooser-saved-game = { $empty } por rellenar · { $time }

## The end of a game

solved-title = ¡Enhorabuena!
solved-text = Lo has resuelto. { $level }, { $size }.
solved-best = Es tu mejor tiempo. { $level }, { $size }.
solved-time = Tiempo
solved-hints = Ayudas
solved-mistakes = Errores
solved-another = Jugar otro
solved-choose = Elegir nivel

## Statistics

statistics-title = Estadísticas
statistics-solved = Resueltos
statistics-unaided = Sin ayudas
statistics-streak = Días seguidos
statistics-best = Mejor
statistics-average = Media
statistics-none = Resuelve un sudoku y tus tiempos aparecerán aquí.
statistics-note = El mejor tiempo solo cuenta sin ayudas. Todo esto se queda en tu navegador.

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

## Sharing

share-title = Compartir este sudoku
share-link = Enlace
share-progress = Con mis cifras y marcas
share-copy = Copiar el enlace
share-send = Enviar
share-copied = Enlace copiado.
share-by-hand = El enlace está seleccionado. Cópialo desde ahí.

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
keys-hint = Ayuda
keys-hint-how = H, ? o Alt+H; Esc la cierra
keys-pause = Pausa
keys-pause-how = P o Alt+P
keys-read = Lector de pantalla
keys-read-how = Alt+R lee la fila, Alt+C la columna y Alt+B la caja
keys-large = Por encima de 9×9, y cuando los símbolos son letras, una letra sola nunca es un atajo.

## Your own puzzle

enter-lead = Escribe las pistas en el tablero o pega un sudoku de cualquier sitio.
enter-paste = Pega una línea, una cuadrícula, un enlace, CSV o JSON
enter-file = O abre un archivo
enter-play = Jugar
enter-check = Comprobar
enter-watch = Ver cómo se resuelve
enter-clear = Vaciar el tablero
enter-checking = Comprobando…
enter-which = Cuál
enter-numbered = Sudoku { $number } de { $count }
enter-place = fila { $row } columna { $column }
enter-unique = Tiene una única solución y { $clues } pistas. Nivel: { $level }.
enter-clash = No tiene solución: { $digit } se repite en { $first } y en { $second }.
enter-none = { $count ->
        [0] No tiene solución. Aún no se repite ninguna cifra, pero toda forma de rellenarlo rompe una regla, y debe de haber más de una pista errónea.
        [many] No tiene solución. Aún no se repite ninguna cifra, pero toda forma de rellenarlo rompe una regla. Sin cualquiera de las pistas subrayadas se podría rellenar.
       *[other] No tiene solución: toda forma de rellenarlo rompe una regla. Se podría rellenar sin la pista de { $places }.
    }
enter-several = Tiene varias soluciones, así que falta alguna pista. Dos de ellas difieren en las { $count } casillas marcadas: { $place }, por ejemplo, puede ser { $first } o { $second }.
enter-fault = { $line ->
        [0] No se puede leer el texto: { $cause }
       *[other] No se puede leer el texto en la línea { $line }, carácter { $column }: { $cause }
    }
enter-too-long = El texto tiene más de { $most } caracteres. Pega solo una parte.

## Printing

paper-what = Qué imprimir
paper-current = Este sudoku
paper-sheet = Varios
paper-class = Para una clase
paper-count = Sudokus
paper-others = Otros sudokus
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

## Figures and colours

figure-circle = { $ink ->
        [solid] círculo relleno
       *[open] círculo
    }
figure-square = { $ink ->
        [solid] cuadrado relleno
       *[open] cuadrado
    }
figure-triangle = { $ink ->
        [solid] triángulo relleno
       *[open] triángulo
    }
figure-star = { $ink ->
        [solid] estrella rellena
       *[open] estrella
    }
figure-heart = { $ink ->
        [solid] corazón relleno
       *[open] corazón
    }
figure-moon = { $ink ->
        [solid] luna rellena
       *[open] luna
    }
figure-cross = { $ink ->
        [solid] cruz rellena
       *[open] cruz
    }
figure-diamond = { $ink ->
        [solid] rombo relleno
       *[open] rombo
    }
figure-arrow = { $ink ->
        [solid] flecha rellena
       *[open] flecha
    }
figure-hourglass = { $ink ->
        [solid] reloj relleno
       *[open] reloj
    }
figure-bolt = { $ink ->
        [solid] rayo relleno
       *[open] rayo
    }
figure-dome = { $ink ->
        [solid] cúpula rellena
       *[open] cúpula
    }
figure-crown = { $ink ->
        [solid] corona rellena
       *[open] corona
    }
colour-red = rojo
colour-yellow = amarillo
colour-blue = azul
colour-green = verde
colour-orange = naranja
colour-purple = morado
colour-sky-blue = celeste
colour-brown = marrón
colour-black = negro
colour-pink = rosa
colour-teal = verde azulado
colour-grey = gris
colour-white = blanco
colour-lime = lima
colour-maroon = granate
colour-lavender = lavanda
colour-dark-green = verde oscuro
colour-magenta = magenta
colour-peach = melocotón
colour-olive = oliva
colour-turquoise = turquesa
colour-slate = pizarra
colour-gold = dorado
colour-cornflower = aciano
colour-salmon = salmón
