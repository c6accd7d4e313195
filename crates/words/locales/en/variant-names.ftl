## The names of the variants

variant-classic = Classic
variant-jigsaw = Jigsaw
variant-diagonal = Diagonal
variant-windoku = Windoku
variant-extra-region = Extra regions
variant-disjoint-groups = Disjoint groups
variant-anti-knight = Anti-knight
variant-anti-king = Anti-king
variant-even-odd = Even-odd
variant-killer = Killer
variant-thermo = Thermo
variant-kropki = Kropki
variant-xv = XV
variant-non-consecutive = Non-consecutive
variant-negative-ratio = No doubles
variant-negative-xv = Negative XV
variant-negative-kropki = Negative kropki
variant-whisper = Whispers
variant-palindrome = Palindromes
variant-arrow = Arrows
variant-renban = Renban
variant-little-killer = Little killer
variant-region-sum = Region sums
