use std::fmt::Display;
use std::time::Duration;

use ninefold_core::grid::Grid;
use ninefold_core::logic::Level;
use ninefold_core::rules::Rules;
use ninefold_formats::native::rules_text;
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
            // The column serves only to find best times, so any other help counts as one hint.
            let hints = game.hints().max(game.is_aided().into());
            let (shape, clues) = (game.shape().to_string(), game.clues().to_string());
            Ok(database.query_row(
                "INSERT OR REPLACE INTO saved_games VALUES (
                    (SELECT id FROM saved_games WHERE revision = ?),
                    (SELECT coalesce(max(revision), 0) + 1 FROM saved_games),
                    ?, ?, ?, ?, ?, ?, ?, ?
                ) RETURNING revision",
                params![
                    slot.revision,
                    shape,
                    clues,
                    level.map(Level::number),
                    solved_in,
                    hints,
                    save,
                    rules_text(game.clues().rules()),
                    variant_ids(game.clues().rules())
                ],
                |row| row.get(0),
            )?)
        })?;
        Ok(())
    }

    /// The game that was played last, solved or not.
    pub fn last_game(&mut self) -> Result<Option<SavedGame>, StoreError> {
        self.games_where("true", [], |mut games| games.next().transpose())
    }

    /// The game that was played last, of those that can be read.
    pub fn last_readable_game(&mut self) -> Result<Option<SavedGame>, StoreError> {
        self.games_where("true", [], |mut games| games.find(is_readable).transpose())
    }

    /// The latest unsolved games that can be read, the most recent first.
    pub fn unsolved_games(&mut self, limit: usize) -> Result<Vec<SavedGame>, StoreError> {
        self.games_where("solved_in IS NULL", [], |games| {
            games.filter(is_readable).take(limit).collect()
        })
    }

    /// The latest unsolved game of this puzzle.
    pub fn unsolved_game_of(&mut self, clues: &Grid) -> Result<Option<SavedGame>, StoreError> {
        let key = [
            clues.shape().to_string(),
            clues.to_string(),
            rules_text(clues.rules()),
        ];
        // The key has the givens and the rules, and not the cells that are restricted to their marks.
        let has_same_clues = |saved: &SavedGame| {
            clues
                .shape()
                .cells()
                .all(|cell| saved.game.clues().allowed(cell) == clues.allowed(cell))
        };
        let condition = "solved_in IS NULL AND box = ? AND clues = ? AND rules = ?";
        self.games_where(condition, key, |games| {
            games
                .take(MOST_WITH_SAME_GIVENS)
                .find(|game| game.as_ref().map_or(true, has_same_clues))
                .transpose()
        })
    }

    /// The fastest game solved with no help at this level, with the size and the variants of these rules.
    pub fn best_time(
        &mut self,
        rules: &Rules,
        level: Level,
    ) -> Result<Option<Duration>, StoreError> {
        let sql = "SELECT min(solved_in) FROM saved_games WHERE box = ? AND variants = ? AND level = ? AND hints = 0";
        self.read(|database| {
            let best: Option<u64> = database.query_row(
                sql,
                params![
                    rules.shape().to_string(),
                    variant_ids(rules),
                    level.number()
                ],
                |row| row.get(0),
            )?;
            Ok(best.map(Duration::from_millis))
        })
    }

    /// Lets `choose` go through the games that meet a condition, the most recent first.
    fn games_where<T>(
        &mut self,
        condition: &'static str,
        values: impl rusqlite::Params,
        choose: impl FnOnce(Box<dyn Iterator<Item = ReadGame> + '_>) -> Result<T, StoreFault>,
    ) -> Result<T, StoreError> {
        let sql = format!(
            "SELECT revision, level, save FROM saved_games WHERE {condition} ORDER BY revision DESC"
        );
        self.read(|database| {
            let mut statement = database.prepare(&sql)?;
            choose(Box::new(statement.query_and_then(values, game_in)?))
        })
    }
}

fn variant_ids(rules: &Rules) -> String {
    let variants = rules.variants();
    let ids: Vec<&str> = variants.iter().map(|variant| variant.id()).collect();
    ids.join(",")
}

/// A game, or why it could not be read.
type ReadGame = Result<SavedGame, StoreFault>;

/// False only for a fault of this one save. Any other fault must still be reported.
fn is_readable(game: &ReadGame) -> bool {
    !matches!(game, Err(StoreFault::UnreadableSave(_) | StoreFault::Newer))
}

fn unreadable(cause: impl Display) -> StoreFault {
    StoreFault::UnreadableSave(cause.to_string())
}

fn game_in(row: &Row) -> ReadGame {
    let text = row.get_ref("save")?.as_bytes().map_err(unreadable)?;
    let save = serde_json::from_slice(text).map_err(unreadable)?;
    let game = Game::restore(&save).map_err(|error| match error {
        SaveError::Version(_) => StoreFault::Newer,
        other => unreadable(other),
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
