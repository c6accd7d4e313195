### This translation is model-made.

## Before a game

tournament-heading = Torneig { $number } · { $side }x{ $side } · { $level }{ $penalty ->
        [0] {""}
       *[other] {" "}· +{ $penalty } s per cada errada
    }
tournament-introduction = Com més de pressa vagis, més punts. Hi poden jugar fins a { $players }, amb { $games ->
        [one] una partida
       *[other] { $games } partides
    } cadascun.
tournament-formula = Una partida val 60000 / (60 + segons), i els punts s'acumulen. Un empat el guanya el temps total més baix.
tournament-no-pause = No hi ha pistes ni pauses. Si deixes una partida, el rellotge continua corrent i t'espera el mateix tauler.
tournament-nickname = Sobrenom:
tournament-known-players = o tria un jugador amb ↑ ↓
tournament-plain-nickname = Escriu el teu sobrenom, o surt per acabar:
tournament-welcome = Hola, { $player }! Aquesta és la partida { $game } de { $games }.
tournament-welcome-back = Hola de nou, { $player }! Continues amb la partida { $game } de { $games }.
tournament-resumes = Hola de nou, { $player }! Vas deixar a mitges la partida { $game } de { $games }. Es reprèn, i el rellotge ha continuat corrent.
tournament-how = Tria una casella amb les fletxes o el ratolí i escriu què hi va.
tournament-plain-form = Escriu cada jugada com a XIFRA FILA COLUMNA, per exemple 1 2 3. Les xifres són { $digits }. També pots escriure tauler, regles, ajuda o surt.
tournament-press-enter = Prem Intro per veure el tauler i engegar el rellotge.

## Whose nickname it is

nickname-did-you-mean = Volies dir { $player }?
nickname-is-new = { $player } juga per primer cop. El sobrenom està ben escrit?
nickname-i-am = Sí, soc { $player }
nickname-i-am-new = No, soc { $player }
nickname-plain-yes-or-no = Escriu s per dir sí, o n per dir no.
nickname-plain-yes = sy
nickname-renamed = { $old } ara es diu { $player }.
nickname-removed = { $player } ja no és al torneig, i la seva plaça queda lliure.

## Refusals

nickname-empty = Primer escriu un sobrenom.
nickname-control = Un sobrenom ha de ser text normal, sense caràcters de control.
nickname-too-long = Aquest sobrenom és massa llarg: el límit és de { $most } caràcters, i els amples compten per dos.
nickname-taken = Algú d'aquest torneig ja es diu { $player }.
nickname-unknown = Ningú d'aquest torneig no es diu { $player }.
nickname-in-browser = { $player } juga des d'un navegador. Tria un altre sobrenom, o juga aquí com a { $player } amb l'opció --player.
tournament-full = Aquest torneig és ple: ja té { $most } jugadors ({ $players }).
tournament-full-unlisted = Aquest torneig és ple: ja té { $most } jugadors.
tournament-closed = Aquest torneig ja no admet més jugadors.
tournament-ended = Aquest torneig s'ha acabat.
tournament-free-a-place = Per alliberar una plaça, executa: ninefold tournament --remove SOBRENOM
tournament-all-played = { $player } ja ha jugat { $most ->
        [one] l'única partida
       *[other] les { $most } partides
    } d'aquest torneig.
tournament-start-another = Per començar un altre torneig i conservar la classificació d'aquest, executa: ninefold tournament --new
tournament-under-way = La mida, el nivell, la penalització i els límits no canvien un cop començat el joc ({ $heading }; jugadors: { $players }, partides: { $games }). Afegeix --new per començar un altre torneig amb aquests valors.
tournament-game-gone = Aquest jugador o aquesta partida ja no és al torneig.

## During a game

tournament-turn = { $player } · partida { $game } de { $games }
entry-correct = Correcte!
entry-in-row = Incorrecte: { $digit } ja és a la fila { $row }.
entry-in-column = Incorrecte: { $digit } ja és a la columna { $column }.
entry-in-box = Incorrecte: { $digit } ja és en aquesta caixa.
entry-in-cell = Incorrecte: { $digit } ja és a la fila { $row }, columna { $column }, i aquestes dues caselles han de ser diferents.
entry-taken = Incorrecte: aquesta casella ja està ocupada, hi ha { $digit }.
entry-digit-out-of-range = Incorrecte: és fora de rang. Fes servir un d'aquests: { $digits }.
entry-cell-out-of-range = Incorrecte: aquesta posició és fora de rang. Les files i les columnes van de l'1 al { $side }.
entry-not-the-solution = Incorrecte: { $digit } no és la solució de la fila { $row }, columna { $column }.
entry-penalty = Penalització: { $seconds } s.
tournament-left = { $player } ha deixat a mitges la partida { $game } de { $games }. El rellotge continua corrent.

## After a game

tournament-result = Enhorabona, { $player }! Resolt en { $time }: { $score } punts.
ranking-rank = Lloc
ranking-nickname = Sobrenom
ranking-score = Punts
ranking-games = Partides
ranking-best-time = Millor temps
ranking-wrong = Errades
ranking-more = i { $count } més
ranking-empty = Encara no ha jugat ningú. Per jugar, executa: ninefold tournament
ranking-no-such-tournament = No existeix el torneig { $number }. Per veure'ls tots, executa: ninefold scores --all
