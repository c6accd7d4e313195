//! Proves that a grid is a puzzle, or says why it is not.

use std::fmt;

use ninefold_core::grid::{Cell, Clash, Digit, Grid, Puzzle, Solution};
use ninefold_core::solve::{Solver, Verdict};
use ninefold_core::{Budget, GaveUp};

/// Why an operation has no answer for a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoAnswer {
    /// The grid has no solution. Two givens that clash are named, if there are any.
    NoSolution(Option<Clash>),
    /// The operation needs exactly one solution, and here are two.
    Several(Box<[Solution; 2]>),
    /// The budget ran out. This says nothing about whether an answer exists.
    GaveUp,
    /// The operation is not for this kind of puzzle, and this is why.
    Unsupported(Box<str>),
}

impl NoAnswer {
    /// Its text, which also names a rule of the grid that the givens break.
    pub fn describe(&self, grid: &Grid) -> String {
        let breaches = (*self == Self::NoSolution(None)).then(|| grid.breaches());
        match breaches.as_deref() {
            Some([breach, ..]) => breach.to_string(),
            _ => self.to_string(),
        }
    }

    pub(crate) fn no_solution(grid: &Grid) -> Self {
        Self::NoSolution(grid.clash())
    }
}

impl From<GaveUp> for NoAnswer {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

impl fmt::Display for NoAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSolution(Some(clash)) => clash.fmt(f),
            Self::NoSolution(None) => f.write_str("no solution"),
            Self::Several(_) => f.write_str("several solutions"),
            Self::GaveUp => f.write_str("the budget ran out"),
            Self::Unsupported(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for NoAnswer {}

/// The grid as a puzzle, if it has exactly one solution.
pub fn prove(grid: &Grid, budget: Budget) -> Result<Puzzle, NoAnswer> {
    puzzle_of(grid, Solver::with_budget(budget).check(grid)?)
}

pub(crate) fn puzzle_of(grid: &Grid, verdict: Verdict) -> Result<Puzzle, NoAnswer> {
    match verdict {
        Verdict::Unique(puzzle) => Ok(puzzle),
        Verdict::None => Err(NoAnswer::no_solution(grid)),
        Verdict::Several(first, second) => Err(NoAnswer::Several(Box::new([first, second]))),
    }
}

/// The first cell in which the solutions of [`NoAnswer::Several`] differ, and its digit in each.
///
/// # Panics
///
/// If the two are the same.
pub fn first_difference(solutions: &[Solution; 2]) -> (Cell, [Digit; 2]) {
    let cells = solutions[0].grid().shape().cells();
    cells
        .map(|cell| {
            (
                cell,
                solutions.each_ref().map(|solution| solution.get(cell)),
            )
        })
        .find(|(_, [one, other])| one != other)
        .expect("the solutions differ")
}
