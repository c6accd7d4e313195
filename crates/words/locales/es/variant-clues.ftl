### This translation is model-made.

## What is drawn on a grid, for text that cannot draw it

listed-cage = Jaula de { $number }: { $cells }
listed-sumless-cage = Jaula sin suma: { $cells }
listed-extra-region = Región sombreada: { $cells }
listed-even = Cuadrados grises: { $cells }
listed-odd = Discos grises: { $cells }
listed-thermo = Termómetro, desde el bulbo: { $cells }
listed-white-dot = Punto blanco, diferencia { $number }: { $cells }
listed-black-dot = Punto negro, razón { $number }: { $cells }
listed-x = X: { $cells }
listed-v = V: { $cells }
listed-whisper = Línea verde, diferencia mínima { $number }: { $cells }
listed-palindrome = Línea gris lisa: { $cells }
listed-renban = Línea morada: { $cells }
listed-region-sum = Línea azul: { $cells }
listed-arrow = Flecha desde { $circle }: { $cells }
listed-little-killer = Diagonal de suma { $number }: { $cells }
