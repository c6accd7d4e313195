## A variant's game

variant-rules-offer = Llegeix les regles d'aquest sudoku
guide-killer = Com es resol un killer
guide-jigsaw = Com es resol un sudoku irregular
guide-diagonal = Com es resol un sudoku diagonal
cage-sum = { $count ->
        [one] { $sum } en una casella:
       *[other] { $sum } en { $count } caselles:
    }
cage-impossible = cap combinació no encaixa amb les xifres del tauler.
cage-many = hi ha massa combinacions per mostrar-les.

## A new game

chooser-variant = Tipus de sudoku
chooser-variant-level = { $level ->
        [1] Casella a casella
        [2] Passos curts
        [3] Els candidats ajuden
        [4] Diverses caselles alhora
        [5] Raonaments llargs
       *[6] Demana tempteig
    }

## Your own puzzle

enter-unique-variant = Té una única solució. { $variant }. Nivell: { $level }.
enter-breach = No té solució: les xifres subratllades incompleixen una regla ({ $variant }).
enter-impossible-rule = No té solució: no hi ha xifres que compleixin la regla de { $place } ({ $variant }).
enter-none-variant = No té solució amb aquestes regles. Hi pot haver un error en una xifra inicial, una suma o una línia.

## What a cell belongs to, for screen readers

clue-none = Aquesta casella no és en cap gàbia, línia ni regió addicional.
clue-region = regió { $ordinal }
clue-diagonal = { $start ->
        [corner] diagonal descendent
       *[other] diagonal ascendent
    }
clue-extra-region = regió ombrejada { $ordinal }
clue-disjoint-group = lloc { $ordinal } de la seva caixa
clue-even = casella parella
clue-odd = casella senar
clue-killer = { $number ->
        [none] gàbia { $ordinal }, sense suma, mida { $count }
       *[other] gàbia { $ordinal }, suma { $number }, mida { $count }
    }
clue-thermo = { $position ->
        [1] termòmetre { $ordinal }, bulb, llargada { $count }
       *[other] termòmetre { $ordinal }, casella { $position } de { $count }
    }
clue-whisper = línia de xiuxiuejos { $ordinal }, diferència mínima { $number }, casella { $position } de { $count }
clue-palindrome = palíndrom { $ordinal }, casella { $position } de { $count }
clue-renban = línia renban { $ordinal }, casella { $position } de { $count }
clue-region-sum = línia de sumes iguals { $ordinal }, casella { $position } de { $count }
clue-circle = { $count ->
        [1] cercle de la fletxa { $ordinal }
       *[other] oval de la fletxa { $ordinal }, casella { $position } de { $count }
    }
clue-arrow = fletxa { $ordinal }, casella { $position } de { $count }
clue-little-killer = diagonal de suma { $number }, casella { $position } de { $count }
clue-difference = punt blanc amb { $other }, diferència { $number }
clue-ratio = punt negre amb { $other }, raó { $number }
clue-sum = suma { $number } amb { $other }
