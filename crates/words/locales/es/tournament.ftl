### This translation is model-made.

## Before a game

tournament-heading = Torneo { $number } · { $side }x{ $side } · { $level }{ $penalty ->
        [0] {""}
       *[other] {" "}· +{ $penalty } s por cada fallo
    }
tournament-introduction = Cuanto más rápido vayas, más puntos. Pueden jugar hasta { $players }, con { $games ->
        [one] una partida
       *[other] { $games } partidas
    } cada uno.
tournament-formula = Una partida vale 60000 / (60 + segundos), y los puntos se acumulan. Un empate lo gana el menor tiempo total.
tournament-no-pause = No hay pistas ni pausas. Si dejas una partida, su reloj sigue corriendo y te espera el mismo tablero.
tournament-nickname = Apodo:
tournament-known-players = o elige un jugador con ↑ ↓
tournament-plain-nickname = Escribe tu apodo, o salir para terminar:
tournament-welcome = ¡Hola, { $player }! Esta es la partida { $game } de { $games }.
tournament-welcome-back = ¡Hola de nuevo, { $player }! Sigues con la partida { $game } de { $games }.
tournament-resumes = ¡Hola de nuevo, { $player }! Dejaste sin acabar la partida { $game } de { $games }. Se reanuda, y su reloj ha seguido corriendo.
tournament-how = Elige una casilla con las flechas o el ratón y escribe lo que va en ella.
tournament-plain-form = Escribe cada jugada como CIFRA FILA COLUMNA, por ejemplo 1 2 3. Las cifras son { $digits }. También puedes escribir tablero, reglas, ayuda o salir.
tournament-press-enter = Pulsa Intro para ver el tablero y poner en marcha el reloj.

## Whose nickname it is

nickname-did-you-mean = ¿Querías decir { $player }?
nickname-is-new = { $player } juega por primera vez. ¿Está bien escrito el apodo?
nickname-i-am = Sí, soy { $player }
nickname-i-am-new = No, soy { $player }
nickname-plain-yes-or-no = Escribe s para sí, o n para no.
nickname-plain-yes = sy
nickname-renamed = { $old } ahora se llama { $player }.
nickname-removed = { $player } ya no está en el torneo, y su plaza queda libre.

## Refusals

nickname-empty = Escribe primero un apodo.
nickname-control = Un apodo debe ser texto normal, sin caracteres de control.
nickname-too-long = Ese apodo es demasiado largo: el límite es de { $most } caracteres, y los anchos cuentan por dos.
nickname-taken = Alguien de este torneo ya se llama { $player }.
nickname-unknown = Nadie de este torneo se llama { $player }.
nickname-in-browser = { $player } juega desde un navegador. Elige otro apodo, o juega aquí como { $player } con la opción --player.
tournament-full = Este torneo está completo: ya tiene { $most } jugadores ({ $players }).
tournament-full-unlisted = Este torneo está completo: ya tiene { $most } jugadores.
tournament-closed = Este torneo ya no admite más jugadores.
tournament-ended = Este torneo ha terminado.
tournament-free-a-place = Para liberar una plaza, ejecuta: ninefold tournament --remove APODO
tournament-all-played = { $player } ya ha jugado { $most ->
        [one] la única partida
       *[other] las { $most } partidas
    } de este torneo.
tournament-start-another = Para empezar otro torneo y conservar la clasificación de este, ejecuta: ninefold tournament --new
tournament-under-way = El tamaño, el nivel, la penalización y los límites no cambian una vez empezado el juego ({ $heading }; jugadores: { $players }, partidas: { $games }). Añade --new para empezar otro torneo con ellos.
tournament-game-gone = Este jugador o esta partida ya no está en el torneo.

## During a game

tournament-turn = { $player } · partida { $game } de { $games }
entry-correct = ¡Correcto!
entry-in-row = Incorrecto: { $digit } ya está en la fila { $row }.
entry-in-column = Incorrecto: { $digit } ya está en la columna { $column }.
entry-in-box = Incorrecto: { $digit } ya está en esa caja.
entry-in-cell = Incorrecto: { $digit } ya está en la fila { $row }, columna { $column }, y esas dos casillas deben ser distintas.
entry-taken = Incorrecto: esa casilla ya está ocupada por { $digit }.
entry-digit-out-of-range = Incorrecto: está fuera de rango. Usa uno de estos: { $digits }.
entry-cell-out-of-range = Incorrecto: esa posición está fuera de rango. Las filas y las columnas van del 1 al { $side }.
entry-not-the-solution = Incorrecto: { $digit } no es la solución de la fila { $row }, columna { $column }.
entry-penalty = Penalización: { $seconds } s.
tournament-left = { $player } ha dejado sin acabar la partida { $game } de { $games }. Su reloj sigue corriendo.

## After a game

tournament-result = ¡Enhorabuena, { $player }! Resuelto en { $time }: { $score } puntos.
ranking-rank = Puesto
ranking-nickname = Apodo
ranking-score = Puntos
ranking-games = Partidas
ranking-best-time = Mejor tiempo
ranking-wrong = Fallos
ranking-more = y { $count } más
ranking-empty = Todavía no ha jugado nadie. Para jugar, ejecuta: ninefold tournament
ranking-no-such-tournament = No existe el torneo { $number }. Para verlos todos, ejecuta: ninefold scores --all
