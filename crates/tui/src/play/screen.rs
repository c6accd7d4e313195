//! The state of the full-screen game, and what each command does to it.

use std::time::Instant;

use ninefold_core::grid::{Cell, Digit};
use ninefold_game::{Action, COLOURS, Game};
use ninefold_store::SavedGame;
use ratatui::layout::Size;

use super::command::{EntryMode, GameCommand};
use super::new_game_menu::NewGameMenu;
use super::selection::Selection;
use super::session::{Session, is_untouched};
use super::target::PlayTarget;
use crate::error::GameError;
use crate::screen::{ClickTargets, Flow, Theme};
use crate::symbols::TerminalSymbols;

/// All but the congratulation stop the clock and hide the board.
pub(super) enum Dialog {
    /// The keys, which is also a menu.
    Help {
        chosen: usize,
    },
    Paused,
    NewGame(NewGameMenu),
    Solved(Vec<String>),
}

pub(super) struct PlayScreen<'a> {
    pub session: &'a mut Session,
    pub selection: Selection,
    pub mode: EntryMode,
    /// What the last action came to. The next action replaces it.
    pub message: Option<String>,
    /// How many pages of a long text the player has turned.
    pub page: usize,
    pub dialog: Option<Dialog>,
    /// The game that a new one replaced, which undo brings back while the new one is untouched.
    pub replaced: Option<SavedGame>,
    pub size: Size,
    pub theme: Theme,
    pub targets: ClickTargets<PlayTarget>,
    pub last_click: Option<(Cell, Instant)>,
}

fn first_empty_cell(game: &Game) -> Selection {
    Selection::only(
        game.cells()
            .find(|view| view.digit.is_none())
            .map_or(Cell::new(0, 0), |view| view.cell),
    )
}

impl<'a> PlayScreen<'a> {
    pub fn new(session: &'a mut Session, theme: Theme) -> Self {
        Self {
            selection: first_empty_cell(session.game()),
            mode: EntryMode::Digit,
            message: Some(session.words.get(if session.is_resumed {
                "play-resumed"
            } else if session.rules().is_classic() {
                "play-welcome"
            } else {
                "play-variant-welcome"
            })),
            page: 0,
            dialog: None,
            replaced: None,
            size: Size::ZERO,
            session,
            theme,
            targets: ClickTargets::default(),
            last_click: None,
        }
    }

    pub fn write(&mut self, digit: Digit, mode: EntryMode) -> Result<Flow, GameError> {
        let (cells, digit) = (
            self.selection.indexes(self.session.game().shape()),
            digit.get(),
        );
        self.change_cells(&match mode {
            EntryMode::Digit => Action::Enter { cells, digit },
            EntryMode::Corner => Action::Corner { cells, digit },
            EntryMode::Centre => Action::Centre { cells, digit },
            EntryMode::Colour => Action::Colour {
                cells,
                colour: (digit - 1) % COLOURS + 1,
            },
        })?;
        Ok(Flow::Continue)
    }

    fn change_cells(&mut self, action: &Action) -> Result<(), GameError> {
        let is_stuck_on_given =
            !self.session.act(action)? && self.session.game().cell(self.selection.cursor).given;
        self.message = if is_stuck_on_given {
            Some(self.session.words.get("play-given"))
        } else {
            self.session.full_but_wrong()
        };
        Ok(())
    }

    fn change_board(&mut self, action: &Action) -> Result<(), GameError> {
        self.message = Some(self.session.act_and_tell(action)?);
        Ok(())
    }

    pub fn obey(&mut self, command: GameCommand) -> Result<Flow, GameError> {
        let shape = self.session.game().shape();
        self.message = None;
        match command {
            GameCommand::Mode(mode) => self.mode = mode,
            GameCommand::NextMode => self.mode = self.mode.next(),
            GameCommand::Notes if self.mode == EntryMode::Centre => self.mode = EntryMode::Digit,
            GameCommand::Notes => self.mode = EntryMode::Centre,
            GameCommand::Erase => self.change_cells(&Action::Erase {
                cells: self.selection.indexes(shape),
            })?,
            GameCommand::EnterLast => self.change_cells(&Action::EnterLast {
                cell: shape.index_of(self.selection.cursor),
            })?,
            GameCommand::Hint => {
                self.page = 0;
                if let Some(cell) = self.session.next_hint_stage()? {
                    self.selection = Selection::only(cell);
                }
            }
            GameCommand::Undo => match self.replaced.take_if(|_| is_untouched(self.session.game()))
            {
                Some(replaced) => self.switch_to(replaced)?,
                None => self.change_board(&Action::Undo)?,
            },
            GameCommand::Redo => self.change_board(&Action::Redo)?,
            GameCommand::Fill => self.change_board(&Action::Fill)?,
            GameCommand::ClearMarks => self.change_board(&Action::ClearMarks)?,
            GameCommand::Rewind => self.change_board(&Action::Rewind)?,
            GameCommand::Restart => self.change_board(&Action::Restart)?,
            GameCommand::Check => self.message = Some(self.session.toggle_check()?),
            GameCommand::AutoClear => self.message = Some(self.session.toggle_auto_clear()?),
            GameCommand::Clock => self.session.toggle_clock()?,
            GameCommand::Symbols if self.session.rules().needs_numbers() => {
                self.message = Some(self.session.words.get("play-needs-numbers"));
            }
            GameCommand::Symbols => {
                self.session
                    .set_symbols(self.session.symbols().next(shape))?;
                self.message = Some(self.session.symbols().name(self.session.words));
            }
            GameCommand::Pause | GameCommand::NewGame | GameCommand::Help => {
                self.open_dialog(command)?
            }
            GameCommand::Quit => return Ok(Flow::Quit),
        }
        Ok(Flow::Continue)
    }

    pub fn switch_to(&mut self, saved: SavedGame) -> Result<(), GameError> {
        self.session.switch_to(saved)?;
        self.replaced = None;
        self.selection = first_empty_cell(self.session.game());
        self.message = Some(self.session.words.get("play-resumed"));
        Ok(())
    }

    fn open_dialog(&mut self, command: GameCommand) -> Result<(), GameError> {
        self.session.act(&Action::Pause)?;
        self.dialog = Some(match command {
            GameCommand::NewGame => Dialog::NewGame(NewGameMenu::new(self.session)?),
            GameCommand::Pause => Dialog::Paused,
            _ => Dialog::Help { chosen: 0 },
        });
        Ok(())
    }

    pub fn close_dialog(&mut self) -> Result<(), GameError> {
        self.dialog = None;
        if self.session.game().is_paused() {
            self.session.act(&Action::Resume)?;
        }
        Ok(())
    }

    /// Starts the game whose puzzle has been made meanwhile, if there is one.
    pub fn start_game_if_made(&mut self) -> Result<(), GameError> {
        let Some(Dialog::NewGame(menu)) = &mut self.dialog else {
            return Ok(());
        };
        let Some((puzzle, level)) = menu.made_puzzle() else {
            return Ok(());
        };
        self.close_dialog()?;
        let words = self.session.words;
        let puzzle = puzzle.map_err(|reason| GameError::from_no_puzzle(reason, words))?;
        let previous = self.session.start(&puzzle, level)?;
        self.replaced = (!previous.game.is_solved()).then_some(previous);
        self.message = self.replaced.is_some().then(|| words.get("play-replaced"));
        self.selection = first_empty_cell(self.session.game());
        Ok(())
    }
}
