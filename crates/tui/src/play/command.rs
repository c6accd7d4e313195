//! The full-screen game's commands, and their keys.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::session::Session;

/// What typing a digit does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Digit,
    Corner,
    Centre,
    Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Mode(Mode),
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
pub(super) const COMMANDS: [(Command, KeyCode, &str); 23] = [
    (Command::Hint, KeyCode::Char('?'), "menu-hint"),
    (Command::Undo, KeyCode::Char('u'), "menu-undo"),
    (Command::Redo, KeyCode::Char('r'), "menu-redo"),
    (Command::Erase, KeyCode::Char('0'), "menu-erase"),
    (Command::EnterLast, KeyCode::Enter, "menu-enter-last"),
    (Command::Fill, KeyCode::Char('f'), "menu-fill"),
    (Command::ClearMarks, KeyCode::Char('e'), "menu-clear-marks"),
    (Command::Rewind, KeyCode::Char('b'), "menu-rewind"),
    (Command::Restart, KeyCode::Char('o'), "menu-restart"),
    (Command::Pause, KeyCode::Char('p'), "menu-pause"),
    (Command::NewGame, KeyCode::Char('g'), "menu-new-game"),
    (Command::Quit, KeyCode::Char('q'), "button-quit"),
    (Command::Mode(Mode::Digit), KeyCode::Char('z'), "menu-digit"),
    (
        Command::Mode(Mode::Corner),
        KeyCode::Char('x'),
        "menu-corner",
    ),
    (
        Command::Mode(Mode::Centre),
        KeyCode::Char('c'),
        "menu-centre",
    ),
    (
        Command::Mode(Mode::Colour),
        KeyCode::Char('v'),
        "menu-colour",
    ),
    (Command::NextMode, KeyCode::Tab, "menu-next-mode"),
    (Command::Notes, KeyCode::Char('n'), "menu-notes"),
    (Command::Check, KeyCode::Char('i'), "menu-check"),
    (Command::AutoClear, KeyCode::Char('m'), "menu-auto-clear"),
    (Command::Clock, KeyCode::Char('t'), "menu-clock"),
    (Command::Symbols, KeyCode::Char('y'), "menu-symbols"),
    (Command::Help, KeyCode::F(1), "menu-help"),
];

impl Command {
    /// The command of a key that is not a digit. Alt makes no difference.
    pub fn of(key: KeyEvent) -> Option<Self> {
        let code = match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Char('z'), true) => return Some(Self::Undo),
            (KeyCode::Char('y' | 'Z'), true) => return Some(Self::Redo),
            // Some terminals send Ctrl+H for Backspace.
            (KeyCode::Backspace | KeyCode::Delete, _) | (KeyCode::Char('h'), true) => {
                return Some(Self::Erase);
            }
            (KeyCode::Esc, _) => return Some(Self::Help),
            (_, true) => return None,
            (KeyCode::Char(letter), _) => KeyCode::Char(letter.to_ascii_lowercase()),
            (other, _) => other,
        };
        COMMANDS
            .iter()
            .find(|entry| entry.1 == code)
            .map(|entry| entry.0)
    }

    /// The names of the key and of the command. A letter that is a digit of this game needs Alt.
    pub fn names(self, session: &Session) -> (String, String) {
        let &(_, key, label) = COMMANDS
            .iter()
            .find(|entry| entry.0 == self)
            .expect("every command is listed");
        let key = match key {
            KeyCode::Char(letter)
                if session
                    .symbols()
                    .digit_of(letter, session.game().shape())
                    .is_some() =>
            {
                format!("Alt+{letter}")
            }
            KeyCode::Enter => session.words.get("key-enter"),
            other => other.to_string(),
        };
        (key, session.words.get(label))
    }
}
