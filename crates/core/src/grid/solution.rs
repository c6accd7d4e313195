use std::fmt;

use super::{Cell, Digit, Grid};
use crate::rules::Rules;

/// A full grid that keeps the rules. Only the engine makes one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution(Grid);

impl Solution {
    /// The caller vouches that the values fill the grid and keep the rules.
    #[inline]
    pub(crate) fn from_checked(rules: Rules, values: &[u8]) -> Self {
        Self(Grid::from_checked(rules, values))
    }

    /// The digit in a cell.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn get(&self, cell: Cell) -> Digit {
        self.0.get(cell).expect("a solution has no blank")
    }

    /// The solution as a grid in which every cell is given.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.0
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
