### This translation is model-made.

## The pages of the variants' rules

course-list = Otros tipos de sudoku
course-title = { $variant }: reglas y lecciones
course-puzzle = Un sudoku
course-rule = La regla nueva
course-solution = Su solución
course-play = Jugar uno fácil
course-lessons = Lecciones
course-all = Todas las lecciones: { $variant }
course-classic = Las estrategias clásicas

course-killer-teaser = Las sumas de las jaulas sustituyen a las cifras iniciales.
course-killer-puzzle = Las líneas discontinuas dividen el tablero en jaulas. Muchos killer empiezan sin ninguna cifra.
course-killer-rule = Esta jaula lleva { $digits } = { $sum }. Ninguna cifra puede repetirse en ella.
course-killer-solution = Cada jaula da su suma, y cada fila, columna y caja tiene cada cifra una vez.
course-killer-lessons = Síguelas en orden. Las estrategias clásicas también sirven, salvo las que se basan en que la solución es única. Cada jaula se nombra por la casilla que muestra su suma.

course-jigsaw-teaser = Regiones de cualquier forma sustituyen a las cajas.
course-jigsaw-puzzle = Las líneas gruesas dividen el tablero en nueve regiones de nueve casillas. No hay cajas.
course-jigsaw-rule = Por muchas vueltas que dé, una región tiene cada cifra una vez.
course-jigsaw-solution = Aquí un cuadrado de tres por tres puede repetir una cifra. Solo cuentan las filas, las columnas y las regiones.
course-jigsaw-lessons = Casi todas las estrategias clásicas siguen sirviendo, con una región donde dicen caja. Las regiones se numeran en el orden en que aparecen al leer el tablero.

course-diagonal-teaser = Las dos diagonales largas también llevan cada cifra una vez.
course-diagonal-puzzle = Dos líneas grises marcan las diagonales. Las filas, las columnas y las cajas son las de siempre.
course-diagonal-rule = Cada diagonal tiene cada cifra una vez. La casilla central está en las dos.
course-diagonal-solution = Las líneas oblicuas más cortas no cuentan, y pueden repetir una cifra.
course-diagonal-lessons = Las estrategias clásicas siguen sirviendo, salvo las que se basan en que la solución es única. Trata cada diagonal como una línea más.

## Killer: one cage

lesson-cage-last-cell = Cuando a una jaula le queda una casilla vacía, resta de su suma las cifras que ya tiene. Lo que queda va en esa casilla. Una jaula de una sola casilla lleva su propia suma.
lesson-cage-single-combination = Las sumas muy pequeñas y las muy grandes solo se forman de una manera, porque en una jaula no se repiten cifras. En dos casillas, 3 es 1+2, 4 es 1+3, 16 es 7+9 y 17 es 8+9. En tres, 6 es 1+2+3, 7 es 1+2+4, 23 es 6+8+9 y 24 es 7+8+9. Quita de una jaula así todos los demás candidatos.
lesson-cage-partners = Cuando a una jaula le quedan dos casillas vacías, cada candidato de una necesita en la otra un complemento que complete la suma. Si deben sumar 10, un 3 necesita un 7. Quita el candidato cuyo complemento falte o sea la misma cifra.
lesson-cage-combinations = Apunta los grupos de cifras distintas que dan la suma de una jaula: sus combinaciones. Para 8 en tres casillas son 1+2+5 y 1+3+4. Descarta las que necesitan una cifra que ya no cabe en la jaula. Una cifra que no está en ninguna de las demás sale de toda la jaula.
lesson-cage-bounds = Elige una casilla de una jaula y da a cada una de las otras su candidato menor. Lo que queda de la suma es lo máximo que puede valer tu casilla. Dales el mayor, y lo que queda es lo mínimo. Quita los candidatos que se salen de ese margen.
lesson-cage-locked = Si una cifra está en todas las combinaciones de una jaula, la jaula tiene que llevarla: 8 en tres casillas es 1+2+5 o 1+3+4, así que lleva un 1. La pierde cualquier casilla de fuera que vea todos sus sitios en la jaula, por compartir fila, columna o caja con cada uno.
lesson-killer-common-peer = Dos casillas se ven si comparten fila, columna, caja o jaula. Busca los sitios de una cifra en una fila, columna o caja. Una casilla que los ve todos, algunos a través de su jaula, dejaría a la cifra sin sitio allí, así que pierde ese candidato.
lesson-cage-layout = Una combinación tiene que caber: cada una de sus cifras necesita una casilla propia que la tenga como candidato. Intenta colocar cada combinación en la jaula. Un candidato que ninguna colocación usa se quita, y una cifra que todas usan está seguro en la jaula.
lesson-cage-confined = Si todos los sitios de una cifra en una fila, columna o caja están en una misma jaula, esa jaula tiene que llevarla. Descarta las combinaciones que no la tienen y mira qué permiten aún las demás.

## Killer: the rule of 45

lesson-rule-of-45 = Las cifras del 1 al 9 suman 45, y lo mismo suma cada fila, columna y caja. Suma las jaulas que hay dentro de una. Si dejan sin cubrir una sola casilla, llamada interior, esta lleva lo que les falta para 45. Si lo cubren todo y sobresalen en una casilla, llamada exterior, esta lleva lo que pasan de 45.
lesson-rule-of-45-units = Dos filas, columnas o cajas juntas suman 90; tres, 135; y cuatro, 180. Busca una zona así cuyo borde siga las jaulas salvo en una casilla. La diferencia entre los dos totales es la cifra de esa casilla.
lesson-cage-split = Cuando una sola jaula cruza el borde de una zona, la regla del 45 da la suma de su parte de dentro, y por tanto también la de fuera. Cada parte es una jaula más pequeña, con muchas menos combinaciones que la entera.
lesson-virtual-cage = Cuando la regla del 45 deja de dos a cuatro casillas, todas dentro de la zona o todas fuera, sigues sabiendo su suma. Trátalas como una jaula sin dibujar y quita los candidatos que no pueden dar esa suma. Cuidado: sus casillas pueden repetir una cifra si no se ven entre sí.
lesson-innies-minus-outies = Cuando las jaulas dejan sin cubrir casillas de una zona (interiores) y además sobresalen de ella (exteriores), la regla del 45 da la diferencia entre unas y otras. Si una interior vale 6 más que una exterior, la interior es al menos 7, y la exterior, como mucho 3.

## Killer: two cages

lesson-cage-conflict = Una combinación debe dejar algo a las casillas y jaulas que la ven. Una jaula de 5 en dos casillas es 1+4 o 2+3, así que otra jaula de la misma fila no puede llevar a la vez el 1 y el 2. Descarta cada combinación que dejaría sin nada a una vecina.
lesson-killer-pair = Una jaula de 5 en dos casillas es 1+4 o 2+3, así que siempre lleva un 1 o un 2. Si otra jaula o casilla que la ve también necesita un 1 o un 2, entre las dos agotan ambas cifras. El resto de su fila, columna o caja pierde las dos.
lesson-merged-cages = Dos jaulas que se ven no pueden compartir ninguna cifra, así que solo algunas de sus combinaciones son compatibles. Apunta las parejas que lo son. Una cifra que está en todas las parejas va en una jaula o en la otra, y la pierde cualquier casilla que vea todos sus sitios en ambas.

## Jigsaw

lesson-hidden-single-region = Elige una cifra y una región a la que le falte. Cada copia de esa cifra en otra parte descarta una fila y una columna enteras, las cruce por donde las cruce la región. Si solo queda una casilla de la región, la cifra va ahí.
lesson-jigsaw-intersection = Si todos los sitios de una cifra en una región están en una misma fila o columna, el resto de esa línea la pierde. Si todos sus sitios en una línea están en una misma región, la pierde el resto de esa región. Una región larga y estrecha comparte muchas casillas con una línea: empieza por ahí.
lesson-jigsaw-common-peer = Dos casillas se ven si comparten fila, columna o región. Busca una cifra con dos o tres sitios en una región o en una línea. Una casilla que los ve todos, cada uno a su manera, dejaría a la cifra sin sitio allí, así que pierde ese candidato.
lesson-leftovers = Toma unas filas o columnas, y otras tantas regiones que casi las cubran. Unas y otras llevan las mismas cifras y comparten casi todas sus casillas. Por eso las casillas que las regiones no cubren llevan las mismas cifras que aquellas en las que sobresalen. Una cifra que no cabe en un lado sale también del otro.
lesson-large-leftovers = La ley de los sobrantes vale queden las casillas que queden en cada lado. Con tres o más, apunta las cifras que cada lado tiene o podría tener. Una cifra que no cabe en un lado sale del otro, y una cifra que un lado tiene debe estar en algún sitio del otro.
lesson-region-x-wing = Busca dos regiones en las que una cifra solo quepa en las mismas dos filas, o en las mismas dos columnas. Esas regiones se la dan a ambas líneas, así que el resto de las líneas la pierde. También funciona al revés, de dos líneas a dos regiones.
lesson-jigsaw-mixed-fish = Toma dos o tres filas, columnas o regiones, mezcladas como quieras, que no compartan ningún sitio para una cifra. Cada una necesita su propia copia. Si otras tantas cubren todos esos sitios, reciben ahí sus copias, y el resto de sus casillas pierde la cifra.

## Diagonal

lesson-hidden-single-diagonal = Una diagonal necesita cada cifra una vez, igual que una fila. Recórrela pensando en una cifra: si las filas, las columnas y las cajas descartan todas sus casillas vacías menos una, la cifra va ahí.
lesson-diagonal-intersection = Una diagonal atraviesa tres cajas. Si todos los sitios de una cifra en una de ellas están en la diagonal, el resto de la diagonal la pierde. Si todos sus sitios en la diagonal están en una misma caja, la pierde el resto de esa caja.
lesson-diagonal-common-peer = Dos casillas se ven si comparten fila, columna, caja o diagonal. Si una cifra tiene dos sitios en una diagonal, mira las casillas que están en la fila de uno y en la columna del otro. Cualquier casilla que vea todos los sitios de una cifra en una línea o en una caja la pierde.
lesson-diagonal-mixed-fish = Un X-Wing o un pez espada pueden usar una diagonal o una caja como una de sus líneas. Toma dos o tres que no compartan ningún sitio para una cifra, de modo que cada una necesite su propia copia. Si otras tantas cubren todos esos sitios, el resto de sus casillas pierde la cifra.
