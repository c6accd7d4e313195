### This translation is model-made.

## Pieces

step-cell = f{ $row }c{ $column }
step-unit = la { $unit }
step-numeral = el { $value }
step-and = { $most } y { $last }
step-or = { $most } o { $last }
step-is = { $count ->
        [one] { $cells } es { $value }
       *[other] una de { $cells } es { $value }
    }
step-is-not = { $count ->
        [one] { $cells } no es { $value }
       *[other] ninguna de { $cells } es { $value }
    }
step-removal = { $digits } de { $cells }
step-sees-all = { $count ->
        [2] Una casilla que comparta { $shared } con ambas no puede ser { $value }.
       *[other] Una casilla que comparta { $shared } con cada una de ellas no puede ser { $value }.
    }

## Where to look

look-full-house = Mira { $units }: solo queda una casilla vacía.
look-hidden-single = Mira { $units }: ¿dónde puede ir { $digit }?
look-naked-single = Mira { $units }: a una de sus casillas solo le queda una opción.
look-places = Mira dónde puede ir { $digit } en { $units }.
look-naked-set = Busca en { $units } un grupo de { $count } casillas que solo tengan { $count } candidatos en total.
look-hidden-set = Busca en { $units } un grupo de { $count } candidatos que solo quepan en { $count } casillas.
look-candidates = Mira las casillas donde cabe { $digits }, en { $units }.
look-bug = Mira { $units }: tiene la única casilla con tres candidatos.
look-chain = Sigue lo que pasa si { $statement }.
look-trial = Prueba { $digit } en { $cell } y sigue hasta que algo falle.

## What follows

so-place = Por tanto, { $cell } (fila { $row }, columna { $column }) es { $value }.
so-remove = Por tanto, quita { $removals }.

## Singles

why-full-house = En { $unit } solo queda una casilla vacía, y solo falta { $digit }.
why-hidden-single = En { $unit }, { $digit } solo cabe en una casilla.
why-hidden-blocker = { $unit } (en { $cell })
why-hidden-blocked = Ya está en { $blockers }, lo que descarta las demás casillas vacías.
why-hidden-removed = Ya no es candidato en { $removed }.
why-hidden-both = Ya no es candidato en { $removed }, y ya está en { $blockers }, lo que descarta el resto.
why-naked-single = En { $cell } solo cabe { $digit }.
why-naked-blocked = Entre su fila, su columna y su caja ya tienen { $digits }.
why-naked-removed = { $count ->
        [one] El candidato { $symbols } se quitó antes.
       *[other] Los candidatos { $symbols } se quitaron antes.
    }

## Intersections, subsets and fish

why-locked = En { $base }, { $digit } solo puede ir en { $cells }. Esas casillas están también en { $cover }, así que no cabe en el resto de { $cover }.
why-naked-set = En { $unit }, las { $count } casillas { $cells } solo admiten { $digits }. Necesitan todos esos valores, así que no queda ninguno para las demás casillas de { $unit }.
why-hidden-set = En { $unit }, { $digits } solo pueden ir en { $cells }. Llenan esas { $count } casillas, así que allí no cabe nada más.
why-fish = En { $bases }, { $digit } solo puede ir en { $covers }.
why-fish-lines = Cada una de esas líneas necesita ese valor una vez, así que entre ellas lo agotan en { $all-covers }, y allí no cabe en ninguna otra casilla.
why-finned-fish = En { $bases }, { $digit } solo puede ir en { $covers }, salvo por la aleta ({ $fins }).
why-finned-fish-cases = Si va en la aleta, no cabe en el resto de { $box }. Si no, esas líneas agotan ese valor en { $all-covers }, y allí no cabe en ninguna otra casilla. Una casilla que lo pierda en ambos casos no puede ser { $value }.

## Wings

why-wing-pivot = La casilla { $cell } es { $values }.
why-wing-case = Si es { $value }, entonces { $cell } tiene que ser { $forced }.
why-wing-end = En cualquier caso, { $cells } es { $value }.

## Uniqueness

why-rectangle = Si el rectángulo { $cells } solo tuviera { $digits }, se podrían intercambiar y el sudoku tendría dos soluciones.
why-rectangle-avoidable = Eso vale también para las esquinas ya rellenas, porque ninguna era una cifra inicial.
why-rectangle-corner = Tres esquinas no admiten nada más, así que { $cell } tiene que ser distinta.
why-rectangle-digit = La única salida es que { $cells } sea { $value }.
why-rectangle-subset = La única salida es que { $cells } sea { $values }. Junto con { $helpers }, eso agota { $digits } en { $unit }.
why-rectangle-side = Dos esquinas no admiten nada más, y en { $unit }, { $digit } tiene que ir en una de las otras dos. La esquina restante no puede ser { $lost }.
why-rectangle-diagonal = Dos esquinas opuestas no admiten nada más, y en { $units }, { $digit } solo puede ir en el rectángulo. Si fuera en una de las otras dos esquinas, iría en ambas, y el rectángulo solo tendría esos dos.
why-rectangle-hidden = En { $units }, { $digit } solo puede ir en el rectángulo. Si { $cell } fuera { $lost }, las dos esquinas vecinas serían { $value }, y la opuesta, que no tiene otro candidato, sería { $lost }.
why-bug = Sin { $digit } en { $cell }, cada casilla vacía tendría dos candidatos, y cada candidato dos sitios en su fila, su columna y su caja. Un tablero así no tiene solución o tiene varias, pero este sudoku tiene exactamente una.

## Colouring

why-colours = Donde { $digit } solo tiene dos sitios en una { $unit-kinds }, exactamente uno es el correcto, así que píntalos de colores opuestos.
why-colours-pair = El color { $first } va en { $first-cells }, y su opuesto, el color { $second }, en { $second-cells }.
why-colours-trap = Uno de los dos colores es el correcto, así que una casilla que comparta { $shared } con cada color no puede ser { $value }.
why-colours-wrap = Pero { $cells } tienen el mismo color y comparten { $shared }, así que el color { $b } es falso en todas partes.
why-colours-bridge = Los colores { $b } y { $d } no pueden ser correctos a la vez, porque { $cells } comparten { $shared }. Entonces { $a } o { $c } es correcto, y una casilla que comparta { $shared } con cada uno de esos colores no puede ser { $value }.
why-colours-both = O { $c } o { $d } es correcto, y el color { $b } choca con los dos ({ $first }; { $second }), así que es falso en todas partes.

## Chains

why-chain-start = Supón que { $statement }.
why-chain-cell = { $statement } (su único otro candidato)
why-chain-unit = { $statement } (no queda otro sitio en { $unit })
why-chain-link = Entonces { $cause }, así que { $effect }.
why-chain-last = Entonces { $cause }.
why-chain-either = Es decir, o { $first }, o { $last }, o ambas cosas.
why-chain-clash = Un candidato que choque con las dos opciones es imposible.
why-chain-proven = Eso contradice lo que suponíamos.
why-loop = Hemos vuelto al principio, así que el ciclo se cumple tal cual o con todas las afirmaciones invertidas.
why-loop-pair = { $first } o { $last }
why-loop-pairs = En ambos casos, { $pairs }.
why-remote-pairs = Las casillas { $cells } solo admiten { $digits }, y cada una comparte { $shared } con la siguiente, así que los dos se alternan.
why-remote-pairs-ends = Los extremos, { $ends }, tienen uno cada uno, y una casilla que comparta { $shared } con ambos no admite ninguno.

## Almost locked sets

why-sue-de-coq = Las casillas { $core } están a la vez en { $line } y en { $box }. Si añades { $along } de { $line } y { $inside } de { $box }, hay justo los candidatos necesarios para llenarlas todas.
why-sue-de-coq-end = Así que agotan { $line-digits } en { $line }, y { $box-digits } en { $box }.
why-sets = Cada uno de estos grupos tiene un candidato más que casillas, así que solo puede prescindir de uno: { $sets }.
why-sets-set = { $name } es { $cells } (candidatos { $symbols })
why-sets-joint = Los grupos { $first } y { $second } no pueden tener los dos { $digit }, que se repetiría en { $unit }.
why-sets-pair = El que se quede sin ese valor tiene que contener { $digits }.
why-sets-wing = El grupo { $b } necesita al menos uno de esos dos, así que { $a } o { $c } se queda sin el suyo y tiene que contener { $digits }.
why-sets-clash = Un candidato que choque con todos sus sitios en ambos grupos es imposible.
why-sets-double = Cada grupo se queda sin uno de esos dos, así que necesita todos sus demás candidatos, y cada uno de los dos se usa en un grupo. Un candidato que lo impida es imposible.

## Trial

why-trial-then = Entonces, por orden: { $consequences }.
why-trial-cell = { $statement } (su único candidato)
why-trial-unit = { $statement } (su único sitio en { $unit })
why-trial-pattern = quita { $removals } ({ $technique }: { $symbols } en { $unit })
why-trial-inner = { $statement } (por otro tanteo)
why-trial-no-candidate = Pero ahora { $cell } se queda sin candidatos, y eso es imposible.
why-trial-no-place = Pero ahora { $digit } se queda sin sitio en { $unit }, y eso es imposible.

## Hints that are not steps

look-wrong-entry = Hay un error en { $unit }.
why-wrong-entry = La casilla { $cell } (fila { $row }, columna { $column }) no es { $value }: así el sudoku no tiene solución.
so-wrong-entry = Borra { $cell }.
look-wrongly-removed = Falta un candidato en { $unit }.
why-wrongly-removed = La casilla { $cell } (fila { $row }, columna { $column }) todavía puede ser { $value }: sin ese candidato el sudoku no tiene solución.
so-wrongly-removed = Vuelve a poner el candidato { $symbol } en { $cell }.
why-stuck = Ninguna de las técnicas elegidas sirve aquí.
why-solved = El sudoku está resuelto.
why-several = La lógica no puede elegir entre estas dos soluciones: { $cell } es { $first } en la primera y { $second } en la segunda.

## What cells can share

step-kind-row = fila
step-kind-column = columna
step-kind-box = caja
step-kind-jigsaw = región
step-kind-diagonal = diagonal
step-kind-windoku = ventana
step-kind-extra-region = región extra
step-kind-disjoint-groups = posición en la caja
step-kind-killer = jaula
step-kind-renban = línea renban
step-kind-anti-knight = salto de caballo
step-kind-anti-king = esquina

## The units and clues of variants. A unit's name is feminine where that matters, so no article contracts.

step-region = la región { $number }
step-falling-diagonal = la diagonal descendente
step-rising-diagonal = la diagonal ascendente
step-in = en
step-on = en
step-opening-in = En
step-opening-on = En
step-window = la ventana { $number }
step-extra-region = la región extra { $number }
step-disjoint-group = la posición { $number } de las cajas
step-clue-cage = la jaula de suma { $number } de { $first }
step-clue-sumless-cage = la jaula de { $first }
step-clue-even = la marca de par de { $first }
step-clue-odd = la marca de impar de { $first }
step-clue-thermo = el termómetro de { $first } a { $last }
step-clue-white-dot = el punto blanco entre { $first } y { $last }
step-clue-black-dot = el punto negro entre { $first } y { $last }
step-clue-x = la X entre { $first } y { $last }
step-clue-v = la V entre { $first } y { $last }
step-clue-non-consecutive = la regla de que { $first } y { $last } no son consecutivas
step-clue-negative-ratio = la regla contra los dobles en { $first } y { $last }
step-clue-negative-xv = la regla contra las sumas 5 y 10 en { $first } y { $last }
step-clue-whisper = la línea de susurros que empieza en { $first }
step-clue-palindrome = el palíndromo de { $first } a { $last }
step-clue-arrow = la flecha de { $first } a { $last }
step-clue-renban = la línea renban que empieza en { $first }
step-clue-little-killer = la diagonal de suma { $number } que empieza en { $first }
step-clue-region-sum = la línea de sumas por región que empieza en { $first }

## Where to look in a variant

look-cage = Mira { $clue }: ¿qué puede ir en sus casillas vacías?
look-cage-confined = Mira dónde hay sitio para { $digits } en { $unit }, y las combinaciones de { $clue }.
look-cage-and-peers = Mira las combinaciones de { $clue } y las casillas de su alrededor.
look-rule-of-45 = Suma las jaulas de { $units } y compáralo con lo que suman todas sus casillas.
look-leftovers = Compara { $units } con { $others }: ¿qué casillas no comparten?
look-clue = Mira { $clue }: ¿qué permite?

## Singles and patterns in a variant

why-hidden-peers = { $cell } (también por { $kinds })
why-naked-peers = Las casillas con las que comparte { $shared } ya tienen { $digits }.
why-common-peer = En { $unit }, { $digit } solo puede ir en { $cells }.
why-fish-units = Ese valor tiene que ir una vez en { $bases }, que no comparten ningún sitio para él. Así que entre ellas lo agotan en { $all-covers }, y allí no cabe en ninguna otra casilla.
why-trial-clue-place = { $statement } (mira { $clue })
why-trial-clue-remove = quita { $removals } (mira { $clue })
why-trial-broken = Pero ahora no quedan cifras que cumplan { $clue }, y eso es imposible.

## What a clue leaves. $room is a list of step-room, and $options of step-options.

step-room = { $values } para { $cells }
step-options = { $cell } solo puede ser { $values }
why-known = Aquí { $facts }.
why-room = Eso solo deja { $room }.
why-required = { $count ->
        [one] Solo cabe en { $cells }.
       *[other] Tiene que ir en { $cells }.
    }
why-ways = Las formas de lograrlo con los candidatos solo dejan { $room }.
why-ways-required = Todas las formas de lograrlo con los candidatos usan { $digit }.
why-ways-differ = Hay que lograrlo con cifras distintas en las casillas que comparten { $shared }.

## Cages. $sets is a list such as "6+9 or 7+8".

why-cage = { $count ->
        [one] La jaula de { $first } es una sola casilla de suma { $sum }.
       *[other] Las { $count } casillas de la jaula de { $first } suman { $sum }.
    }
why-sum-rest = Como { $facts }, queda { $equation }.
why-cage-single = En una jaula no se repite ninguna cifra, así que la única combinación es { $sets }.
why-cage-sets = { $count ->
        [one] La única combinación que permiten los candidatos es { $sets }.
       *[other] Los candidatos solo permiten las combinaciones { $sets }.
    }
why-cage-partners = Cada candidato necesita su complemento en la otra casilla, y eso solo deja { $room }.
why-cage-no-other = En la jaula no cabe ninguna otra cifra.
why-cage-least = Los candidatos más bajos de { $others } suman { $total }, así que { $cell } es como mucho { $bound }.
why-cage-most = Los candidatos más altos de { $others } suman { $total }, así que { $cell } es como poco { $bound }.
why-cage-required = { $count ->
        [one] Así que la jaula tiene que contener { $digit }.
       *[other] Todas llevan { $digit }, así que la jaula contiene esa cifra.
    }
why-cage-layout = Se coloquen como se coloquen esas cifras sobre los candidatos, solo queda { $room }.
why-cage-confined = En { $unit }, solo hay sitio para { $digits } en { $cells }, y todas esas casillas están en la jaula, así que la jaula tiene que contener { $digits }.
why-cage-left = Eso descarta { $ruled-out }, y deja { $sets }.
step-cage-holds = las casillas vacías de { $clue } llevan { $sets }
why-cage-conflict = Pero { $facts }. Cada casilla de allí comparte { $shared } con todas las casillas vacías de la primera jaula, así que su combinación tiene que dejarles alguna opción.
why-cage-pair = Según los candidatos, { $facts }. Dos cualesquiera de estas casillas comparten { $shared }, así que ninguna cifra se repite entre ellas.
why-killer-pair = Cada una necesita { $either }, así que entre ellas agotan las dos cifras. Una casilla que comparta { $shared } con todos sus sitios para una de las dos no puede tenerla.
why-merged-cages = De dos combinaciones compatibles cualesquiera, una lleva { $digit }.

## The rule of 45

why-45-total = Las cifras de { $units } suman { $total }.
step-45-cage = { $sum } en { $first }
why-45-cages = { $count ->
        [one] Toma la jaula de { $cages }.
       *[other] Estas jaulas suman { $total }: { $cages }.
    }
why-45-innies = Eso no cubre { $innies }, así que { $equation }.
why-45-outies = Eso cubre todas esas casillas y además { $outies }, así que { $equation }.
why-45-both = Eso no cubre { $innies } pero sobresale por { $outies }, así que { $equation }.

## Leftovers

why-leftovers = Cada cifra aparece tantas veces en { $units } como en { $others }. Si quitas las casillas que comparten, lo que sobra de lo primero ({ $own }) tiene las mismas cifras que lo que sobra de lo segundo ({ $other }).
why-implied-unit = Cada cifra aparece una vez más en { $units } que en { $others }. Si quitas estas, las casillas que sobran ({ $own }) tienen cada cifra una vez, como una ventana.
why-leftovers-required = Así que aún falta { $digit } en { $own }.

## Lines, dots and marks

why-clue-sumless-cage = En la jaula de { $first } no se repite ninguna cifra.
why-clue-even = El cuadrado de { $first } marca una cifra par.
why-clue-odd = El disco de { $first } marca una cifra impar.
why-clue-thermo = Las cifras crecen a lo largo de las { $count } casillas del termómetro, desde el bulbo en { $first } hasta { $last }.
why-clue-white-dot = El punto blanco indica que { $first } y { $last } difieren en { $number }.
why-clue-black-dot = El punto negro indica que, de { $first } y { $last }, una es la otra multiplicada por { $number }.
why-clue-x = La X indica que { $first } y { $last } suman 10.
why-clue-v = La V indica que { $first } y { $last } suman 5.
why-clue-non-consecutive = Las casillas vecinas { $first } y { $last } no pueden ser iguales ni diferir en 1.
why-clue-negative-ratio = Entre { $first } y { $last } no hay punto, así que ninguna es igual a la otra ni su doble.
why-clue-negative-xv = Entre { $first } y { $last } no hay X ni V, así que son dos cifras distintas que no suman 5 ni 10.
why-clue-whisper = En la línea de susurros { $line }, cada cifra difiere de la siguiente al menos en { $number }.
why-clue-palindrome = El palíndromo { $line } se lee igual desde los dos extremos.
why-clue-arrow = Una flecha suma lo que dice su círculo: { $line }.
why-clue-renban = La línea renban { $line } contiene { $count } cifras consecutivas, en cualquier orden.
why-clue-little-killer = El número de fuera del tablero es la suma de su diagonal: { $line }.
why-clue-region-sum = Los bordes gruesos cortan la línea { $line } en tramos que suman lo mismo.
why-clue-range = Haya lo que haya en las casillas vacías, eso solo deja { $room }.
why-clue-sum-range = Cada casilla vacía vale como poco 1 y como mucho { $side }, y eso solo deja { $room }.
why-clue-candidates = Cada candidato necesita otros que lo acompañen, y eso solo deja { $room }.
why-clue-bounds = Los candidatos más bajos y más altos de las demás casillas solo dejan { $room }.
