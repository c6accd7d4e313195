### This translation is model-made.

## What $each and $same stand for in the sentences below

stated-each-digit =
    { $side ->
        [11] cada xifra de l’1 a l’11
       *[other] cada xifra de l’1 al { $side }
    }
stated-each-symbol = cada símbol
stated-same =
    { $noun ->
        [digit] la mateixa xifra
       *[symbol] el mateix símbol
    }

## Units and peers

stated-boxes = Omple el tauler de manera que cada fila, columna i caixa contingui { $each } una sola vegada.
stated-regions = Omple el tauler de manera que cada fila, columna i regió de vora gruixuda contingui { $each } una sola vegada.
stated-diagonals = Cadascuna de les dues diagonals principals també conté { $each } una sola vegada.
stated-falling-diagonal = La diagonal que baixa des de la cantonada superior esquerra també conté { $each } una sola vegada.
stated-rising-diagonal = La diagonal que puja des de la cantonada inferior esquerra també conté { $each } una sola vegada.
stated-shaded-region = La regió ombrejada també conté { $each } una sola vegada.
stated-shaded-regions = Cada regió ombrejada també conté { $each } una sola vegada.
stated-disjoint-groups = Les caselles que ocupen la mateixa posició a les seves caixes no contenen mai { $same }.
stated-anti-knight = Les caselles separades per un salt de cavall d’escacs no contenen mai { $same }.
stated-anti-king = Les caselles que es toquen, encara que sigui per una cantonada, no contenen mai { $same }.
stated-even = Una casella amb un quadrat gris conté una xifra parella.
stated-odd = Una casella amb un disc gris conté una xifra senar.

## Cages

stated-cages = Les xifres d’una gàbia de traç discontinu sumen el número de la seva cantonada i no es repeteixen.
stated-cages-some-sums = Les xifres d’una gàbia de traç discontinu no es repeteixen, i sumen el número de la seva cantonada si en té.
stated-cages-no-sums = Una gàbia de traç discontinu no conté mai dues vegades { $same }.
stated-cages-partial = Algunes caselles no són a cap gàbia.

## Marks between two cells

stated-white-dots = Les xifres separades per un punt blanc difereixen en 1.
stated-white-dots-numbered = Les xifres separades per un punt blanc difereixen en el número del punt, o en 1 si no en té.
stated-black-dots = De dues xifres separades per un punt negre, una és el doble de l’altra.
stated-black-dots-numbered = De dues xifres separades per un punt negre, una és l’altra multiplicada pel número del punt, o per 2 si no en té.
stated-dots-partial = Pot ser que no hi siguin tots els punts possibles.
stated-x = Les xifres separades per una X sumen 10.
stated-v = Les xifres separades per una V sumen 5.
stated-xv-partial = Pot ser que no hi siguin totes les X i V possibles.
stated-non-consecutive = Les xifres de dues caselles que comparteixen un costat no difereixen mai en 1.
stated-non-consecutive-marked = Les xifres que comparteixen un costat sense punt no difereixen mai en 1.
stated-negative-ratio = De les xifres de dues caselles que comparteixen un costat, cap no és el doble de l’altra.
stated-negative-ratio-marked = De dues xifres que comparteixen un costat sense punt, cap no és el doble de l’altra.
stated-negative-xv = Les xifres de dues caselles que comparteixen un costat no sumen mai 5 ni 10.
stated-negative-xv-marked = Les xifres que comparteixen un costat sense X ni V no sumen mai 5 ni 10.

## Lines. Each is named by its colour and by its stroke, so every picture must keep to both.

stated-thermo = Les xifres creixen al llarg d’un termòmetre gris, des del bulb rodó fins a la punta.
stated-whisper = Les xifres contigües d’una línia verda discontínua difereixen almenys en { $gap }.
stated-whisper-numbered = Les xifres contigües d’una línia verda discontínua difereixen almenys en el número de la línia, o almenys en { $gap } si no en té.
stated-palindrome = Una línia grisa llisa es llegeix igual des dels dos extrems.
stated-renban = Una línia lila doble conté xifres consecutives, en qualsevol ordre i sense repetir-ne cap.
stated-region-sum = Les vores gruixudes tallen una línia blava de punts en trams que sumen el mateix.

## Arrows

stated-arrow = Les xifres d’una fletxa sumen la xifra del seu cercle, i es poden repetir si les altres regles ho permeten.
stated-arrow-pills = Les xifres d’una fletxa sumen el número del seu cercle o oval, i es poden repetir si les altres regles ho permeten. Un oval es llegeix d’esquerra a dreta, o de dalt a baix.
stated-little-killer = Un número fora del tauler és la suma de la diagonal que assenyala, on les xifres es poden repetir si les altres regles ho permeten.
