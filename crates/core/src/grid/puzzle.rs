use std::fmt;

use super::{Grid, Shape, Solution};
use crate::rules::Rules;

/// A grid proven to have exactly one solution. It displays as its givens.
///
/// [`Solver::check`](crate::solve::Solver::check) makes one from a grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    grid: Grid,
    solution: Solution,
}

impl Puzzle {
    /// The caller vouches that this is the grid's only solution.
    #[inline]
    pub(crate) fn from_checked(grid: Grid, solution: Solution) -> Self {
        Self { grid, solution }
    }

    /// The size of the grid and of its boxes.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.grid.shape()
    }

    /// The rules under which it has one solution.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.grid.rules()
    }

    /// The clues.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The only solution.
    #[inline]
    pub fn solution(&self) -> &Solution {
        &self.solution
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.fmt(f)
    }
}
