use std::time::Duration;

use ninefold_core::grid::{Grid, Shape};
use ninefold_core::logic::Level;
use ninefold_game::{Game, SaveError, Timestamp};
use rusqlite::{Row, params};

use crate::error::{StoreError, StoreFault, damaged};
use crate::store::Store;

/// How many games with a puzzle's givens are searched for one with its restrictions too.
const MOST_WITH_SAME_GIVENS: usize = 100;

/// Where a game was last written. The default is nowhere yet.
///
/// Every write takes the next revision in the whole file, so revisions also order games by recency.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot {
    revision: i64,
}

/// A game of `ninefold play`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The game.
    pub game: Game,
    /// The puzzle's level, if it is known.
    pub level: Option<Level>,
    /// Where it is stored.
    pub slot: Slot,
}

impl Store {
    /// Writes a game. If another process has played on in the same slot, both games are kept.
    pub fn save_game(&mut self, saved: &mut SavedGame) -> Result<(), StoreError> {
        let SavedGame { game, level, slot } = saved;
        slot.revision = self.write(|database| {
            let save = serde_json::to_string(&game.save()).map_err(damaged)?;
            // The clock of a solved game stands still, so any moment will do.
            let solved_in = game
                .is_solved()
                .then(|| game.elapsed(Timestamp(0)).as_millis() as u64);
            let (shape, clues) = (game.shape().to_string(), game.clues().to_string());
            Ok(database.query_row(
                "INSERT OR REPLACE INTO saved_games VALUES (
                    (SELECT id FROM saved_games WHERE revision = ?),
                    (SELECT coalesce(max(revision), 0) + 1 FROM saved_games),
                    ?, ?, ?, ?, ?, ?
                ) RETURNING revision",
                params![
                    slot.revision,
                    shape,
                    clues,
                    level.map(Level::number),
                    solved_in,
                    game.hints(),
                    save
                ],
                |row| row.get(0),
            )?)
        })?;
        Ok(())
    }

    /// The game that was played last, solved or not.
    pub fn last_game(&mut self) -> Result<Option<SavedGame>, StoreError> {
        Ok(self.games_where("true", [], 1)?.pop())
    }

    /// The latest unsolved games, the most recent first.
    pub fn unsolved_games(&mut self, limit: usize) -> Result<Vec<SavedGame>, StoreError> {
        self.games_where("solved_in IS NULL", [], limit)
    }

    /// The latest unsolved game of this puzzle.
    pub fn unsolved_game_of(&mut self, clues: &Grid) -> Result<Option<SavedGame>, StoreError> {
        let key = [clues.shape().to_string(), clues.to_string()];
        let games = self.games_where(
            "solved_in IS NULL AND box = ? AND clues = ?",
            key,
            MOST_WITH_SAME_GIVENS,
        )?;
        // The key has only the givens, and not the cells that are restricted to their marks.
        let has_same_clues = |saved: &SavedGame| {
            clues
                .shape()
                .cells()
                .all(|cell| saved.game.clues().allowed(cell) == clues.allowed(cell))
        };
        Ok(games.into_iter().find(has_same_clues))
    }

    /// The fastest game solved without hints at this size and level.
    pub fn best_time(
        &mut self,
        shape: Shape,
        level: Level,
    ) -> Result<Option<Duration>, StoreError> {
        let sql =
            "SELECT min(solved_in) FROM saved_games WHERE box = ? AND level = ? AND hints = 0";
        self.read(|database| {
            let best: Option<u64> =
                database.query_row(sql, params![shape.to_string(), level.number()], |row| {
                    row.get(0)
                })?;
            Ok(best.map(Duration::from_millis))
        })
    }

    fn games_where(
        &mut self,
        condition: &'static str,
        values: impl rusqlite::Params,
        limit: usize,
    ) -> Result<Vec<SavedGame>, StoreError> {
        let sql = format!(
            "SELECT revision, level, save FROM saved_games WHERE {condition} ORDER BY revision DESC"
        );
        self.read(|database| {
            database
                .prepare(&sql)?
                .query_and_then(values, game_in)?
                .take(limit)
                .collect()
        })
    }
}

fn game_in(row: &Row) -> Result<SavedGame, StoreFault> {
    let save = serde_json::from_str(&row.get::<_, String>("save")?).map_err(damaged)?;
    let game = Game::restore(&save).map_err(|error| match error {
        SaveError::Version(_) => StoreFault::Newer,
        other => damaged(other),
    })?;
    let level = row.get::<_, Option<u8>>("level")?.and_then(Level::new);
    Ok(SavedGame {
        game,
        level,
        slot: Slot {
            revision: row.get("revision")?,
        },
    })
}
