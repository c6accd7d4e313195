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
        [2] Una casilla que comparta fila, columna o caja con ambas no puede ser { $value }.
       *[other] Una casilla que comparta fila, columna o caja con cada una de ellas no puede ser { $value }.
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

why-colours = Donde { $digit } solo tiene dos sitios en una fila, columna o caja, exactamente uno es el correcto, así que píntalos de colores opuestos.
why-colours-pair = El color { $first } va en { $first-cells }, y su opuesto, el color { $second }, en { $second-cells }.
why-colours-trap = Uno de los dos colores es el correcto, así que una casilla que comparta fila, columna o caja con cada color no puede ser { $value }.
why-colours-wrap = Pero { $cells } tienen el mismo color y comparten fila, columna o caja, así que el color { $b } es falso en todas partes.
why-colours-bridge = Los colores { $b } y { $d } no pueden ser correctos a la vez, porque { $cells } comparten fila, columna o caja. Entonces { $a } o { $c } es correcto, y una casilla que comparta fila, columna o caja con cada uno de esos colores no puede ser { $value }.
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
why-remote-pairs = Las casillas { $cells } solo admiten { $digits }, y cada una comparte fila, columna o caja con la siguiente, así que los dos se alternan.
why-remote-pairs-ends = Los extremos, { $ends }, tienen uno cada uno, y una casilla que comparta fila, columna o caja con ambos no admite ninguno.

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
