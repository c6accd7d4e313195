### This translation is model-made.

## Levels

level-1 = Principiant
level-2 = Fàcil
level-3 = Mitjà
level-4 = Difícil
level-5 = Expert
level-6 = Mestre

## Styles of symbols

symbols-numbers = Números
symbols-letters = Lletres
symbols-colours = Colors
symbols-figures = Figures

## Places

unit-row = fila { $number }
unit-column = columna { $number }
unit-box = caixa { $number }

## The rules

rules-title = Les regles
rules-goal = Omple cada casella buida amb un dels { $side } símbols.
rules-row = Cada fila conté cada símbol una sola vegada.
rules-column = Cada columna conté cada símbol una sola vegada.
rules-box = Cada caixa de { $height } per { $width } caselles conté cada símbol una sola vegada.
rules-givens = Les xifres inicials no es poden canviar, i hi ha una única solució.
