## Before a game

tournament-heading = Tournament { $number } · { $side }x{ $side } · { $level }{ $penalty ->
        [0] {""}
       *[other] {" "}· +{ $penalty } s for each wrong entry
    }
tournament-introduction = The faster you are, the more points. Up to { $players } can play, with { $games ->
        [one] one game
       *[other] { $games } games
    } each.
tournament-formula = A game scores 60000 / (60 + seconds), and the scores add up. A tie goes to the lower total time.
tournament-no-pause = There are no hints and no pauses. If you quit a game its clock keeps running, and the same board waits for you.
tournament-nickname = Nickname:
tournament-known-players = or choose a player with ↑ ↓
tournament-plain-nickname = Type your nickname, or quit to leave:
tournament-welcome = Welcome, { $player }! This is game { $game } of { $games }.
tournament-welcome-back = Welcome back, { $player }! You go on with game { $game } of { $games }.
tournament-resumes = Welcome back, { $player }! You left game { $game } of { $games } unfinished. It resumes, and its clock ran meanwhile.
tournament-how = Choose a cell with the arrows or the mouse, and type its symbol.
tournament-plain-form = Type a move as DIGIT ROW COLUMN, such as 1 2 3. The digits are { $digits }. You can also type board, rules, help or quit.
tournament-press-enter = Press Enter to see the board and start the clock.

## Whose nickname it is

nickname-did-you-mean = Did you mean { $player }?
nickname-is-new = { $player } is a new player. Is the nickname spelled right?
nickname-i-am = Yes, I am { $player }
nickname-i-am-new = No, I am { $player }
nickname-plain-yes-or-no = Type y for yes, or n for no.
# The first letters of the answers that mean yes.
nickname-plain-yes = y
nickname-renamed = { $old } is now { $player }.
nickname-removed = { $player } is no longer in the tournament, and the place is free.

## Refusals

nickname-empty = Type a nickname first.
nickname-control = A nickname must be plain text, with no control characters.
nickname-too-long = That nickname is too long: the limit is { $most } characters, and a wide one counts as two.
nickname-taken = Somebody in this tournament is already called { $player }.
nickname-unknown = Nobody in this tournament is called { $player }.
nickname-in-browser = { $player } plays from a browser. Choose another nickname, or play for { $player } here with the option --player.
tournament-full = This tournament is full: it already has { $most } players ({ $players }).
tournament-full-unlisted = This tournament is full: it already has { $most } players.
tournament-closed = This tournament takes no more players.
tournament-ended = This tournament has ended.
tournament-free-a-place = To free a place, run: ninefold tournament --remove NICK
tournament-all-played = { $player } has already played { $most ->
        [one] the only game
       *[other] all { $most } games
    } of this tournament.
tournament-start-another = To start a new tournament and keep this one's ranking, run: ninefold tournament --new
tournament-under-way = The size, level, penalty and limits cannot change once play has begun ({ $heading }; players: { $players }, games: { $games }). Add --new to start a new tournament with them.
tournament-game-gone = This player or game is no longer in the tournament.

## During a game

tournament-turn = { $player } · game { $game } of { $games }
entry-correct = Correct!
entry-in-row = Wrong: { $digit } is already in row { $row }.
entry-in-column = Wrong: { $digit } is already in column { $column }.
entry-in-box = Wrong: { $digit } is already in that box.
entry-in-cell = Wrong: { $digit } is already in row { $row }, column { $column }, and these two cells must differ.
entry-taken = Wrong: that cell is already taken, by { $digit }.
entry-digit-out-of-range = Wrong: that is out of range. Use one of { $digits }.
entry-cell-out-of-range = Wrong: that position is out of range. Rows and columns go from 1 to { $side }.
entry-not-the-solution = Wrong: { $digit } is not the solution for row { $row }, column { $column }.
entry-penalty = Penalty: { $seconds } s.
tournament-left = { $player } left game { $game } of { $games } unfinished. Its clock is still running.

## After a game

tournament-result = Congratulations, { $player }! Solved in { $time }, for { $score } points.
ranking-rank = Place
ranking-nickname = Nickname
ranking-score = Score
ranking-games = Games
ranking-best-time = Best time
ranking-wrong = Wrong
ranking-more = and { $count } more
ranking-empty = Nobody has played yet. To play, run: ninefold tournament
ranking-no-such-tournament = There is no tournament { $number }. To see them all, run: ninefold scores --all
