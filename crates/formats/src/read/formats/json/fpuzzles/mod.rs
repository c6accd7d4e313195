//! The JSON of f-puzzles, which SudokuPad opens too. Every key is a rule unless it is known not to be.

mod cells;
mod clues;
mod link;
mod puzzle;
mod unpack;

pub(in crate::read::formats) use link::read_packed;
pub(super) use puzzle::read;
