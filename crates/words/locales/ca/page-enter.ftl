### This translation is model-made.

## Your own puzzle

enter-lead = Escriu les xifres inicials al tauler o enganxa un sudoku de qualsevol lloc.
enter-paste = Enganxa una línia, una graella, un enllaç, CSV o JSON
enter-file = O obre un fitxer
enter-play = Juga-hi
enter-check = Comprova
enter-watch = Mira com es resol
enter-clear = Buida el tauler
enter-checking = Comprovant…
enter-which = Quin
enter-numbered = Sudoku { $number } de { $count }
enter-place = fila { $row } columna { $column }
enter-unique = Té una única solució i { $clues } xifres inicials. Nivell: { $level }.
enter-clash = No té solució: { $digit } es repeteix a { $first } i a { $second }.
enter-none = { $count ->
        [0] No té solució. Encara no es repeteix cap xifra, però qualsevol manera d'omplir-lo trenca una regla, i hi deu haver més d'una xifra inicial errònia.
        [many] No té solució. Encara no es repeteix cap xifra, però qualsevol manera d'omplir-lo trenca una regla. Sense qualsevol de les xifres inicials subratllades es podria omplir.
       *[other] No té solució: qualsevol manera d'omplir-lo trenca una regla. Es podria omplir sense la xifra inicial de { $places }.
    }
enter-several = Té diverses solucions, així que hi falta alguna xifra inicial. Dues difereixen en les { $count } caselles marcades: { $place }, per exemple, pot ser { $first } o { $second }.
enter-fault = { $line ->
        [0] No es pot llegir el text: { $cause }
       *[other] No es pot llegir el text a la línia { $line }, caràcter { $column }: { $cause }
    }
enter-too-long = El text té més de { $most } caràcters. Enganxa'n només una part.

## Sharing

share-title = Comparteix aquest sudoku
share-link = Enllaç
share-progress = Amb les meves xifres i marques
share-copy = Copia l'enllaç
share-send = Envia
share-copied = S'ha copiat l'enllaç.
share-by-hand = L'enllaç està seleccionat. Copia'l des d'allà.
