//! Counting by visiting the solutions, in parts that threads can share.

use super::count_step::CountStep;
use crate::grid::{Digit, Grid, Solution};
use crate::{Budget, GaveUp};

/// A solver that can count only by going from one solution to the next.
pub(super) trait SolutionVisitor {
    /// Up to `wanted` different solutions, in no particular order.
    fn find(grid: &Grid, wanted: usize, budget: &mut Budget) -> Result<Vec<Solution>, GaveUp>;

    /// A search that visits only one labelling of the digits that no clue tells apart.
    fn skipping_relabellings(grid: &Grid) -> Self;

    /// Goes to the next solution, and gives the number of solutions that it stands for.
    fn next_weight(&mut self, budget: &mut Budget) -> Result<Option<u128>, GaveUp>;

    /// The cell of a new search's first guess and the digits to try there, each with the number of
    /// digits that it stands for. `None` if no guess is needed.
    fn first_branch(&self) -> Option<(usize, Vec<(Digit, u128)>)>;
}

/// Up to this many solutions are best counted by finding them.
const MAX_COUNT_BY_FINDING: u128 = 4;

/// The solutions visited between two reports of progress.
const PROGRESS_INTERVAL: u64 = 1 << 10;

/// A count that goes past so many visits is split into about this many parts.
const MAX_VISITS_UNSPLIT: u64 = 1 << 14;
const PARTS: usize = 1024;

pub(super) struct VisitingCountTask {
    grid: Box<Grid>,
    /// About how many parts this one is to become.
    parts: usize,
}

impl VisitingCountTask {
    pub(super) fn whole(grid: &Grid, limit: u128) -> Self {
        Self {
            grid: Box::new(grid.clone()),
            // A limit could be reached while another thread is deep in a hard part with no solution.
            parts: if limit == u128::MAX { PARTS } else { 1 },
        }
    }

    pub(super) fn run<V: SolutionVisitor>(
        self,
        wanted: u128,
        budget: &mut Budget,
        progress: &mut dyn FnMut(u128),
    ) -> Result<CountStep<Self>, GaveUp> {
        if wanted <= MAX_COUNT_BY_FINDING {
            let found = V::find(&self.grid, wanted as usize, budget)?;
            return Ok(CountStep::Counted(found.len() as u128));
        }
        // The whole grid has shown that it is large, so the tasks between it and the parts need not.
        if (2..PARTS).contains(&self.parts)
            && let Some(parts) = self.split::<V>()
        {
            return Ok(parts);
        }
        let mut search = V::skipping_relabellings(&self.grid);
        let (mut visited, mut total) = (0, 0);
        while total < wanted
            && let Some(weight) = search.next_weight(budget)?
        {
            total = weight.saturating_add(total);
            if self.parts == 1 && visited % PROGRESS_INTERVAL == 0 {
                progress(total);
            }
            visited += 1;
            if self.parts == PARTS
                && visited == MAX_VISITS_UNSPLIT
                && let Some(parts) = self.split::<V>()
            {
                return Ok(parts);
            }
        }
        Ok(CountStep::Counted(total))
    }

    /// One task for each guess at the first branch, unless the grid needs none.
    fn split<V: SolutionVisitor>(&self) -> Option<CountStep<Self>> {
        let (cell, guesses) = V::skipping_relabellings(&self.grid).first_branch()?;
        let parts = self.parts.div_ceil(guesses.len());
        let task = |(digit, weight)| {
            let mut grid = self.grid.clone();
            grid.set(grid.shape().cell_at(cell), Some(digit));
            // A lone guess leaves as many parts to make, but is not the whole grid.
            let parts = parts.min(PARTS - 1);
            (Self { grid, parts }, weight)
        };
        Some(CountStep::Split(guesses.into_iter().map(task).collect()))
    }
}
