//! A game as both modes see it: each action is stored before it is shown.

use ninefold_core::generate::variant_levels;
use ninefold_core::grid::{Cell, Puzzle, Shape};
use ninefold_core::logic::Level;
use ninefold_core::rules::{Rules, Variant};
use ninefold_formats::native::Symbols;
use ninefold_game::{Action, Advice, Game, MAX_HISTORY, Options, Refusal, Stage, new_game};
use ninefold_store::{SavedGame, Slot, Store};
use ninefold_words::Words;

use super::request::{GameRequest, WhichGame};
use crate::error::GameError;
use crate::rule_marks::{check_drawable, check_variants};
use crate::symbols::TerminalSymbols;
use crate::system::{awake_time, fresh_seed};

// The names of the stored preferences.
const SYMBOLS: &str = "symbols";
const CLOCK: &str = "clock";

pub(super) struct Session {
    store: Store,
    saved: SavedGame,
    pub words: Words,
    symbols: Symbols,
    pub shows_clock: bool,
    /// Whether the game came from the store rather than being new.
    pub is_resumed: bool,
    pub hint: Option<(Advice, Stage)>,
}

/// A game that is not stored yet, with the options of the one before it.
fn unsaved(mut game: Game, level: Option<Level>, options: Options) -> SavedGame {
    game.act(&Action::Configure { options }, awake_time())
        .expect("options are never refused");
    SavedGame {
        game,
        level,
        slot: Slot::default(),
    }
}

/// Whether no move was ever made, not even one that has been undone.
pub(super) fn is_untouched(game: &Game) -> bool {
    !game.can_undo() && !game.can_redo()
}

/// The size and variants of a new puzzle like one with these rules, or else of a classic 9x9.
pub(super) fn kind_like(rules: &Rules) -> (Shape, Vec<Variant>) {
    let (shape, variants) = (rules.shape(), rules.variants());
    if variant_levels(shape, &variants).is_empty() {
        (Shape::CLASSIC, Vec::new())
    } else {
        (shape, variants)
    }
}

fn first_game(store: &mut Store, which: &WhichGame, words: Words) -> Result<SavedGame, GameError> {
    // A new game takes only its options from the last one, so an unreadable save is no obstacle.
    let last = match which {
        WhichGame::Resume => store.last_game()?,
        _ => store.last_readable_game()?,
    };
    let options = last
        .as_ref()
        .map(|last| last.game.options())
        .unwrap_or_default();
    let (shape, variants, level, seed) = match (which, last) {
        (WhichGame::Resume, Some(last)) if !last.game.is_solved() => return Ok(last),
        (WhichGame::Resume, Some(last)) => {
            let (shape, variants) = kind_like(last.game.clues().rules());
            let level = last
                .level
                .map(|level| new_game::nearest_level(shape, &variants, level));
            (shape, variants, level, None)
        }
        (WhichGame::Resume, None) => (Shape::CLASSIC, Vec::new(), None, None),
        (
            WhichGame::New {
                shape,
                variants,
                level,
                seed,
            },
            _,
        ) => {
            check_variants(variants, words)?;
            (
                shape.unwrap_or(Shape::CLASSIC),
                variants.clone(),
                *level,
                *seed,
            )
        }
        (
            WhichGame::Puzzle {
                puzzle,
                progress,
                afresh,
            },
            _,
        ) => {
            check_drawable(puzzle.rules(), words)?;
            if !afresh && let Some(saved) = store.unsolved_game_of(puzzle.grid())? {
                return Ok(saved);
            }
            // The rating comes first, so that the clock does not run during it.
            let level = new_game::level_of(puzzle);
            return Ok(unsaved(
                Game::from_progress(puzzle, progress, awake_time()),
                level,
                options,
            ));
        }
    };
    let level = level.unwrap_or(new_game::default_level(shape, &variants));
    let puzzle = new_game::puzzle(shape, &variants, level, seed.map_or_else(fresh_seed, Ok)?)
        .map_err(|reason| GameError::from_no_puzzle(reason, words))?;
    Ok(unsaved(
        Game::new(&puzzle, awake_time()),
        Some(level),
        options,
    ))
}

impl Session {
    pub fn open(mut store: Store, request: &GameRequest, words: Words) -> Result<Self, GameError> {
        let saved = first_game(&mut store, &request.game, words)?;
        let symbols = store
            .preference(SYMBOLS)?
            .and_then(|id| id.parse().ok())
            .unwrap_or_default();
        let shows_clock = store
            .preference(CLOCK)?
            .is_none_or(|choice| choice != "hidden");
        let mut session = Self {
            store,
            saved,
            words,
            symbols,
            shows_clock,
            is_resumed: false,
            hint: None,
        };
        if let Some(symbols) = request.symbols {
            session.set_symbols(symbols)?;
        }
        session.start_clock()?;
        Ok(session)
    }

    /// Starts the clock of the game just chosen, and makes it the last one played.
    fn start_clock(&mut self) -> Result<(), GameError> {
        self.is_resumed = self.saved.slot != Slot::default();
        self.hint = None;
        self.act(&Action::Reopen)?;
        self.act(&Action::Resume).map(drop)
    }

    /// Stores the time played since the last move.
    pub fn close(&mut self) -> Result<(), GameError> {
        self.act(&Action::Pause).map(drop)
    }

    /// Puts this game away and goes on with another. Returns the one put away.
    pub fn switch_to(&mut self, saved: SavedGame) -> Result<SavedGame, GameError> {
        self.close()?;
        let previous = std::mem::replace(&mut self.saved, saved);
        self.start_clock()?;
        Ok(previous)
    }

    /// Puts this game away and starts a new one. Returns the one put away.
    pub fn start(&mut self, puzzle: &Puzzle, level: Level) -> Result<SavedGame, GameError> {
        self.switch_to(unsaved(
            Game::new(puzzle, awake_time()),
            Some(level),
            self.game().options(),
        ))
    }

    /// The latest other unsolved games. Those in which something was done come first.
    pub fn other_games(&mut self, limit: usize) -> Result<Vec<SavedGame>, GameError> {
        // Many stored games may be untouched, so more are read than are wanted.
        let mut games = self.store.unsolved_games(10 * limit)?;
        games.retain(|saved| saved.slot != self.saved.slot);
        games.sort_by_key(|saved| is_untouched(&saved.game));
        games.truncate(limit);
        Ok(games)
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    pub fn rules(&self) -> &Rules {
        self.game().clues().rules()
    }

    pub fn level(&self) -> Option<Level> {
        self.saved.level
    }

    /// Carries out and stores an action, and says whether the board changed.
    pub fn act(&mut self, action: &Action) -> Result<bool, GameError> {
        let changed = self
            .saved
            .game
            .act(action, awake_time())
            .map_err(|refusal| {
                GameError::Refused(match refusal {
                    Refusal::Solved => self.solved_in(),
                    Refusal::TooLong => self
                        .words
                        .format("play-too-long", &[("most", MAX_HISTORY.into())]),
                    other => other.to_string(),
                })
            })?;
        if changed {
            self.hint = None;
        }
        self.store.save_game(&mut self.saved)?;
        Ok(changed)
    }

    /// Like [`act`](Self::act), for an action on the whole board: it says what came of it.
    pub fn act_and_tell(&mut self, action: &Action) -> Result<String, GameError> {
        let id = match (action, self.act(action)?) {
            (Action::Undo, true) => "play-undone",
            (Action::Undo, false) => "play-nothing-to-undo",
            (Action::Redo, true) => "play-redone",
            (Action::Redo, false) => "play-nothing-to-redo",
            (Action::Rewind, true) => "play-rewound",
            (Action::Rewind, false) => "play-no-wrong-digit",
            (Action::Restart, true) => "play-restarted",
            (Action::Fill, true) => "play-filled",
            (Action::ClearMarks, true) => "play-marks-cleared",
            _ => "play-no-change",
        };
        Ok(self.words.get(id))
    }

    pub fn toggle_check(&mut self) -> Result<String, GameError> {
        let options = Options {
            check: !self.game().options().check,
            ..self.game().options()
        };
        self.act(&Action::Configure { options })?;
        Ok(self.words.get(if options.check {
            "play-check-on"
        } else {
            "play-check-off"
        }))
    }

    pub fn toggle_auto_clear(&mut self) -> Result<String, GameError> {
        let options = Options {
            auto_clear: !self.game().options().auto_clear,
            ..self.game().options()
        };
        self.act(&Action::Configure { options })?;
        Ok(self.words.get(if options.auto_clear {
            "play-auto-clear-on"
        } else {
            "play-auto-clear-off"
        }))
    }

    pub fn toggle_clock(&mut self) -> Result<(), GameError> {
        self.shows_clock = !self.shows_clock;
        Ok(self
            .store
            .set_preference(CLOCK, if self.shows_clock { "shown" } else { "hidden" })?)
    }

    pub fn symbols(&self) -> Symbols {
        if self.rules().needs_numbers() {
            Symbols::Numbers
        } else {
            self.symbols.fitted_to(self.game().shape())
        }
    }

    pub fn set_symbols(&mut self, symbols: Symbols) -> Result<(), GameError> {
        self.symbols = symbols;
        Ok(self.store.set_preference(SYMBOLS, symbols.id())?)
    }

    pub fn title(&self) -> String {
        title(&self.saved, self.words)
    }

    pub fn clock(&self) -> String {
        self.words
            .time_to_seconds(self.game().elapsed(awake_time()))
    }

    /// A cell's place and all that it holds, in words.
    pub fn describe(&self, cell: Cell) -> String {
        self.describe_with(cell, Vec::new())
    }

    /// The same with all that it belongs to, for a player who may not see the board.
    pub fn describe_fully(&self, cell: Cell) -> String {
        self.describe_with(cell, self.memberships(cell))
    }

    fn describe_with(&self, cell: Cell, more: Vec<String>) -> String {
        let (view, symbols) = (self.game().cell(cell), self.symbols());
        let with = |id, value: String| self.words.format(id, &[("value", value.into())]);
        let mut parts = vec![match view.digit {
            None => self.words.get("cell-empty"),
            Some(digit) if view.given => with("cell-given", symbols.list([digit])),
            Some(digit) => with("cell-entry", symbols.list([digit])),
        }];
        for (id, applies) in [("cell-conflict", view.conflict), ("cell-wrong", view.wrong)] {
            if applies {
                parts.push(self.words.get(id));
            }
        }
        for (id, marks) in [("cell-centre", view.centre), ("cell-corner", view.corner)] {
            if !marks.is_empty() {
                parts.push(with(id, symbols.list(marks.iter())));
            }
        }
        parts.extend(
            view.colour
                .map(|colour| with("cell-colour", colour.to_string())),
        );
        parts.extend(more);
        let content = parts.join(", ");
        let arguments = [
            ("row", (cell.row() + 1).into()),
            ("column", (cell.column() + 1).into()),
            ("content", content.into()),
        ];
        self.words.format("cell-description", &arguments)
    }

    /// What to say when every cell is filled but the puzzle is not solved.
    pub fn full_but_wrong(&self) -> Option<String> {
        (self.game().empty_cells() == 0 && !self.game().is_solved())
            .then(|| self.words.get("play-full-but-wrong"))
    }

    pub fn solved_in(&self) -> String {
        self.words
            .format("play-solved-in", &[("time", self.clock().into())])
    }

    /// The time, the help that was used, and the record.
    pub fn congratulation(&mut self) -> Result<Vec<String>, GameError> {
        let SavedGame { game, level, .. } = &self.saved;
        let counts = [
            ("hints", game.hints().into()),
            ("mistakes", game.mistakes().into()),
        ];
        let mut lines = vec![self.solved_in(), self.words.format("play-tally", &counts)];
        if let Some(level) = *level
            && let Some(best) = self.store.best_time(game.clues().rules(), level)?
        {
            let is_this_game = !game.is_aided() && best == game.elapsed(awake_time());
            let id = if is_this_game {
                "play-new-best"
            } else {
                "play-best"
            };
            let time = self.words.time_to_seconds(best);
            lines.push(self.words.format(id, &[("time", time.into())]));
        }
        Ok(lines)
    }
}

/// A game's size, variants and level.
pub(super) fn title(saved: &SavedGame, words: Words) -> String {
    let (side, variants) = (
        saved.game.shape().side(),
        saved.game.clues().rules().variants(),
    );
    let mut parts = vec![format!("{side}x{side}")];
    parts.extend((!variants.is_empty()).then(|| words.variants_title(&variants)));
    parts.extend(saved.level.map(|level| words.level_name(level.number())));
    parts.join(" · ")
}
