//! The terminal front ends: the game and the tournament, each full-screen or line by line.
//!
//! This crate is internal to ninefold: its API may change in any release.
//!
//! Each game has one core that talks to the rules and the store and words the outcome
//! (`play::session`, `tournament::desk`). Its two front ends only read input and show text.

mod clock;
mod console;
mod dealer;
mod error;
pub mod play;
mod screen;
mod symbols;
pub mod tournament;

pub use console::Console;
pub use error::Error;
pub use symbols::Symbols;

use ninefold_store::Store;

/// Opens the store in the data folder, for playing.
fn open_store() -> Result<Store, Error> {
    Ok(Store::open(
        &ninefold_store::data_folder().ok_or(Error::NoDataFolder)?,
    )?)
}
