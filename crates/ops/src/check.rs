//! `check`: whether a grid has one solution, and whether it needs all its clues.

use ninefold_core::GaveUp;
use ninefold_core::grid::Grid;
use ninefold_core::solve::{Solver, Verdict};
use ninefold_formats::Record;

use crate::limits::Limits;
use crate::operation::{Monitor, Operation};
use crate::proof::{NoAnswer, puzzle_of};

/// Checks that a grid is a puzzle, and whether it is minimal.
#[derive(Clone, Copy, Debug)]
pub struct Check;

/// What a check found. That a grid is no puzzle is an answer here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    /// The number of clues.
    pub clues: usize,
    /// Whether the solution is unique and no clue can go.
    pub minimal: bool,
    /// Why the grid is not a puzzle: it has no solution, or several.
    pub fault: Option<NoAnswer>,
}

impl Operation for Check {
    type Found = Verdict;
    type Answer = Checked;

    fn search<'a>(
        &self,
        grids: impl Iterator<Item = &'a Grid>,
        limits: &Limits,
    ) -> Vec<Result<Verdict, GaveUp>> {
        Solver::with_budget(limits.search).check_each(grids)
    }

    fn finish(
        &self,
        record: &Record,
        verdict: Verdict,
        limits: &Limits,
        monitor: impl Monitor,
    ) -> Result<Checked, NoAnswer> {
        let clues = record.grid().clue_count();
        let solver = Solver::with_budget(limits.clue_test(clues));
        let (minimal, fault) = match puzzle_of(record.grid(), verdict) {
            Ok(puzzle) => (monitor.follow(|_| solver.is_minimal(&puzzle))?, None),
            Err(fault) => (false, Some(fault)),
        };
        Ok(Checked {
            clues,
            minimal,
            fault,
        })
    }
}
