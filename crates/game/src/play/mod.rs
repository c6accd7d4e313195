//! One player's game.
//!
//! An [`Action`] says what the player did. `intent` turns it into a move: a list of edits that no longer
//! depend on toggles or options. `history` keeps the moves, and replaying them gives the board.
//! Saves and links store moves, so their meaning is in [`ninefold_formats::native::moves`].

mod action;
mod advice;
mod aid;
mod breached;
mod cages;
mod game;
mod history;
mod intent;
mod save;
mod view;

pub use action::{Action, Options, Refusal};
pub use advice::{Advice, NoAdvice, Stage};
pub use game::Game;
pub use ninefold_formats::native::moves::{COLOURS, MAX_HISTORY};
pub use save::{Save, SaveError};
pub use view::CellView;
