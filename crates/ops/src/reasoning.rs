//! What the operations that reason share: they need exactly one solution.

use ninefold_core::GaveUp;
use ninefold_core::grid::{Grid, Puzzle};
use ninefold_core::solve::{Solver, Verdict};
use ninefold_formats::Record;

use crate::limits::Limits;
use crate::operation::{Monitor, Operation};
use crate::proof::{NoAnswer, puzzle_of};

/// A question about a puzzle that is proven to have one solution. Each is an [`Operation`].
pub trait Reasoning {
    /// The answer for one puzzle.
    type Answer;

    /// Answers for the puzzle that a record was proven to hold.
    fn reason(
        &self,
        puzzle: Puzzle,
        record: &Record,
        limits: &Limits,
    ) -> Result<Self::Answer, GaveUp>;
}

impl<R: Reasoning> Operation for R {
    type Found = Verdict;
    type Answer = R::Answer;

    fn search<'a>(
        &self,
        grids: impl Iterator<Item = &'a Grid>,
        limits: &Limits,
    ) -> Vec<Result<Verdict, GaveUp>> {
        Solver::with_budget(limits.proof).check_each(grids)
    }

    fn finish(
        &self,
        record: &Record,
        verdict: Verdict,
        limits: &Limits,
        monitor: impl Monitor,
    ) -> Result<R::Answer, NoAnswer> {
        let puzzle = puzzle_of(record.grid(), verdict)?;
        Ok(monitor.follow(|_| self.reason(puzzle, record, limits))?)
    }
}
