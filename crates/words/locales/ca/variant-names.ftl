### This translation is model-made.

## The names of the variants

variant-classic = Clàssic
variant-jigsaw = Irregular
variant-diagonal = Diagonal
variant-windoku = Windoku
variant-extra-region = Regions extra
variant-disjoint-groups = Grups disjunts
variant-anti-knight = Anticavall
variant-anti-king = Antirei
variant-even-odd = Parell i senar
variant-killer = Killer
variant-thermo = Termòmetres
variant-kropki = Kropki
variant-xv = XV
variant-non-consecutive = No consecutiu
variant-negative-ratio = Sense dobles
variant-negative-xv = XV negatiu
variant-negative-kropki = Kropki negatiu
variant-whisper = Xiuxiuejos
variant-palindrome = Palíndroms
variant-arrow = Fletxes
variant-renban = Renban
variant-little-killer = Petit killer
variant-region-sum = Sumes per regió
