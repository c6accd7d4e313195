//! The terminal front ends: the game and the tournament, each full-screen or line by line.
//!
//! This crate is internal to ninefold: its API may change in any release.
//!
//! Each game has a `session`, which calls the rules and the store and words the outcome. Its two
//! modes only read input and show text. What the games share is in `screen` and `plain`.

mod error;
mod plain;
pub mod play;
mod rule_marks;
mod screen;
mod symbols;
mod system;
pub mod tournament;

pub use error::GameError;
pub use plain::needs_plain_mode;
