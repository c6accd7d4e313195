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
        [2] Una casella que comparteixi fila, columna o caixa amb totes dues no pot ser { $value }.
       *[other] Una casella que comparteixi fila, columna o caixa amb cadascuna no pot ser { $value }.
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

why-colours = On { $digit } només té dos llocs en una fila, columna o caixa, exactament un és el correcte, així que pinta'ls de colors oposats.
why-colours-pair = El color { $first } va a { $first-cells }, i l'oposat, el color { $second }, a { $second-cells }.
why-colours-trap = Un dels dos colors és el correcte, així que una casella que comparteixi fila, columna o caixa amb cada color no pot ser { $value }.
why-colours-wrap = Però { $cells } tenen el mateix color i comparteixen fila, columna o caixa, així que el color { $b } és fals a tot arreu.
why-colours-bridge = Els colors { $b } i { $d } no poden ser correctes alhora, perquè { $cells } comparteixen fila, columna o caixa. Llavors { $a } o { $c } és correcte, i una casella que comparteixi fila, columna o caixa amb cadascun d'aquests colors no pot ser { $value }.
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
why-remote-pairs = Les caselles { $cells } només admeten { $digits }, i cadascuna comparteix fila, columna o caixa amb la següent, així que tots dos s'alternen.
why-remote-pairs-ends = Els extrems, { $ends }, en tenen un cadascun, i una casella que comparteixi fila, columna o caixa amb tots dos no n'admet cap.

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
