### This translation is model-made.

## What is drawn on a grid, for text that cannot draw it

listed-cage = Gàbia de { $number }: { $cells }
listed-sumless-cage = Gàbia sense suma: { $cells }
listed-extra-region = Regió ombrejada: { $cells }
listed-even = Quadrats grisos: { $cells }
listed-odd = Discos grisos: { $cells }
listed-thermo = Termòmetre, des del bulb: { $cells }
listed-white-dot = Punt blanc, diferència { $number }: { $cells }
listed-black-dot = Punt negre, raó { $number }: { $cells }
listed-x = X: { $cells }
listed-v = V: { $cells }
listed-whisper = Línia verda, diferència mínima { $number }: { $cells }
listed-palindrome = Línia grisa llisa: { $cells }
listed-renban = Línia lila: { $cells }
listed-region-sum = Línia blava: { $cells }
listed-arrow = Fletxa des de { $circle }: { $cells }
listed-little-killer = Diagonal de suma { $number }: { $cells }
