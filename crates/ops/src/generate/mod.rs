//! `generate`: new puzzles.

mod named;
mod pattern;
mod series;
#[cfg(feature = "parallel")]
mod threads;

pub use named::NamedOptions;
pub use series::{GenerateOptions, Layout, Series};
