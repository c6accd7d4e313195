//! The solver for every shape, which works on three units for each cell and no other rule.
//!
//! Plain backtracking ([`backtracker`]) is the quickest way through small grids and through
//! branches with many solutions. When it stops finding any, it asks a clause-learning solver
//! ([`cdcl`]) whether its branch holds a solution at all.

mod backtracker;
mod board;
mod cdcl;
#[cfg(test)]
mod tests;

use crate::grid::{Grid, Solution};
use crate::{Budget, GaveUp};
pub(super) use backtracker::Backtracker;
use backtracker::SolutionOrder;

/// Up to `wanted` different solutions, in no particular order.
pub(crate) fn find(
    grid: &Grid,
    wanted: usize,
    budget: &mut Budget,
) -> Result<Vec<Solution>, GaveUp> {
    Backtracker::new(grid, SolutionOrder::Any).collect(wanted, budget)
}

/// Lists solutions in lexicographic order.
pub(crate) struct GeneralLister(Backtracker);

impl GeneralLister {
    pub(crate) fn new(grid: &Grid) -> Self {
        Self(Backtracker::new(grid, SolutionOrder::Lexicographic))
    }

    /// For a grid with this known solution, which spares the search from proving that it has one.
    pub(crate) fn knowing(grid: &Grid, solution: &Solution) -> Self {
        Self(Self::new(grid).0.with_witness(solution))
    }

    pub(crate) fn next(&mut self, budget: &mut Budget) -> Result<Option<Solution>, GaveUp> {
        Ok(self.0.advance(budget)?.then(|| self.0.solution()))
    }
}
