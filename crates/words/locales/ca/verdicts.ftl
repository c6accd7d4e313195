### This translation is model-made.

## Why a learner's move is not the one that an exercise asks for

verdict-other-technique = En cal una altra: { $technique }.
verdict-unproven = Cap pas no ho demostra tot sol en aquest tauler, així que de moment seria endevinar.
verdict-repeats = Res no es pot repetir a { $unit }, i { $cell } ja té { $digit }.
verdict-repeats-in-cage = Res no es pot repetir en una gàbia, i { $cell } ja té { $digit }.
verdict-wrong-sum = Amb { $digit } a { $cell }, la seva gàbia sumaria { $total }, i no { $sum }.
verdict-miscounted = Has trobat la casella, però les sumes no donen { $digit } per a { $cell }. Torna a sumar les gàbies.
verdict-other-places = A { $unit } també hi cap { $digit } a { $cells }.
verdict-other-digits = La casella { $cell } també podria tenir { $digits }.
verdict-not-answer = A la solució, { $cell } no té { $digit }.
verdict-removes-answer = A la solució, { $cell } té { $digit }, així que cap tècnica no pot treure aquest candidat.
verdict-filled = La casella { $cell } ja és plena. Tria'n una de buida.
verdict-no-candidate = Entre els candidats de { $cell } no hi ha { $digit }.
