//! The solver for every shape, which works on units as data.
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
use backtracker::{Backtracker, SolutionOrder};

/// Up to this many solutions are best counted by finding them.
const MAX_COUNT_BY_FINDING: u128 = 4;

/// The solutions visited between two reports of progress.
const PROGRESS_INTERVAL: u128 = 1 << 10;

/// Up to `wanted` different solutions, in no particular order.
pub(crate) fn find(
    grid: &Grid,
    wanted: usize,
    budget: &mut Budget,
) -> Result<Vec<Solution>, GaveUp> {
    Backtracker::new(grid, SolutionOrder::Any).collect(wanted, budget)
}

/// The number of solutions, up to `limit`. `progress` hears the running total now and then.
pub(crate) fn count(
    grid: &Grid,
    limit: u128,
    budget: &mut Budget,
    progress: &mut dyn FnMut(u128),
) -> Result<u128, GaveUp> {
    if limit <= MAX_COUNT_BY_FINDING {
        return Ok(find(grid, limit as usize, budget)?.len() as u128);
    }
    let mut search = Backtracker::new(grid, SolutionOrder::Any);
    let relabellings = search.skip_relabellings();
    let (mut visited, mut total) = (0, 0);
    while total < limit && search.advance(budget)? {
        total = relabellings.saturating_add(total).min(limit);
        if visited % PROGRESS_INTERVAL == 0 {
            progress(total);
        }
        visited += 1;
    }
    Ok(total)
}

/// Lists solutions in lexicographic order.
pub(crate) struct GeneralLister(Backtracker);

impl GeneralLister {
    pub(crate) fn new(grid: &Grid) -> Self {
        Self(Backtracker::new(grid, SolutionOrder::Lexicographic))
    }

    pub(crate) fn next(&mut self, budget: &mut Budget) -> Result<Option<Solution>, GaveUp> {
        Ok(self.0.advance(budget)?.then(|| self.0.solution()))
    }
}
