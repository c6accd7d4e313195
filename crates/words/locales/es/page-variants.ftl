## A variant's game

variant-rules-offer = Lee las reglas de este sudoku
guide-killer = Cómo resolver un killer
guide-jigsaw = Cómo resolver un sudoku irregular
guide-diagonal = Cómo resolver un sudoku diagonal
cage-sum = { $count ->
        [one] { $sum } en una casilla:
       *[other] { $sum } en { $count } casillas:
    }
cage-impossible = ninguna combinación encaja con las cifras del tablero.
cage-many = hay demasiadas combinaciones para mostrarlas.

## A new game

chooser-variant = Tipo de sudoku
chooser-variant-level = { $level ->
        [1] Casilla a casilla
        [2] Pasos cortos
        [3] Los candidatos ayudan
        [4] Varias casillas a la vez
        [5] Razonamientos largos
       *[6] Exige tanteo
    }

## Your own puzzle

enter-unique-variant = Tiene una única solución. { $variant }. Nivel: { $level }.
enter-breach = No tiene solución: las cifras subrayadas incumplen una regla ({ $variant }).
enter-impossible-rule = No tiene solución: no hay cifras que cumplan la regla de { $place } ({ $variant }).
enter-none-variant = No tiene solución con estas reglas. Puede haber un error en una cifra inicial, una suma o una línea.

## What a cell belongs to, for screen readers

clue-none = Esta casilla no está en ninguna jaula, línea ni región adicional.
clue-region = región { $ordinal }
clue-diagonal = { $start ->
        [corner] diagonal descendente
       *[other] diagonal ascendente
    }
clue-extra-region = región sombreada { $ordinal }
clue-disjoint-group = lugar { $ordinal } de su caja
clue-even = casilla par
clue-odd = casilla impar
clue-killer = { $number ->
        [none] jaula { $ordinal }, sin suma, tamaño { $count }
       *[other] jaula { $ordinal }, suma { $number }, tamaño { $count }
    }
clue-thermo = { $position ->
        [1] termómetro { $ordinal }, bulbo, longitud { $count }
       *[other] termómetro { $ordinal }, casilla { $position } de { $count }
    }
clue-whisper = línea de susurros { $ordinal }, diferencia mínima { $number }, casilla { $position } de { $count }
clue-palindrome = palíndromo { $ordinal }, casilla { $position } de { $count }
clue-renban = línea renban { $ordinal }, casilla { $position } de { $count }
clue-region-sum = línea de sumas iguales { $ordinal }, casilla { $position } de { $count }
clue-circle = { $count ->
        [1] círculo de la flecha { $ordinal }
       *[other] óvalo de la flecha { $ordinal }, casilla { $position } de { $count }
    }
clue-arrow = flecha { $ordinal }, casilla { $position } de { $count }
clue-little-killer = diagonal de suma { $number }, casilla { $position } de { $count }
clue-difference = punto blanco con { $other }, diferencia { $number }
clue-ratio = punto negro con { $other }, razón { $number }
clue-sum = suma { $number } con { $other }
