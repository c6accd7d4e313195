-- Times are milliseconds, since the Unix epoch where they are moments.
-- Grids are one line of cells, never a seed: seeds may give other puzzles in a later release.

CREATE TABLE tournaments (
    number  INTEGER PRIMARY KEY,
    started INTEGER NOT NULL,
    box     TEXT NOT NULL,
    level   INTEGER NOT NULL CHECK (level BETWEEN 1 AND 6),
    penalty INTEGER NOT NULL CHECK (penalty >= 0)
) STRICT;

CREATE TABLE puzzles (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    game       INTEGER NOT NULL CHECK (game BETWEEN 0 AND 9),
    clues      TEXT NOT NULL,
    solution   TEXT NOT NULL,
    PRIMARY KEY (tournament, game)
) STRICT;

CREATE TABLE players (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    seat       INTEGER NOT NULL CHECK (seat BETWEEN 0 AND 4),
    nickname   TEXT NOT NULL,
    PRIMARY KEY (tournament, seat)
) STRICT;

-- One row for each game that was dealt, with the player's own disguised copy of the puzzle.
CREATE TABLE attempts (
    tournament    INTEGER NOT NULL,
    seat          INTEGER NOT NULL,
    game          INTEGER NOT NULL,
    clues         TEXT NOT NULL,
    solution      TEXT NOT NULL,
    board         TEXT NOT NULL,
    started       INTEGER NOT NULL,
    last_entry    INTEGER NOT NULL,
    wrong_entries INTEGER NOT NULL,
    PRIMARY KEY (tournament, seat, game),
    FOREIGN KEY (tournament, seat) REFERENCES players,
    FOREIGN KEY (tournament, game) REFERENCES puzzles
) STRICT;

-- The games of `ninefold play`. `save` is the game as JSON; the other columns serve to find it.
CREATE TABLE saved_games (
    id        INTEGER PRIMARY KEY,
    revision  INTEGER NOT NULL UNIQUE,
    box       TEXT NOT NULL,
    clues     TEXT NOT NULL,
    level     INTEGER CHECK (level BETWEEN 1 AND 6),
    solved_in INTEGER,
    hints     INTEGER NOT NULL,
    save      TEXT NOT NULL
) STRICT;

CREATE TABLE preferences (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
