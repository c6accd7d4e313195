//! Scores and saved games on disk, in one SQLite file, and the [`Host`] that runs a tournament in it.
//!
//! This crate is internal to ninefold: its API may change in any release, but its files keep opening.
//!
//! Every change is one transaction that takes the write lock before it reads, and is on the disk when
//! the call returns. So a killed process loses nothing that it has shown, and the tournament's limits
//! hold across processes.

mod clock;
mod error;
mod host;
mod saved_games;
mod schema;
mod store;
mod tournaments;

pub use clock::{steady_clock, wall_clock};
pub use error::{StoreError, StoreFault};
pub use host::{Host, HostError};
pub use saved_games::{SavedGame, Slot};
pub use store::{FILE_NAME, Store, data_folder};
