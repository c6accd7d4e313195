### This translation is model-made.

## Pieces

step-cell = f{ $row }c{ $column }
step-unit = la { $unit }
step-numeral = { $value ->
        [1] l'{ $value }
        [11] l'{ $value }
       *[other] el { $value }
    }
step-and = { $most } i { $last }
step-or = { $most } o { $last }
step-is = { $count ->
        [one] { $cells } és { $value }
       *[other] una de { $cells } és { $value }
    }
step-is-not = { $count ->
        [one] { $cells } no és { $value }
       *[other] cap de { $cells } no és { $value }
    }
step-removal = { $digits } de { $cells }
step-sees-all = { $count ->
        [2] Una casella que comparteixi { $shared } amb totes dues no pot ser { $value }.
       *[other] Una casella que comparteixi { $shared } amb cadascuna no pot ser { $value }.
    }

## Where to look

look-full-house = Mira { $units }: només hi queda una casella buida.
look-hidden-single = Mira { $units }: on pot anar { $digit }?
look-naked-single = Mira { $units }: a una de les caselles només li queda una opció.
look-places = Mira on pot anar { $digit } a { $units }.
look-naked-set = Busca a { $units } un grup de { $count } caselles que només tinguin { $count } candidats en total.
look-hidden-set = Busca a { $units } un grup de { $count } candidats que només càpiguen en { $count } caselles.
look-candidates = Mira les caselles on cap { $digits }, a { $units }.
look-bug = Mira { $units }: té l'única casella amb tres candidats.
look-chain = Segueix què passa si { $statement }.
look-trial = Prova { $digit } a { $cell } i continua fins que alguna cosa falli.

## What follows

so-place = Per tant, { $cell } (fila { $row }, columna { $column }) és { $value }.
so-remove = Per tant, treu { $removals }.

## Singles

why-full-house = A { $unit } només queda una casella buida, i només hi falta { $digit }.
why-hidden-single = A { $unit }, { $digit } només cap en una casella.
why-hidden-blocker = { $unit } (a { $cell })
why-hidden-blocked = Ja és a { $blockers }, i això descarta les altres caselles buides.
why-hidden-removed = Ja no és candidat a { $removed }.
why-hidden-both = Ja no és candidat a { $removed }, i ja és a { $blockers }, cosa que descarta la resta.
why-naked-single = A { $cell } només hi cap { $digit }.
why-naked-blocked = Entre la seva fila, columna i caixa ja tenen { $digits }.
why-naked-removed = { $count ->
        [one] El candidat { $symbols } s'ha tret abans.
       *[other] Els candidats { $symbols } s'han tret abans.
    }

## Intersections, subsets and fish

why-locked = A { $base }, { $digit } només pot anar a { $cells }. Aquestes caselles també són a { $cover }, així que no cap a la resta de { $cover }.
why-naked-set = A { $unit }, les { $count } caselles { $cells } només admeten { $digits }. Necessiten tots aquests valors, així que no en queda cap per a les altres caselles de { $unit }.
why-hidden-set = A { $unit }, { $digits } només poden anar a { $cells }. Omplen aquestes { $count } caselles, així que no hi cap res més.
why-fish = A { $bases }, { $digit } només pot anar a { $covers }.
why-fish-lines = Cadascuna d'aquestes línies necessita aquest valor una vegada, així que entre elles l'esgoten a { $all-covers }, i allà no pot anar a cap altra casella.
why-finned-fish = A { $bases }, { $digit } només pot anar a { $covers }, tret de l'aleta ({ $fins }).
why-finned-fish-cases = Si va a l'aleta, no pot anar a la resta de { $box }. Si no, aquestes línies esgoten aquest valor a { $all-covers }, i allà no pot anar a cap altra casella. Una casella que el perdi en tots dos casos no pot ser { $value }.

## Wings

why-wing-pivot = La casella { $cell } és { $values }.
why-wing-case = Si és { $value }, llavors { $cell } ha de ser { $forced }.
why-wing-end = En qualsevol cas, { $cells } és { $value }.

## Uniqueness

why-rectangle = Si el rectangle { $cells } només tingués { $digits }, es podrien intercanviar i el sudoku tindria dues solucions.
why-rectangle-avoidable = Això també val per a les cantonades ja plenes, perquè cap no era una xifra inicial.
why-rectangle-corner = Tres cantonades no admeten res més, així que { $cell } ha de ser diferent.
why-rectangle-digit = L'única sortida és que { $cells } sigui { $value }.
why-rectangle-subset = L'única sortida és que { $cells } sigui { $values }. Juntament amb { $helpers }, això esgota { $digits } a { $unit }.
why-rectangle-side = Dues cantonades no admeten res més, i a { $unit }, { $digit } ha d'anar a una de les altres dues. La cantonada que queda no pot ser { $lost }.
why-rectangle-diagonal = Dues cantonades oposades no admeten res més, i a { $units }, { $digit } només pot anar al rectangle. Si anés a una de les altres dues cantonades, aniria a totes dues, i el rectangle només tindria aquests dos.
why-rectangle-hidden = A { $units }, { $digit } només pot anar al rectangle. Si { $cell } fos { $lost }, les dues cantonades veïnes serien { $value }, i l'oposada, que no té cap altre candidat, seria { $lost }.
why-bug = Sense { $digit } a { $cell }, cada casella buida tindria dos candidats, i cada candidat dos llocs a la seva fila, columna i caixa. Un tauler així no té solució o en té diverses, però aquest sudoku en té exactament una.

## Colouring

why-colours = On { $digit } només té dos llocs en una { $unit-kinds }, exactament un és el correcte, així que pinta'ls de colors oposats.
why-colours-pair = El color { $first } va a { $first-cells }, i l'oposat, el color { $second }, a { $second-cells }.
why-colours-trap = Un dels dos colors és el correcte, així que una casella que comparteixi { $shared } amb cada color no pot ser { $value }.
why-colours-wrap = Però { $cells } tenen el mateix color i comparteixen { $shared }, així que el color { $b } és fals a tot arreu.
why-colours-bridge = Els colors { $b } i { $d } no poden ser correctes alhora, perquè { $cells } comparteixen { $shared }. Llavors { $a } o { $c } és correcte, i una casella que comparteixi { $shared } amb cadascun d'aquests colors no pot ser { $value }.
why-colours-both = O { $c } o { $d } és correcte, i el color { $b } xoca amb tots dos ({ $first }; { $second }), així que és fals a tot arreu.

## Chains

why-chain-start = Suposa que { $statement }.
why-chain-cell = { $statement } (l'únic altre candidat que té)
why-chain-unit = { $statement } (no queda cap altre lloc a { $unit })
why-chain-link = Llavors { $cause }, així que { $effect }.
why-chain-last = Llavors { $cause }.
why-chain-either = És a dir, o { $first }, o { $last }, o totes dues coses.
why-chain-clash = Un candidat que xoqui amb totes dues opcions és impossible.
why-chain-proven = Això contradiu el que suposàvem.
why-loop = Hem tornat al principi, així que el cicle es compleix tal com és o amb totes les afirmacions invertides.
why-loop-pair = { $first } o { $last }
why-loop-pairs = En tots dos casos, { $pairs }.
why-remote-pairs = Les caselles { $cells } només admeten { $digits }, i cadascuna comparteix { $shared } amb la següent, així que tots dos s'alternen.
why-remote-pairs-ends = Els extrems, { $ends }, en tenen un cadascun, i una casella que comparteixi { $shared } amb tots dos no n'admet cap.

## Almost locked sets

why-sue-de-coq = Les caselles { $core } són alhora a { $line } i a { $box }. Si hi afegeixes { $along } de { $line } i { $inside } de { $box }, hi ha just els candidats necessaris per omplir-les totes.
why-sue-de-coq-end = Així que esgoten { $line-digits } a { $line }, i { $box-digits } a { $box }.
why-sets = Cadascun d'aquests grups té un candidat més que caselles, així que només pot prescindir d'un: { $sets }.
why-sets-set = { $name } és { $cells } (candidats { $symbols })
why-sets-joint = Els grups { $first } i { $second } no poden tenir tots dos { $digit }, que es repetiria a { $unit }.
why-sets-pair = El que se'n quedi sense ha de contenir { $digits }.
why-sets-wing = El grup { $b } necessita almenys un d'aquests dos, així que { $a } o { $c } es queda sense el seu i ha de contenir { $digits }.
why-sets-clash = Un candidat que xoqui amb tots els seus llocs de tots dos grups és impossible.
why-sets-double = Cada grup es queda sense un d'aquests dos, així que necessita tots els altres candidats, i cadascun dels dos es fa servir en un grup. Un candidat que ho impedeixi és impossible.

## Trial

why-trial-then = Llavors, per ordre: { $consequences }.
why-trial-cell = { $statement } (l'únic candidat que té)
why-trial-unit = { $statement } (l'únic lloc que té a { $unit })
why-trial-pattern = treu { $removals } ({ $technique }: { $symbols } a { $unit })
why-trial-inner = { $statement } (per un altre tempteig)
why-trial-no-candidate = Però ara { $cell } es queda sense candidats, i això és impossible.
why-trial-no-place = Però ara { $digit } es queda sense lloc a { $unit }, i això és impossible.

## Hints that are not steps

look-wrong-entry = Hi ha un error a { $unit }.
why-wrong-entry = La casella { $cell } (fila { $row }, columna { $column }) no és { $value }: així el sudoku no té solució.
so-wrong-entry = Esborra { $cell }.
look-wrongly-removed = Falta un candidat a { $unit }.
why-wrongly-removed = La casella { $cell } (fila { $row }, columna { $column }) encara pot ser { $value }: sense aquest candidat el sudoku no té solució.
so-wrongly-removed = Torna a posar el candidat { $symbol } a { $cell }.
why-stuck = Cap de les tècniques triades no serveix aquí.
why-solved = El sudoku està resolt.
why-several = La lògica no pot triar entre aquestes dues solucions: { $cell } és { $first } a la primera i { $second } a la segona.

## What cells can share

step-kind-row = fila
step-kind-column = columna
step-kind-box = caixa
step-kind-jigsaw = regió
step-kind-diagonal = diagonal
step-kind-windoku = finestra
step-kind-extra-region = regió extra
step-kind-disjoint-groups = posició a la caixa
step-kind-killer = gàbia
step-kind-renban = línia renban
step-kind-anti-knight = salt de cavall
step-kind-anti-king = cantonada

## The units and clues of variants. A unit's name is feminine where that matters, so no article contracts.

step-region = la regió { $number }
step-falling-diagonal = la diagonal descendent
step-rising-diagonal = la diagonal ascendent
step-in = a
step-on = a
step-opening-in = A
step-opening-on = A
step-window = la finestra { $number }
step-extra-region = la regió extra { $number }
step-disjoint-group = la posició { $number } de les caixes
step-clue-cage = la gàbia de suma { $number } de { $first }
step-clue-sumless-cage = la gàbia de { $first }
step-clue-even = la marca de parell de { $first }
step-clue-odd = la marca de senar de { $first }
step-clue-thermo = el termòmetre de { $first } a { $last }
step-clue-white-dot = el punt blanc entre { $first } i { $last }
step-clue-black-dot = el punt negre entre { $first } i { $last }
step-clue-x = la X entre { $first } i { $last }
step-clue-v = la V entre { $first } i { $last }
step-clue-non-consecutive = la regla que { $first } i { $last } no són consecutives
step-clue-negative-ratio = la regla contra els dobles a { $first } i { $last }
step-clue-negative-xv = la regla contra les sumes 5 i 10 a { $first } i { $last }
step-clue-whisper = la línia de xiuxiuejos que comença a { $first }
step-clue-palindrome = el palíndrom de { $first } a { $last }
step-clue-arrow = la fletxa de { $first } a { $last }
step-clue-renban = la línia renban que comença a { $first }
step-clue-little-killer = la diagonal de suma { $number } que comença a { $first }
step-clue-region-sum = la línia de sumes per regió que comença a { $first }

## Where to look in a variant

look-cage = Mira { $clue }: què pot anar a les caselles buides?
look-cage-confined = Mira on hi ha lloc per posar { $digits } a { $unit }, i les combinacions de { $clue }.
look-cage-and-peers = Mira les combinacions de { $clue } i les caselles del voltant.
look-rule-of-45 = Suma les gàbies de { $units } i compara-ho amb el que sumen totes les seves caselles.
look-leftovers = Compara { $units } amb { $others }: quines caselles no comparteixen?
look-clue = Mira { $clue }: què permet?

## Singles and patterns in a variant

why-hidden-peers = { $cell } (també per { $kinds })
why-naked-peers = Les caselles amb què comparteix { $shared } ja tenen { $digits }.
why-common-peer = A { $unit }, { $digit } només pot anar a { $cells }.
why-fish-units = Aquest valor ha d'anar una vegada a { $bases }, que no en comparteixen cap lloc. Així que entre elles l'esgoten a { $all-covers }, i allà no pot anar a cap altra casella.
why-trial-clue-place = { $statement } (mira { $clue })
why-trial-clue-remove = treu { $removals } (mira { $clue })
why-trial-broken = Però ara no queden xifres que compleixin { $clue }, i això és impossible.

## What a clue leaves. $room is a list of step-room, and $options of step-options.

step-room = { $values } per a { $cells }
step-options = { $cell } només pot ser { $values }
why-known = Aquí { $facts }.
why-room = Això només deixa { $room }.
why-required = { $count ->
        [one] Només cap a { $cells }.
       *[other] Ha d'anar a { $cells }.
    }
why-ways = Les maneres d'aconseguir-ho amb els candidats només deixen { $room }.
why-ways-required = Totes les maneres d'aconseguir-ho amb els candidats fan servir { $digit }.
why-ways-differ = Cal aconseguir-ho amb xifres diferents a les caselles que comparteixen { $shared }.

## Cages. $sets is a list such as "6+9 or 7+8".

why-cage = { $count ->
        [one] La gàbia de { $first } és una sola casella de suma { $sum }.
       *[other] Les { $count } caselles de la gàbia de { $first } sumen { $sum }.
    }
why-sum-rest = Com que { $facts }, queda { $equation }.
why-cage-single = En una gàbia no es repeteix cap xifra, així que l'única combinació és { $sets }.
why-cage-sets = { $count ->
        [one] L'única combinació que permeten els candidats és { $sets }.
       *[other] Els candidats només permeten les combinacions { $sets }.
    }
why-cage-partners = Cada candidat necessita el seu complement a l'altra casella, i això només deixa { $room }.
why-cage-no-other = A la gàbia no hi cap cap altra xifra.
why-cage-least = Els candidats més baixos de { $others } sumen { $total }, així que { $cell } és com a màxim { $bound }.
why-cage-most = Els candidats més alts de { $others } sumen { $total }, així que { $cell } és com a mínim { $bound }.
why-cage-required = { $count ->
        [one] Així que la gàbia ha de contenir { $digit }.
       *[other] Totes porten { $digit }, així que la gàbia conté aquesta xifra.
    }
why-cage-layout = Es col·loquin com es col·loquin aquestes xifres sobre els candidats, només queda { $room }.
why-cage-confined = A { $unit }, només { $cells } admeten { $digits }, i totes aquestes caselles són a la gàbia, així que la gàbia ha de contenir { $digits }.
why-cage-left = Això descarta { $ruled-out }, i deixa { $sets }.
step-cage-holds = les caselles buides de { $clue } porten { $sets }
why-cage-conflict = Però { $facts }. Cada casella d'allà comparteix { $shared } amb totes les caselles buides de la primera gàbia, així que la seva combinació els ha de deixar alguna opció.
why-cage-pair = Segons els candidats, { $facts }. Dues qualssevol d'aquestes caselles comparteixen { $shared }, així que cap xifra no s'hi repeteix.
why-killer-pair = Cadascuna necessita { $either }, així que entre elles esgoten totes dues xifres. Una casella que comparteixi { $shared } amb tots els llocs que hi té una de les dues no la pot tenir.
why-merged-cages = De dues combinacions compatibles qualssevol, una porta { $digit }.

## The rule of 45

why-45-total = Les xifres de { $units } sumen { $total }.
step-45-cage = { $sum } a { $first }
why-45-cages = { $count ->
        [one] Pren la gàbia de { $cages }.
       *[other] Aquestes gàbies sumen { $total }: { $cages }.
    }
why-45-innies = Això no cobreix { $innies }, així que { $equation }.
why-45-outies = Això cobreix totes aquestes caselles i a més { $outies }, així que { $equation }.
why-45-both = Això no cobreix { $innies } però sobresurt per { $outies }, així que { $equation }.

## Leftovers

why-leftovers = Cada xifra apareix tantes vegades a { $units } com a { $others }. Si treus les caselles que comparteixen, el que sobra del primer grup ({ $own }) té les mateixes xifres que el que sobra del segon ({ $other }).
why-implied-unit = Cada xifra apareix una vegada més a { $units } que a { $others }. Si treus aquestes, les caselles que sobren ({ $own }) tenen cada xifra una vegada, com una finestra.
why-leftovers-required = Així que encara falta { $digit } a { $own }.

## Lines, dots and marks

why-clue-sumless-cage = A la gàbia de { $first } no es repeteix cap xifra.
why-clue-even = El quadrat de { $first } marca una xifra parella.
why-clue-odd = El disc de { $first } marca una xifra senar.
why-clue-thermo = Les xifres creixen al llarg de les { $count } caselles del termòmetre, des del bulb a { $first } fins a { $last }.
why-clue-white-dot = El punt blanc indica que { $first } i { $last } difereixen en { $number }.
why-clue-black-dot = El punt negre indica que, de { $first } i { $last }, una és l'altra multiplicada per { $number }.
why-clue-x = La X indica que { $first } i { $last } sumen 10.
why-clue-v = La V indica que { $first } i { $last } sumen 5.
why-clue-non-consecutive = Les caselles veïnes { $first } i { $last } no poden ser iguals ni diferir en 1.
why-clue-negative-ratio = Entre { $first } i { $last } no hi ha cap punt, així que cap no és igual a l'altra ni n'és el doble.
why-clue-negative-xv = Entre { $first } i { $last } no hi ha X ni V, així que són dues xifres diferents que no sumen 5 ni 10.
why-clue-whisper = A la línia de xiuxiuejos { $line }, cada xifra difereix de la següent almenys en { $number }.
why-clue-palindrome = El palíndrom { $line } es llegeix igual des dels dos extrems.
why-clue-arrow = Una fletxa suma el que diu el seu cercle: { $line }.
why-clue-renban = La línia renban { $line } conté { $count } xifres consecutives, en qualsevol ordre.
why-clue-little-killer = El número de fora del tauler és la suma de la seva diagonal: { $line }.
why-clue-region-sum = Les vores gruixudes tallen la línia { $line } en trams que sumen el mateix.
why-clue-range = Hi hagi el que hi hagi a les caselles buides, això només deixa { $room }.
why-clue-sum-range = Cada casella buida val com a mínim 1 i com a màxim { $side }, i això només deixa { $room }.
why-clue-candidates = Cada candidat en necessita d'altres que l'acompanyin, i això només deixa { $room }.
why-clue-bounds = Els candidats més baixos i més alts de les altres caselles només deixen { $room }.
