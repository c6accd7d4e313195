//! `count`: the number of solutions.

use ninefold_core::GaveUp;
use ninefold_core::grid::Grid;
use ninefold_core::solve::{SharedCount, Solver};
use ninefold_formats::Record;
use serde::Serialize;

use crate::limits::Limits;
use crate::operation::{Monitor, Operation};
use crate::proof::NoAnswer;

/// The search of a batch stops at this many solutions. A grid with more is counted on its own,
/// where its progress can be shown.
const MAX_IN_BATCH: u128 = 1024;

/// Counts solutions.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    /// The count stops here.
    pub limit: u128,
    /// How many threads may share one long count. Without the feature `parallel` it has one.
    pub threads: usize,
}

/// The number of solutions, which may be 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Counted {
    /// The number of solutions, or the limit.
    pub count: u128,
    /// Whether the count stopped at the limit, so that there may be more.
    pub reached_limit: bool,
}

impl Count {
    #[cfg(feature = "parallel")]
    fn work_on(&self, count: &SharedCount, show: &dyn Fn(u128)) -> Result<u128, GaveUp> {
        // What ends the count for a helper ends it for this thread too, which gives the answer.
        let help = || _ = count.work(|_| {});
        crate::parallel::with_helpers(self.threads, help, |call_helpers| {
            count.work(|total| {
                call_helpers();
                show(total);
            })
        })
    }

    #[cfg(not(feature = "parallel"))]
    fn work_on(&self, count: &SharedCount, show: &dyn Fn(u128)) -> Result<u128, GaveUp> {
        count.work(show)
    }
}

impl Operation for Count {
    type Found = u128;
    type Answer = Counted;

    fn search<'a>(
        &self,
        grids: impl Iterator<Item = &'a Grid>,
        limits: &Limits,
    ) -> Vec<Result<u128, GaveUp>> {
        Solver::with_budget(limits.search).count_each(grids, self.limit.min(MAX_IN_BATCH))
    }

    #[inline]
    fn finish(
        &self,
        record: &Record,
        mut count: u128,
        limits: &Limits,
        monitor: impl Monitor,
    ) -> Result<Counted, NoAnswer> {
        if count == MAX_IN_BATCH && self.limit > MAX_IN_BATCH {
            let solver = Solver::with_budget(limits.search);
            let shared = solver.shared_count(record.grid(), self.limit);
            count = monitor.follow(|show| self.work_on(&shared, show))?;
        }
        Ok(Counted {
            count,
            reached_limit: count == self.limit,
        })
    }
}
