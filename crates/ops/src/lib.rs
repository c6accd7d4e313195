//! The operations on puzzles, with their records and limits. This crate is internal to ninefold.

mod limits;
mod proof;

pub use limits::Limits;
pub use proof::{NoAnswer, prove};
