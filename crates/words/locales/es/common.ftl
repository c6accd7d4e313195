### This translation is model-made.

## Levels

level-1 = Principiante
level-2 = Fácil
level-3 = Medio
level-4 = Difícil
level-5 = Experto
level-6 = Maestro

## Styles of symbols

symbols-numbers = Números
symbols-letters = Letras
symbols-colours = Colores
symbols-figures = Figuras

## Places

unit-row = fila { $number }
unit-column = columna { $number }
unit-box = caja { $number }

## The rules

rules-title = Las reglas
rules-goal = Rellena cada casilla vacía con uno de los { $side } símbolos.
rules-row = Cada fila contiene cada símbolo una sola vez.
rules-column = Cada columna contiene cada símbolo una sola vez.
rules-box = Cada caja de { $height } por { $width } casillas contiene cada símbolo una sola vez.
rules-givens = Las cifras iniciales no se pueden cambiar, y hay una única solución.
