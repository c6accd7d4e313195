//! What the full-screen tournament can be showing, and what can be clicked on it.

use ninefold_core::grid::Cell;
use ninefold_game::tournament::{Admission, Entry, Wrong};
use ratatui::crossterm::event::KeyCode;

use super::session::NewNickname;

pub(super) enum Scene {
    /// The ranking, and a field for a nickname.
    Lobby {
        typed: String,
        refusal: Option<String>,
    },
    /// "Did you mean María?", or whether a new nickname is spelled right.
    Confirming(NewNickname),
    /// The greeting and the warnings, with the board still hidden.
    Ready(Admission),
    Playing(PlayScene),
    Finished(Admission),
}

pub(super) struct PlayScene {
    pub turn: Admission,
    pub cursor: Cell,
    pub last_entry: Option<(Entry, Result<(), Wrong>)>,
    pub shows_help: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum SceneTarget {
    Cell(Cell),
    /// Does what this key does.
    Key(KeyCode),
}

impl Scene {
    pub fn lobby(refusal: Option<String>) -> Self {
        Self::Lobby {
            typed: String::new(),
            refusal,
        }
    }
}
