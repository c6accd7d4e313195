### This translation is model-made.

## Before a game

tournament-heading = Torneo { $number } · { $side }x{ $side } · { $level }{ $penalty ->
        [0] {""}
       *[other] {" "}· +{ $penalty } s por cada fallo
    }
tournament-introduction = Hasta { $players } jugadores, con { $games } partidas cada uno. Cuanto más rápido, mejor: una partida vale 60000 / (60 + segundos), y los puntos se acumulan.
tournament-no-pause = No hay pistas ni pausas. Si dejas una partida, su reloj sigue corriendo y te espera el mismo tablero.
tournament-nickname = Apodo:
tournament-known-players = o elige un jugador con ↑ ↓
tournament-plain-nickname = Escribe tu apodo, o salir para terminar:
tournament-welcome = ¡Hola, { $player }! Esta es la partida { $game } de { $games }.
tournament-welcome-back = ¡Hola de nuevo, { $player }! Sigues con la partida { $game } de { $games }.
tournament-resumes = ¡Hola de nuevo, { $player }! Dejaste sin acabar la partida { $game } de { $games }. Se reanuda, y su reloj ha seguido corriendo.
tournament-how = Elige una casilla con las flechas o el ratón y escribe lo que va en ella.
tournament-plain-form = Escribe cada jugada como CIFRA FILA COLUMNA, por ejemplo 1 2 3. Las cifras son { $digits }. También puedes escribir tablero, reglas o salir.
tournament-press-enter = Pulsa Intro para ver el tablero y poner en marcha el reloj.

## Refusals

nickname-empty = Escribe primero un apodo.
nickname-control = Un apodo debe ser texto normal, sin caracteres de control.
nickname-too-long = Ese apodo es demasiado largo: el límite es de { $most } caracteres, y los anchos cuentan por dos.
tournament-full = Este torneo está completo: ya tiene { $most } jugadores ({ $players }).
tournament-all-played = { $player } ya ha jugado las { $most } partidas de este torneo.
tournament-start-another = Para empezar otro torneo y conservar la clasificación de este, ejecuta: ninefold tournament --new
tournament-under-way = El tamaño, el nivel y la penalización no cambian una vez empezado el juego ({ $heading }). Añade --new para empezar otro torneo con ellos.
tournament-game-gone = Esta partida ya no está en el torneo guardado.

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
ranking-empty = Todavía no ha jugado nadie. Para jugar, ejecuta: ninefold tournament
ranking-no-such-tournament = No existe el torneo { $number }. Para verlos todos, ejecuta: ninefold scores --all
