//! Counting by visiting the solutions, in parts that threads can share.

use super::backtracker::{Backtracker, SolutionOrder};
use super::find;
use crate::grid::Grid;
use crate::solve::count_step::CountStep;
use crate::{Budget, GaveUp};

/// Up to this many solutions are best counted by finding them.
const MAX_COUNT_BY_FINDING: u128 = 4;

/// The solutions visited between two reports of progress.
const PROGRESS_INTERVAL: u64 = 1 << 10;

/// A count that goes past so many visits is split into about this many parts.
const MAX_VISITS_UNSPLIT: u64 = 1 << 14;
const PARTS: usize = 1024;

pub(in crate::solve) struct GeneralCountTask {
    grid: Box<Grid>,
    /// About how many parts this one is to become.
    parts: usize,
}

impl GeneralCountTask {
    pub(in crate::solve) fn whole(grid: &Grid, limit: u128) -> Self {
        Self {
            grid: Box::new(grid.clone()),
            // A limit could be reached while another thread is deep in a hard part with no solution.
            parts: if limit == u128::MAX { PARTS } else { 1 },
        }
    }

    pub(in crate::solve) fn run(
        self,
        wanted: u128,
        budget: &mut Budget,
        progress: &mut dyn FnMut(u128),
    ) -> Result<CountStep<Self>, GaveUp> {
        if wanted <= MAX_COUNT_BY_FINDING {
            let found = find(&self.grid, wanted as usize, budget)?;
            return Ok(CountStep::Counted(found.len() as u128));
        }
        // The whole grid has shown that it is large, so the tasks between it and the parts need not.
        if (2..PARTS).contains(&self.parts)
            && let Some(parts) = self.split()
        {
            return Ok(parts);
        }
        let mut search = Backtracker::new(&self.grid, SolutionOrder::Any);
        let relabellings = search.skip_relabellings();
        let (mut visited, mut total) = (0, 0);
        while total < wanted && search.advance(budget)? {
            total = relabellings.saturating_add(total);
            if self.parts == 1 && visited % PROGRESS_INTERVAL == 0 {
                progress(total);
            }
            visited += 1;
            if self.parts == PARTS
                && visited == MAX_VISITS_UNSPLIT
                && let Some(parts) = self.split()
            {
                return Ok(parts);
            }
        }
        Ok(CountStep::Counted(total))
    }

    /// One task for each guess at the first branch, unless singles settle the grid.
    fn split(&self) -> Option<CountStep<Self>> {
        let (cell, guesses) = Backtracker::first_branch(&self.grid)?;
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
