### This translation is model-made.

## The names of the variants

variant-classic = Clásico
variant-jigsaw = Irregular
variant-diagonal = Diagonal
variant-windoku = Windoku
variant-extra-region = Regiones extra
variant-disjoint-groups = Grupos disjuntos
variant-anti-knight = Anticaballo
variant-anti-king = Antirrey
variant-even-odd = Par e impar
variant-killer = Killer
variant-thermo = Termómetros
variant-kropki = Kropki
variant-xv = XV
variant-non-consecutive = No consecutivo
variant-negative-ratio = Sin dobles
variant-negative-xv = XV negativo
variant-negative-kropki = Kropki negativo
variant-whisper = Susurros
variant-palindrome = Palíndromos
variant-arrow = Flechas
variant-renban = Renban
variant-little-killer = Pequeño killer
variant-region-sum = Sumas por región
