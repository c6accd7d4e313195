//! The full-screen game's commands, and their keys.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::session::Session;
use crate::symbols::TerminalSymbols;

/// What typing a digit does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EntryMode {
    Digit,
    Corner,
    Centre,
    Colour,
}

impl EntryMode {
    /// In the order of the panel, and of the Tab key.
    pub const ALL: [Self; 4] = [Self::Digit, Self::Corner, Self::Centre, Self::Colour];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GameCommand {
    Mode(EntryMode),
    NextMode,
    Notes,
    Erase,
    EnterLast,
    Hint,
    Undo,
    Redo,
    Fill,
    ClearMarks,
    Rewind,
    Restart,
    Check,
    AutoClear,
    Symbols,
    Clock,
    Pause,
    NewGame,
    Help,
    Quit,
}

/// Each command with its key and the id of its label, in the order of the help.
pub(super) const COMMANDS: [(GameCommand, KeyCode, &str); 23] = {
    use GameCommand::*;
    use KeyCode::{Char, Enter, F, Tab};
    [
        (Hint, Char('?'), "menu-hint"),
        (Undo, Char('u'), "menu-undo"),
        (Redo, Char('r'), "menu-redo"),
        (Erase, Char('0'), "menu-erase"),
        (EnterLast, Enter, "menu-enter-last"),
        (Fill, Char('f'), "menu-fill"),
        (ClearMarks, Char('e'), "menu-clear-marks"),
        (Rewind, Char('b'), "menu-rewind"),
        (Restart, Char('o'), "menu-restart"),
        (Pause, Char('p'), "menu-pause"),
        (NewGame, Char('g'), "menu-new-game"),
        (Quit, Char('q'), "button-quit"),
        (Mode(EntryMode::Digit), Char('z'), "menu-digit"),
        (Mode(EntryMode::Corner), Char('x'), "menu-corner"),
        (Mode(EntryMode::Centre), Char('c'), "menu-centre"),
        (Mode(EntryMode::Colour), Char('v'), "menu-colour"),
        (NextMode, Tab, "menu-next-mode"),
        (Notes, Char('n'), "menu-notes"),
        (Check, Char('i'), "menu-check"),
        (AutoClear, Char('m'), "menu-auto-clear"),
        (Clock, Char('t'), "menu-clock"),
        (Symbols, Char('y'), "menu-symbols"),
        (Help, F(1), "menu-help"),
    ]
};

/// The help lists every command but itself, in two columns.
pub(super) const HELP_ITEMS: usize = COMMANDS.len() - 1;
pub(super) const HELP_ROWS: usize = 12;

impl GameCommand {
    /// The command of a key that is not a digit. Alt makes no difference.
    pub fn of(key: KeyEvent) -> Option<Self> {
        let code = match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Char('z'), true) => return Some(Self::Undo),
            (KeyCode::Char('y' | 'Z'), true) => return Some(Self::Redo),
            (KeyCode::Backspace | KeyCode::Delete, _) => return Some(Self::Erase),
            (KeyCode::Esc, _) => return Some(Self::Help),
            (_, true) => return None,
            (KeyCode::Char(letter), _) => KeyCode::Char(letter.to_ascii_lowercase()),
            (other, _) => other,
        };
        let (command, ..) = COMMANDS.into_iter().find(|&(_, key, _)| key == code)?;
        Some(command)
    }

    /// The names of the key and of the command. A letter that is a digit of this game needs Alt.
    pub fn names(self, session: &Session) -> (String, String) {
        let &(_, key, label) = COMMANDS
            .iter()
            .find(|(command, ..)| *command == self)
            .expect("every command is listed");
        let (symbols, shape) = (session.symbols(), session.game().shape());
        let is_digit = |letter| symbols.typed_digit(letter, shape).is_some();
        let key = match key {
            KeyCode::Char(letter) if is_digit(letter) => format!("Alt+{letter}"),
            KeyCode::Enter => session.words.get("key-enter"),
            other => other.to_string(),
        };
        (key, session.words.get(label))
    }
}
