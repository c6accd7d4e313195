//! A game as both front ends see it: each action is stored before it is shown.

use ninefold_core::grid::{Cell, Puzzle, Shape};
use ninefold_core::logic::Level;
use ninefold_game::{Action, Advice, Game, MAX_HISTORY, Options, Refusal, Stage};
use ninefold_store::{SavedGame, Slot, Store};
use ninefold_words::Words;

use super::{Request, Start};
use crate::clock::{self, now};
use crate::{Error, Symbols, dealer};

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

fn new_game(puzzle: &Puzzle, level: Option<Level>, options: Options) -> SavedGame {
    let mut game = Game::new(puzzle, now());
    game.act(&Action::Configure { options }, now())
        .expect("options are never refused");
    SavedGame {
        game,
        level,
        slot: Slot::default(),
    }
}

fn first_game(store: &mut Store, start: &Start, words: Words) -> Result<SavedGame, Error> {
    let last = store.last_game()?;
    let options = last
        .as_ref()
        .map(|last| last.game.options())
        .unwrap_or_default();
    let (shape, level, seed) = match (start, last) {
        (Start::Resume, Some(last)) if !last.game.is_solved() => return Ok(last),
        (Start::Resume, Some(last)) => {
            let shape = last.game.shape();
            (
                shape,
                last.level.map(|level| dealer::nearest_level(shape, level)),
                None,
            )
        }
        (Start::Resume, None) => (Shape::CLASSIC, None, None),
        (Start::New { shape, level, seed }, _) => (shape.unwrap_or(Shape::CLASSIC), *level, *seed),
        (
            Start::Puzzle {
                puzzle,
                progress,
                afresh,
            },
            _,
        ) => {
            if let Some(saved) = store.unsolved_game_of(puzzle.grid())?.filter(|_| !afresh) {
                return Ok(saved);
            }
            let mut saved = new_game(puzzle, dealer::level_of(puzzle), options);
            for action in progress {
                // Only marks on a board that is already solved can be refused, and they do not matter.
                let _ = saved.game.act(action, now());
            }
            return Ok(saved);
        }
    };
    let level = dealer::level_for(shape, level, words)?;
    let puzzle = dealer::puzzle(shape, level, seed.unwrap_or_else(dealer::fresh_seed))?;
    Ok(new_game(&puzzle, Some(level), options))
}

impl Session {
    pub fn open(mut store: Store, request: &Request, words: Words) -> Result<Self, Error> {
        let saved = first_game(&mut store, &request.start, words)?;
        let symbols = store
            .preference(SYMBOLS)?
            .and_then(|id| Symbols::from_id(&id))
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
        session.take_up()?;
        Ok(session)
    }

    /// Starts the clock of the game just chosen, and makes it the last one played.
    fn take_up(&mut self) -> Result<(), Error> {
        self.is_resumed = self.saved.slot != Slot::default();
        self.hint = None;
        self.act(&Action::Reopen)?;
        self.act(&Action::Resume).map(drop)
    }

    /// Stores the time played since the last move.
    pub fn close(&mut self) -> Result<(), Error> {
        self.act(&Action::Pause).map(drop)
    }

    /// Puts this game away and goes on with another. Returns the one put away.
    pub fn switch_to(&mut self, saved: SavedGame) -> Result<SavedGame, Error> {
        self.close()?;
        let previous = std::mem::replace(&mut self.saved, saved);
        self.take_up()?;
        Ok(previous)
    }

    /// Puts this game away and starts a new one. Returns the one put away.
    pub fn start(&mut self, puzzle: &Puzzle, level: Level) -> Result<SavedGame, Error> {
        self.switch_to(new_game(puzzle, Some(level), self.game().options()))
    }

    /// The latest other games in which something was done, and is left to do.
    pub fn other_games(&mut self, limit: usize) -> Result<Vec<SavedGame>, Error> {
        let games = self.store.unsolved_games(10 * limit)?.into_iter();
        Ok(games
            .filter(|saved| saved.slot != self.saved.slot && saved.game.can_undo())
            .take(limit)
            .collect())
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    pub fn level(&self) -> Option<Level> {
        self.saved.level
    }

    /// Carries out and stores an action, and says whether the board changed.
    pub fn act(&mut self, action: &Action) -> Result<bool, Error> {
        let changed = self.saved.game.act(action, now()).map_err(|refusal| {
            Error::Refused(match refusal {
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
    pub fn act_and_tell(&mut self, action: &Action) -> Result<String, Error> {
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

    pub fn toggle_check(&mut self) -> Result<String, Error> {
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

    pub fn toggle_auto_clear(&mut self) -> Result<String, Error> {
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

    pub fn toggle_clock(&mut self) -> Result<(), Error> {
        self.shows_clock = !self.shows_clock;
        Ok(self
            .store
            .set_preference(CLOCK, if self.shows_clock { "shown" } else { "hidden" })?)
    }

    pub fn symbols(&self) -> Symbols {
        self.symbols.on(self.game().shape())
    }

    pub fn set_symbols(&mut self, symbols: Symbols) -> Result<(), Error> {
        self.symbols = symbols;
        Ok(self.store.set_preference(SYMBOLS, symbols.id())?)
    }

    pub fn title(&self) -> String {
        title(&self.saved, self.words)
    }

    pub fn clock(&self) -> String {
        clock::to_seconds(self.game().elapsed(now()))
    }

    /// A cell's place and all that it holds, in words.
    pub fn describe(&self, cell: Cell) -> String {
        let (view, symbols) = (self.game().cell(cell), self.symbols());
        let parts = [
            (view.digit.is_none(), "cell-empty", String::new()),
            (
                view.given,
                "cell-clue",
                symbols.list(view.digit.into_iter()),
            ),
            (
                view.digit.is_some() && !view.given,
                "cell-entry",
                symbols.list(view.digit.into_iter()),
            ),
            (view.conflict, "cell-conflict", String::new()),
            (view.wrong, "cell-wrong", String::new()),
            (
                !view.centre.is_empty(),
                "cell-centre",
                symbols.list(view.centre.iter()),
            ),
            (
                !view.corner.is_empty(),
                "cell-corner",
                symbols.list(view.corner.iter()),
            ),
            (
                view.colour.is_some(),
                "cell-colour",
                view.colour.unwrap_or_default().to_string(),
            ),
        ];
        let worded = parts
            .iter()
            .filter(|part| part.0)
            .map(|(_, id, value)| self.words.format(id, &[("value", value.into())]));
        let content = worded.collect::<Vec<_>>().join(", ");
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
    pub fn congratulation(&mut self) -> Result<Vec<String>, Error> {
        let SavedGame { game, level, .. } = &self.saved;
        let counts = [
            ("hints", game.hints().into()),
            ("mistakes", game.mistakes().into()),
        ];
        let mut lines = vec![self.solved_in(), self.words.format("play-tally", &counts)];
        let best = level
            .map(|level| self.store.best_time(game.shape(), level))
            .transpose()?
            .flatten();
        lines.extend(best.map(|best| {
            let is_this_game = game.hints() == 0 && best == game.elapsed(now());
            let id = if is_this_game {
                "play-new-best"
            } else {
                "play-best"
            };
            self.words
                .format(id, &[("time", clock::to_seconds(best).into())])
        }));
        Ok(lines)
    }
}

/// A game's size and level.
pub(super) fn title(saved: &SavedGame, words: Words) -> String {
    let side = saved.game.shape().side();
    match saved.level {
        Some(level) => format!("{side}x{side} · {}", words.level_name(level.number())),
        None => format!("{side}x{side}"),
    }
}
