//! One player's game.
//!
//! An [`Action`] says what the player did. `intent` turns it into a move: a list of edits that no longer
//! depend on toggles or options. `history` keeps the moves, and replaying them gives the `board`.

mod action;
mod advice;
mod board;
mod edit;
mod game;
mod history;
mod intent;
mod notation;
mod save;
mod view;

pub use action::{Action, COLOURS, Options, Refusal};
pub use advice::{Advice, NoAdvice, Stage};
pub use game::Game;
pub use history::MAX_HISTORY;
pub use save::{Save, SaveError};
pub use view::CellView;
