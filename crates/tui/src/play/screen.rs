//! The full-screen game: what each key and click does.

use std::time::{Duration, Instant};

use ninefold_core::grid::{Cell, Digit};
use ninefold_game::{Action, COLOURS, Game};
use ninefold_store::SavedGame;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Size;

use super::command::{Command, Mode};
use super::dialogs::Dialog;
use super::selection::Selection;
use super::session::Session;
use crate::Error;
use crate::screen::{App, Canvas, Flow, Input, Targets, Theme, direction, is_interrupt, step};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug)]
pub(super) enum Target {
    Cell(Cell),
    Digit(Digit),
    Command(Command),
    /// Does what this key does.
    Key(KeyCode),
    /// Goes to this line of a dialog, and does what the key does.
    Line(usize, KeyCode),
}

pub(super) struct Screen<'a> {
    pub session: &'a mut Session,
    pub selection: Selection,
    pub mode: Mode,
    /// What the last action came to. The next action replaces it.
    pub message: Option<String>,
    /// How many pages of a long hint the player has turned.
    pub hint_page: usize,
    pub dialog: Option<Dialog>,
    /// The game that a new one replaced, which undo brings back.
    pub replaced: Option<SavedGame>,
    pub size: Size,
    theme: Theme,
    targets: Targets<Target>,
    last_click: Option<(Cell, Instant)>,
}

pub(super) fn first_empty_cell(game: &Game) -> Selection {
    Selection::only(
        game.cells()
            .find(|view| view.digit.is_none())
            .map_or(Cell::new(0, 0), |view| view.cell),
    )
}

impl<'a> Screen<'a> {
    pub fn new(session: &'a mut Session, theme: Theme) -> Self {
        Self {
            selection: first_empty_cell(session.game()),
            mode: Mode::Digit,
            message: Some(session.words.get(if session.is_resumed {
                "play-resumed"
            } else {
                "play-welcome"
            })),
            hint_page: 0,
            dialog: None,
            replaced: None,
            size: Size::ZERO,
            session,
            theme,
            targets: Targets::default(),
            last_click: None,
        }
    }

    fn press(&mut self, key: KeyEvent) -> Result<Flow, Error> {
        if is_interrupt(key) {
            return Ok(Flow::Quit);
        }
        if let Some(dialog) = self.dialog.take() {
            return self.press_in(dialog, key);
        }
        let (shape, symbols) = (self.session.game().shape(), self.session.symbols());
        let has = |modifier| key.modifiers.contains(modifier);
        if let KeyCode::Char(typed) = key.code
            && let Some(digit) = symbols.digit_of(typed, shape)
        {
            match (
                typed.is_ascii_digit(),
                has(KeyModifiers::ALT) || has(KeyModifiers::CONTROL),
            ) {
                (true, true) => return self.write(digit, Mode::Centre),
                (true, false) if has(KeyModifiers::SHIFT) => {
                    return self.write(digit, Mode::Corner);
                }
                (_, false) => return self.write(digit, self.mode),
                (false, true) => {}
            }
        }
        if let Some(direction) = direction(key, symbols.digit_of('a', shape).is_none()) {
            let cell = step(shape, self.selection.cursor, direction);
            if has(KeyModifiers::SHIFT) {
                self.selection.extend_to(cell)
            } else {
                self.selection = Selection::only(cell)
            }
            self.message = None;
            return Ok(Flow::Continue);
        }
        match key.code {
            KeyCode::Char(' ') | KeyCode::PageDown => self.hint_page += 1,
            KeyCode::Esc if self.session.hint.is_some() => self.session.hint = None,
            KeyCode::Esc if self.selection.is_several() => {
                self.selection = Selection::only(self.selection.cursor)
            }
            _ => return Command::of(key).map_or(Ok(Flow::Continue), |command| self.obey(command)),
        }
        Ok(Flow::Continue)
    }

    fn write(&mut self, digit: Digit, mode: Mode) -> Result<Flow, Error> {
        let (cells, digit) = (
            self.selection.indexes(self.session.game().shape()),
            digit.get(),
        );
        self.change_cells(&match mode {
            Mode::Digit => Action::Enter { cells, digit },
            Mode::Corner => Action::Corner { cells, digit },
            Mode::Centre => Action::Centre { cells, digit },
            Mode::Colour => Action::Colour {
                cells,
                colour: (digit - 1) % COLOURS + 1,
            },
        })?;
        Ok(Flow::Continue)
    }

    fn change_cells(&mut self, action: &Action) -> Result<(), Error> {
        let is_stuck_on_clue =
            !self.session.act(action)? && self.session.game().cell(self.selection.cursor).given;
        self.message = if is_stuck_on_clue {
            Some(self.session.words.get("play-clue"))
        } else {
            self.session.full_but_wrong()
        };
        Ok(())
    }

    fn change_board(&mut self, action: &Action) -> Result<(), Error> {
        self.message = Some(self.session.act_and_tell(action)?);
        Ok(())
    }

    pub fn obey(&mut self, command: Command) -> Result<Flow, Error> {
        let shape = self.session.game().shape();
        self.message = None;
        match command {
            Command::Mode(mode) => self.mode = mode,
            Command::NextMode => {
                self.mode =
                    [Mode::Corner, Mode::Centre, Mode::Colour, Mode::Digit][self.mode as usize]
            }
            Command::Notes => {
                self.mode = if self.mode == Mode::Centre {
                    Mode::Digit
                } else {
                    Mode::Centre
                }
            }
            Command::Erase => self.change_cells(&Action::Erase {
                cells: self.selection.indexes(shape),
            })?,
            Command::EnterLast => self.change_cells(&Action::EnterLast {
                cell: shape.index_of(self.selection.cursor),
            })?,
            Command::Hint => {
                self.hint_page = 0;
                if let Some(cell) = self.session.next_hint_stage()? {
                    self.selection = Selection::only(cell);
                }
            }
            Command::Undo => match self.replaced.take_if(|_| !self.session.game().can_undo()) {
                Some(replaced) => self.switch_to(replaced)?,
                None => self.change_board(&Action::Undo)?,
            },
            Command::Redo => self.change_board(&Action::Redo)?,
            Command::Fill => self.change_board(&Action::Fill)?,
            Command::ClearMarks => self.change_board(&Action::ClearMarks)?,
            Command::Rewind => self.change_board(&Action::Rewind)?,
            Command::Restart => self.change_board(&Action::Restart)?,
            Command::Check => self.message = Some(self.session.toggle_check()?),
            Command::AutoClear => self.message = Some(self.session.toggle_auto_clear()?),
            Command::Clock => self.session.toggle_clock()?,
            Command::Symbols => {
                self.session
                    .set_symbols(self.session.symbols().next(shape))?;
                self.message = Some(self.session.symbols().name(self.session.words));
            }
            Command::Pause | Command::NewGame | Command::Help => self.open_dialog(command)?,
            Command::Quit => return Ok(Flow::Quit),
        }
        Ok(Flow::Continue)
    }

    pub fn switch_to(&mut self, saved: SavedGame) -> Result<(), Error> {
        self.session.switch_to(saved)?;
        self.selection = first_empty_cell(self.session.game());
        self.message = Some(self.session.words.get("play-resumed"));
        Ok(())
    }

    fn mouse(&mut self, mouse: MouseEvent) -> Result<Flow, Error> {
        let target = self.targets.at(mouse.column, mouse.row);
        match (mouse.kind, target) {
            (MouseEventKind::Drag(MouseButton::Left), Some(Target::Cell(cell)))
                if self.last_click.is_some() =>
            {
                self.selection.extend_to(cell);
            }
            (MouseEventKind::Down(MouseButton::Left), Some(Target::Cell(cell))) => {
                return self.click_cell(cell, !mouse.modifiers.is_empty());
            }
            (MouseEventKind::Down(MouseButton::Left), _) => {
                self.last_click = None;
                return self.click(target);
            }
            _ => {}
        }
        Ok(Flow::Continue)
    }

    fn click_cell(&mut self, cell: Cell, adds: bool) -> Result<Flow, Error> {
        let last_click = self.last_click.replace((cell, Instant::now()));
        self.message = None;
        if adds {
            self.selection.toggle(cell);
            return Ok(Flow::Continue);
        }
        self.selection = Selection::only(cell);
        let is_double =
            last_click.is_some_and(|(last, when)| last == cell && when.elapsed() < DOUBLE_CLICK);
        if is_double {
            self.obey(Command::EnterLast)
        } else {
            Ok(Flow::Continue)
        }
    }

    fn click(&mut self, target: Option<Target>) -> Result<Flow, Error> {
        match (target, &mut self.dialog) {
            (Some(Target::Digit(digit)), _) => self.write(digit, self.mode),
            (Some(Target::Command(command)), _) => {
                self.close_dialog()?;
                self.obey(command)
            }
            (Some(Target::Key(code)), _) => self.press(code.into()),
            (Some(Target::Line(line, code)), Some(dialog)) => {
                dialog.go_to(line);
                self.press(code.into())
            }
            (None, Some(Dialog::Help { .. } | Dialog::Paused)) => self.press(KeyCode::Esc.into()),
            _ => Ok(Flow::Continue),
        }
    }
}

impl App for Screen<'_> {
    fn draw(&mut self, buffer: &mut Buffer) {
        self.size = buffer.area.as_size();
        let mut canvas = Canvas::new(buffer, self.theme);
        match &self.dialog {
            Some(dialog) => self.draw_dialog(&mut canvas, dialog),
            None => self.draw_game(&mut canvas),
        }
        self.targets = canvas.targets;
    }

    fn handle(&mut self, input: Input) -> Result<Flow, Error> {
        let was_solved = self.session.game().is_solved();
        let outcome = match input {
            Input::Key(key) => self.press(key),
            Input::Mouse(mouse) => self.mouse(mouse),
            Input::Tick => Ok(Flow::Continue),
        };
        let outcome = outcome.and_then(|flow| self.collect_puzzle().map(|()| flow));
        if self.session.game().is_solved() && !was_solved {
            self.dialog = Some(Dialog::Solved(self.session.congratulation()?));
        }
        match outcome {
            Err(error @ (Error::Refused(_) | Error::GaveUp)) => {
                self.session.hint = None;
                self.message = Some(error.message(self.session.words));
                Ok(Flow::Continue)
            }
            other => other,
        }
    }
}
