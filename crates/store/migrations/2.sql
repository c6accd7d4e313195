-- Tournaments get limits of their own and players in browsers. Those of version 1 keep five and ten.

ALTER TABLE tournaments ADD COLUMN players INTEGER NOT NULL DEFAULT 5 CHECK (players > 0);
ALTER TABLE tournaments ADD COLUMN symbols TEXT NOT NULL DEFAULT 'numbers';
-- 0 is open, 1 is closed to new players, and 2 is ended.
ALTER TABLE tournaments ADD COLUMN phase INTEGER NOT NULL DEFAULT 0 CHECK (phase BETWEEN 0 AND 2);
-- The seat of a player who was removed is not given again.
ALTER TABLE tournaments ADD COLUMN next_seat INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET next_seat = (SELECT coalesce(max(seat) + 1, 0) FROM players WHERE tournament = number);

-- SQLite cannot drop a CHECK, so these tables are made anew.
ALTER TABLE attempts RENAME TO old_attempts;
ALTER TABLE players RENAME TO old_players;
ALTER TABLE puzzles RENAME TO old_puzzles;

-- A tournament has as many games as puzzles.
CREATE TABLE puzzles (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    game       INTEGER NOT NULL CHECK (game >= 0),
    clues      TEXT NOT NULL,
    solution   TEXT NOT NULL,
    PRIMARY KEY (tournament, game)
) STRICT;

-- `device` is the token of the browser that holds the place, and `claimant` that of one that asks for it.
CREATE TABLE players (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    seat       INTEGER NOT NULL CHECK (seat >= 0),
    nickname   TEXT NOT NULL,
    device     TEXT,
    claimant   TEXT,
    claim_code INTEGER,
    PRIMARY KEY (tournament, seat)
) STRICT;

-- `entered` is the latest entry, as the JSON `[digit, row, column]`.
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
    entered       TEXT,
    PRIMARY KEY (tournament, seat, game),
    FOREIGN KEY (tournament, seat) REFERENCES players ON DELETE CASCADE,
    FOREIGN KEY (tournament, game) REFERENCES puzzles
) STRICT;

INSERT INTO puzzles SELECT * FROM old_puzzles;
INSERT INTO players SELECT *, NULL, NULL, NULL FROM old_players;
INSERT INTO attempts SELECT *, NULL FROM old_attempts;

DROP TABLE old_attempts;
DROP TABLE old_players;
DROP TABLE old_puzzles;
