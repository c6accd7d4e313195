//! `generate`: new puzzles.

mod series;
#[cfg(feature = "parallel")]
mod threads;

pub use series::{GenerateOptions, Series};
