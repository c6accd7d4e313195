//! What can be clicked in the full-screen game.

use ninefold_core::grid::{Cell, Digit};
use ratatui::crossterm::event::KeyCode;

use super::command::GameCommand;
use crate::screen::Canvas;

pub(super) type PlayCanvas<'a> = Canvas<'a, PlayTarget>;

#[derive(Clone, Copy, Debug)]
pub(super) enum PlayTarget {
    Cell(Cell),
    Digit(Digit),
    Command(GameCommand),
    /// Does what this key does.
    Key(KeyCode),
    /// Goes to this line of the new-game menu, and does what the key does.
    Line(usize, KeyCode),
}
