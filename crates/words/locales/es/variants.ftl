### This translation is model-made.

## What $each and $same stand for in the sentences below

stated-each-digit = cada cifra del 1 al { $side }
stated-each-symbol = cada símbolo
stated-same =
    { $noun ->
        [digit] la misma cifra
       *[symbol] el mismo símbolo
    }

## Units and peers

stated-boxes = Rellena el tablero de modo que cada fila, columna y caja contenga { $each } una sola vez.
stated-regions = Rellena el tablero de modo que cada fila, columna y región de borde grueso contenga { $each } una sola vez.
stated-diagonals = Cada una de las dos diagonales principales también contiene { $each } una sola vez.
stated-falling-diagonal = La diagonal que baja desde la esquina superior izquierda también contiene { $each } una sola vez.
stated-rising-diagonal = La diagonal que sube desde la esquina inferior izquierda también contiene { $each } una sola vez.
stated-shaded-region = La región sombreada también contiene { $each } una sola vez.
stated-shaded-regions = Cada región sombreada también contiene { $each } una sola vez.
stated-disjoint-groups = Las casillas que ocupan la misma posición en sus cajas nunca contienen { $same }.
stated-anti-knight = Las casillas separadas por un salto de caballo de ajedrez nunca contienen { $same }.
stated-anti-king = Las casillas que se tocan, aunque sea por una esquina, nunca contienen { $same }.
stated-even = Una casilla con un cuadrado gris contiene una cifra par.
stated-odd = Una casilla con un disco gris contiene una cifra impar.

## Cages

stated-cages = Las cifras de una jaula de trazo discontinuo suman el número de su esquina y no se repiten.
stated-cages-some-sums = Las cifras de una jaula de trazo discontinuo no se repiten, y suman el número de su esquina si lo tiene.
stated-cages-no-sums = Una jaula de trazo discontinuo nunca contiene dos veces { $same }.
stated-cages-partial = Algunas casillas no están en ninguna jaula.

## Marks between two cells

stated-white-dots = Las cifras separadas por un punto blanco difieren en 1.
stated-white-dots-numbered = Las cifras separadas por un punto blanco difieren en el número del punto, o en 1 si no lo tiene.
stated-black-dots = De dos cifras separadas por un punto negro, una es el doble de la otra.
stated-black-dots-numbered = De dos cifras separadas por un punto negro, una es la otra multiplicada por el número del punto, o por 2 si no lo tiene.
stated-dots-partial = Puede que no estén todos los puntos posibles.
stated-x = Las cifras separadas por una X suman 10.
stated-v = Las cifras separadas por una V suman 5.
stated-xv-partial = Puede que no estén todas las X y V posibles.
stated-non-consecutive = Las cifras de dos casillas que comparten un lado nunca difieren en 1.
stated-non-consecutive-marked = Las cifras que comparten un lado sin punto nunca difieren en 1.
stated-negative-ratio = De las cifras de dos casillas que comparten un lado, ninguna es el doble de la otra.
stated-negative-ratio-marked = De dos cifras que comparten un lado sin punto, ninguna es el doble de la otra.
stated-negative-xv = Las cifras de dos casillas que comparten un lado nunca suman 5 ni 10.
stated-negative-xv-marked = Las cifras que comparten un lado sin X ni V nunca suman 5 ni 10.

## Lines. Each is named by its colour and by its stroke, so every picture must keep to both.

stated-thermo = Las cifras crecen a lo largo de un termómetro gris, desde el bulbo redondo hasta la punta.
stated-whisper = Las cifras contiguas de una línea verde discontinua difieren al menos en { $gap }.
stated-whisper-numbered = Las cifras contiguas de una línea verde discontinua difieren al menos en el número de la línea, o al menos en { $gap } si no lo tiene.
stated-palindrome = Una línea gris lisa se lee igual desde los dos extremos.
stated-renban = Una línea morada doble contiene cifras consecutivas, en cualquier orden y sin repetir.
stated-region-sum = Los bordes gruesos cortan una línea azul de puntos en tramos que suman lo mismo.

## Arrows

stated-arrow = Las cifras de una flecha suman la cifra de su círculo, y pueden repetirse si las demás reglas lo permiten.
stated-arrow-pills = Las cifras de una flecha suman el número de su círculo u óvalo, y pueden repetirse si las demás reglas lo permiten. Un óvalo se lee de izquierda a derecha, o de arriba abajo.
stated-little-killer = Un número fuera del tablero es la suma de la diagonal que señala, donde las cifras pueden repetirse si las demás reglas lo permiten.
