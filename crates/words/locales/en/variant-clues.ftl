## What is drawn on a grid, for text that cannot draw it

listed-cage = Cage of { $number }: { $cells }
listed-sumless-cage = Cage with no sum: { $cells }
listed-extra-region = Shaded region: { $cells }
listed-even = Grey squares: { $cells }
listed-odd = Grey discs: { $cells }
listed-thermo = Thermometer, from its bulb: { $cells }
listed-white-dot = White dot, difference { $number }: { $cells }
listed-black-dot = Black dot, ratio { $number }: { $cells }
listed-x = X: { $cells }
listed-v = V: { $cells }
listed-whisper = Green line, least difference { $number }: { $cells }
listed-palindrome = Plain grey line: { $cells }
listed-renban = Purple line: { $cells }
listed-region-sum = Blue line: { $cells }
listed-arrow = Arrow from { $circle }: { $cells }
listed-little-killer = Diagonal with the sum { $number }: { $cells }
