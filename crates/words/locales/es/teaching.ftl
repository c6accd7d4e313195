### This translation is model-made.

teach-missing = En { $unit } solo quedan { $count } casillas vacías, y faltan { $digits }.
teach-fits = { $count ->
        [one] Pero { $digit } solo cabe en { $cells }.
       *[other] Hay sitio para { $digit } en { $cells }.
    }
teach-suppose = La casilla { $cell } solo puede ser { $values }. Prueba { $digit } y mira qué pasaría.
teach-then = Entonces { $consequence }.
teach-refuted = Por tanto, { $cell } no es { $value }, y tiene que ser { $other }.
