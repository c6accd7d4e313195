## Before a game

tournament-heading = Tournament { $number } · { $side }x{ $side } · { $level }{ $penalty ->
        [0] {""}
       *[other] {" "}· +{ $penalty } s for each wrong entry
    }
tournament-introduction = Up to { $players } players, with { $games } games each. The faster, the better: a game scores 60000 / (60 + seconds), and the scores add up.
tournament-no-pause = There are no hints and no pauses. If you quit a game its clock keeps running, and the same board waits for you.
tournament-nickname = Nickname:
tournament-known-players = or choose a player with ↑ ↓
tournament-plain-nickname = Type your nickname, or quit to leave:
tournament-welcome = Welcome, { $player }! This is game { $game } of { $games }.
tournament-welcome-back = Welcome back, { $player }! You go on with game { $game } of { $games }.
tournament-resumes = Welcome back, { $player }! You left game { $game } of { $games } unfinished. It resumes, and its clock ran meanwhile.
tournament-how = Choose a cell with the arrows or the mouse, and type its symbol.
tournament-plain-form = Type a move as DIGIT ROW COLUMN, such as 1 2 3. The digits are { $digits }. You can also type board, rules or quit.
tournament-press-enter = Press Enter to see the board and start the clock.

## Refusals

nickname-empty = Type a nickname first.
nickname-control = A nickname must be plain text, with no control characters.
nickname-too-long = That nickname is too long: the limit is { $most } characters, and a wide one counts as two.
tournament-full = This tournament is full: it already has { $most } players ({ $players }).
tournament-all-played = { $player } has already played all { $most } games of this tournament.
tournament-start-another = To start a new tournament and keep this one's ranking, run: ninefold tournament --new
tournament-under-way = The size, level and penalty cannot change once play has begun ({ $heading }). Add --new to start a new tournament with them.
tournament-game-gone = This game is no longer in the stored tournament.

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
ranking-empty = Nobody has played yet. To play, run: ninefold tournament
ranking-no-such-tournament = There is no tournament { $number }. To see them all, run: ninefold scores --all
