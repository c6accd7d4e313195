//! Moves as saves and links store them: the edits, their notation, and what they do to a grid.
//!
//! The meaning of each is fixed for good. Which move a player's action makes is up to the game.

mod edit;
mod marked_grid;
mod notation;

pub use edit::{COLOURS, Change, Edit, MAX_HISTORY, Move, cell_at};
pub use marked_grid::{MarkedCell, MarkedGrid};
pub use notation::{NotationError, read, write};
