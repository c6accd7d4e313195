### This translation is model-made.

## Why a learner's move is not the one that an exercise asks for

verdict-other-technique = Hace falta otra: { $technique }.
verdict-unproven = Ningún paso lo demuestra por sí solo en este tablero, así que de momento sería adivinar.
verdict-repeats = Nada puede repetirse en { $unit }, y { $cell } ya lleva { $digit }.
verdict-repeats-in-cage = Nada puede repetirse en una jaula, y { $cell } ya lleva { $digit }.
verdict-wrong-sum = Con { $digit } en { $cell }, su jaula sumaría { $total }, y no { $sum }.
verdict-miscounted = Has dado con la casilla, pero las sumas no dan { $digit } para { $cell }. Vuelve a sumar las jaulas.
verdict-other-places = En { $unit } también cabe { $digit } en { $cells }.
verdict-other-digits = La casilla { $cell } también podría llevar { $digits }.
verdict-not-answer = En la solución, { $cell } no lleva { $digit }.
verdict-removes-answer = En la solución, { $cell } lleva { $digit }, así que ninguna técnica puede quitar ese candidato.
verdict-filled = La casilla { $cell } ya está llena. Elige una vacía.
verdict-no-candidate = Entre los candidatos de { $cell } no está { $digit }.
