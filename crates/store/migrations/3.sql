-- Saved games may be variants. Both columns are empty for the classic rules, and serve to find a game.

-- The rules as text, which tell puzzles with the same givens apart. A killer may have no givens at all.
ALTER TABLE saved_games ADD COLUMN rules TEXT NOT NULL DEFAULT '';
-- The ids of the variants, separated by commas. Each such list has best times of its own.
ALTER TABLE saved_games ADD COLUMN variants TEXT NOT NULL DEFAULT '';
