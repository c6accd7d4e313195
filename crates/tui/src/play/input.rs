//! What each key and click does in the full-screen game.

use std::time::{Duration, Instant};

use ninefold_core::grid::{Cell, Digit};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::command::{COMMANDS, EntryMode, GameCommand, HELP_ITEMS, HELP_ROWS};
use super::screen::{Dialog, PlayScreen};
use super::selection::Selection;
use super::target::{PlayCanvas, PlayTarget};
use crate::error::GameError;
use crate::screen::{App, Flow, TerminalEvent, direction, is_interrupt, next_cell};
use crate::symbols::TerminalSymbols;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// The item of the help that an arrow leads to. Left and right both switch columns.
fn next_help_item(item: usize, key: KeyEvent) -> usize {
    match direction(key, true) {
        Some((0, _)) if item < HELP_ROWS => (item + HELP_ROWS).min(HELP_ITEMS - 1),
        Some((0, _)) => item - HELP_ROWS,
        Some((down, _)) => (item + HELP_ITEMS).wrapping_add_signed(down) % HELP_ITEMS,
        None => item,
    }
}

impl PlayScreen<'_> {
    fn press(&mut self, key: KeyEvent) -> Result<Flow, GameError> {
        if is_interrupt(key) {
            return Ok(Flow::Quit);
        }
        if let Some(dialog) = self.dialog.take() {
            return self.press_in(dialog, key);
        }
        if let KeyCode::Char(' ') | KeyCode::PageDown = key.code {
            self.page += 1;
            return Ok(Flow::Continue);
        }
        // A hint keeps its page while the cursor moves. Any other text is about to be replaced.
        if self.session.hint.is_none() {
            self.page = 0;
        }
        if let Some((digit, mode)) = self.typed_entry(key) {
            return self.write(digit, mode);
        }
        let (shape, symbols) = (self.session.game().shape(), self.session.symbols());
        if let Some(direction) = direction(key, symbols.leave_letters_free(shape)) {
            let cell = next_cell(shape, self.selection.cursor, direction);
            if key.modifiers.contains(KeyModifiers::SHIFT) {
                self.selection.extend_to(cell)
            } else {
                self.selection = Selection::only(cell)
            }
            self.message = None;
            return Ok(Flow::Continue);
        }
        match key.code {
            KeyCode::Esc if self.session.hint.is_some() => {
                (self.session.hint, self.page) = (None, 0)
            }
            KeyCode::Esc if self.selection.is_several() => {
                self.selection = Selection::only(self.selection.cursor)
            }
            _ => {
                return GameCommand::of(key)
                    .map_or(Ok(Flow::Continue), |command| self.obey(command));
            }
        }
        Ok(Flow::Continue)
    }

    /// The digit that a key writes, and as what. With Alt or Ctrl, a letter is a command instead.
    ///
    /// Shift makes no difference, because layouts such as AZERTY need it for every digit.
    fn typed_entry(&self, key: KeyEvent) -> Option<(Digit, EntryMode)> {
        let typed = key.code.as_char()?;
        let digit = self
            .session
            .symbols()
            .typed_digit(typed, self.session.game().shape())?;
        let has_alt_or_ctrl = key
            .modifiers
            .intersects(KeyModifiers::ALT | KeyModifiers::CONTROL);
        let mode = match typed {
            '1'..='9' if has_alt_or_ctrl => EntryMode::Centre,
            _ if has_alt_or_ctrl => return None,
            _ => self.mode,
        };
        Some((digit, mode))
    }

    /// The dialog was taken off the screen, and is put back unless the key closes it.
    fn press_in(&mut self, mut dialog: Dialog, key: KeyEvent) -> Result<Flow, GameError> {
        use GameCommand::{Help, NewGame, Pause, Quit};
        let command = match (&mut dialog, key.code, GameCommand::of(key)) {
            (_, KeyCode::Esc, _) | (Dialog::Help { .. }, KeyCode::F(1), _) => None,
            (Dialog::Paused, KeyCode::Enter | KeyCode::Char(' '), _)
            | (Dialog::Paused, _, Some(Pause)) => None,
            (Dialog::Help { chosen }, KeyCode::Enter, _) => Some(COMMANDS[*chosen].0),
            (Dialog::Solved(_), KeyCode::Enter, _) => Some(NewGame),
            (Dialog::Help { .. }, _, Some(command))
            | (_, _, Some(command @ (Quit | Help | NewGame))) => Some(command),
            (Dialog::NewGame(menu), ..) => match menu.press(key, self.size)? {
                Some(saved) => return self.switch_to(saved).map(|()| Flow::Continue),
                None => return self.keep(dialog),
            },
            (Dialog::Help { chosen }, ..) => {
                *chosen = next_help_item(*chosen, key);
                return self.keep(dialog);
            }
            _ => return self.keep(dialog),
        };
        self.close_dialog()?;
        command.map_or(Ok(Flow::Continue), |command| self.obey(command))
    }

    fn keep(&mut self, dialog: Dialog) -> Result<Flow, GameError> {
        self.dialog = Some(dialog);
        Ok(Flow::Continue)
    }

    fn mouse(&mut self, mouse: MouseEvent) -> Result<Flow, GameError> {
        let target = self.targets.at(mouse.column, mouse.row);
        match (mouse.kind, target) {
            (MouseEventKind::Drag(MouseButton::Left), Some(PlayTarget::Cell(cell)))
                if self.last_click.is_some() =>
            {
                self.selection.extend_to(cell);
            }
            (MouseEventKind::Down(MouseButton::Left), Some(PlayTarget::Cell(cell))) => {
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

    fn click_cell(&mut self, cell: Cell, adds: bool) -> Result<Flow, GameError> {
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
            self.obey(GameCommand::EnterLast)
        } else {
            Ok(Flow::Continue)
        }
    }

    fn click(&mut self, target: Option<PlayTarget>) -> Result<Flow, GameError> {
        match (target, &mut self.dialog) {
            (Some(PlayTarget::Digit(digit)), _) => self.write(digit, self.mode),
            (Some(PlayTarget::Command(command)), _) => {
                self.close_dialog()?;
                self.obey(command)
            }
            (Some(PlayTarget::Key(code)), _) => self.press(code.into()),
            (Some(PlayTarget::Line(line, code)), Some(Dialog::NewGame(menu))) => {
                menu.line = line;
                self.press(code.into())
            }
            (None, Some(Dialog::Help { .. } | Dialog::Paused)) => self.press(KeyCode::Esc.into()),
            _ => Ok(Flow::Continue),
        }
    }
}

impl App for PlayScreen<'_> {
    fn draw(&mut self, buffer: &mut Buffer) {
        self.size = buffer.area.as_size();
        let mut canvas = PlayCanvas::new(buffer, self.theme);
        match &self.dialog {
            Some(dialog) => self.draw_dialog(&mut canvas, dialog),
            None => self.draw_game(&mut canvas),
        }
        self.targets = canvas.targets;
    }

    fn handle(&mut self, input: TerminalEvent) -> Result<Flow, GameError> {
        let was_solved = self.session.game().is_solved();
        let outcome = match input {
            TerminalEvent::Key(key) => self.press(key),
            TerminalEvent::Mouse(mouse) => self.mouse(mouse),
            TerminalEvent::Tick => Ok(Flow::Continue),
        };
        let outcome = outcome.and_then(|flow| self.start_game_if_made().map(|()| flow));
        if self.session.game().is_solved() && !was_solved {
            self.dialog = Some(Dialog::Solved(self.session.congratulation()?));
        }
        match outcome {
            Err(error @ (GameError::Refused(_) | GameError::GaveUp)) => {
                self.session.hint = None;
                self.message = Some(error.message(self.session.words));
                Ok(Flow::Continue)
            }
            other => other,
        }
    }
}
