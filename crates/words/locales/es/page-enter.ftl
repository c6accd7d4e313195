### This translation is model-made.

## Your own puzzle

enter-lead = Escribe las cifras iniciales en el tablero o pega un sudoku de cualquier sitio.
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
enter-unique = Tiene una única solución y { $clues } cifras iniciales. Nivel: { $level }.
enter-clash = No tiene solución: { $digit } se repite en { $first } y en { $second }.
enter-none = { $count ->
        [0] No tiene solución. Aún no se repite ninguna cifra, pero toda forma de rellenarlo rompe una regla, y debe de haber más de una cifra inicial errónea.
        [many] No tiene solución. Aún no se repite ninguna cifra, pero toda forma de rellenarlo rompe una regla. Sin cualquiera de las cifras iniciales subrayadas se podría rellenar.
       *[other] No tiene solución: toda forma de rellenarlo rompe una regla. Se podría rellenar sin la cifra inicial de { $places }.
    }
enter-several = Tiene varias soluciones, así que falta alguna cifra inicial. Dos de ellas difieren en las { $count } casillas marcadas: { $place }, por ejemplo, puede ser { $first } o { $second }.
enter-fault = { $line ->
        [0] No se puede leer el texto: { $cause }
       *[other] No se puede leer el texto en la línea { $line }, carácter { $column }: { $cause }
    }
enter-too-long = El texto tiene más de { $most } caracteres. Pega solo una parte.

## Sharing

share-title = Compartir este sudoku
share-link = Enlace
share-progress = Con mis cifras y marcas
share-copy = Copiar el enlace
share-send = Enviar
share-copied = Enlace copiado.
share-by-hand = El enlace está seleccionado. Cópialo desde ahí.
