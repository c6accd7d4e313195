//! The nouns of Sudoku: shapes, cells, digits, units, grids, puzzles and solutions.
//!
//! Rows, columns and boxes count from 0 in code, and from 1 when displayed. Digits count from 1.

mod breach;
mod cell;
mod clash;
mod digit;
#[expect(clippy::module_inception, reason = "each type has a file of its name")]
mod grid;
mod puzzle;
mod shape;
mod solution;
mod text;
mod unit;

pub use breach::Breach;
pub use cell::Cell;
pub use clash::Clash;
pub use digit::{Digit, DigitSet};
pub use grid::{Grid, GridError};
pub use puzzle::Puzzle;
pub use shape::{Shape, ShapeError};
pub use solution::Solution;
pub use unit::Unit;

/// The side of the largest grid, which is also the largest digit.
const MAX_SIDE: usize = 25;
