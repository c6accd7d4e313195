//! The solver for every shape, which works on units as data.
//!
//! Plain backtracking ([`search`]) is the quickest way through small grids and through regions rich in
//! solutions. When it stops finding any, it asks a clause-learning solver ([`learning`]) whether the
//! branch that it is in holds a solution at all.

mod board;
mod learning;
mod search;
#[cfg(test)]
mod tests;

use crate::grid::{Grid, Solution};
use crate::{Budget, GaveUp};
use search::{Order, Search};

/// Up to this many solutions are best counted by finding them.
const FEW: u128 = 4;

/// The solutions visited between two reports of progress.
const PROGRESS_INTERVAL: u128 = 1 << 10;

/// Up to `wanted` different solutions, in no particular order.
pub(crate) fn find(
    grid: &Grid,
    wanted: usize,
    budget: &mut Budget,
) -> Result<Vec<Solution>, GaveUp> {
    Search::new(grid, Order::Any).collect(wanted, budget)
}

/// The number of solutions, up to `limit`. `progress` hears the running total now and then.
pub(crate) fn count(
    grid: &Grid,
    limit: u128,
    budget: &mut Budget,
    progress: &mut dyn FnMut(u128),
) -> Result<u128, GaveUp> {
    if limit <= FEW {
        return Ok(find(grid, limit as usize, budget)?.len() as u128);
    }
    let mut search = Search::new(grid, Order::Any);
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
pub(crate) struct Lister(Search);

impl Lister {
    pub(crate) fn new(grid: &Grid) -> Self {
        Self(Search::new(grid, Order::Lexicographic))
    }

    pub(crate) fn next(&mut self, budget: &mut Budget) -> Result<Option<Solution>, GaveUp> {
        Ok(self.0.advance(budget)?.then(|| self.0.solution()))
    }
}

/// The indexes of the set bits, lowest first.
#[inline]
fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

#[inline]
fn at_most_one(bits: u32) -> bool {
    !crate::bits::has_several(bits)
}
