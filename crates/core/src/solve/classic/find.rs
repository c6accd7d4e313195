//! Searches within a budget, with the general solver behind them.

use std::ops::ControlFlow;

use super::back_end::BackEnd;
use super::board::{Board, Values};
use super::jobs::{Job, Limits, Visitor};
use super::lanes;
use super::single::{self, End};
use crate::grid::{Grid, Shape, Solution};
use crate::solve::general;
use crate::{Budget, GaveUp};

/// The guesses that a search gets before something cleverer is tried.
///
/// The hardest known puzzles need a few hundred. A nearly empty grid with a hidden contradiction
/// can need billions, and the general solver, which learns from its failures, settles it at once.
pub(super) const PATIENCE: u64 = 4096;

/// Up to `wanted` solutions. They do not depend on the CPU.
pub(crate) fn find(
    grid: &Grid,
    wanted: usize,
    budget: &mut Budget,
) -> Result<Vec<Solution>, GaveUp> {
    find_on(&Board::of(grid), wanted, budget)
}

fn find_on(board: &Board, wanted: usize, budget: &mut Budget) -> Result<Vec<Solution>, GaveUp> {
    let mut found = Vec::new();
    let end = search(board, PATIENCE, budget, &mut |values| {
        found.push(Solution::from_checked(Shape::CLASSIC, values));
        stop_if(found.len() >= wanted)
    })?;
    if end == End::OutOfGuesses {
        general::find(&board.to_grid(), wanted, budget)
    } else {
        Ok(found)
    }
}

/// Each job's solutions up to `limit`, or `None` for a job that needs a longer search of its own.
pub(crate) fn count_each(
    jobs: &[Job],
    limit: u32,
    budget: Budget,
    visitor: Visitor,
) -> impl Iterator<Item = Option<u32>> + use<> {
    let limits = Limits {
        solutions: limit,
        guesses: PATIENCE.min(budget.left()),
    };
    let tallies = lanes::search_each(BackEnd::best(), jobs, limits, visitor);
    tallies
        .into_iter()
        .map(|tally| (!tally.out_of_guesses).then_some(tally.solutions))
}

/// Whether each job has a solution.
pub(crate) fn has_solution_each(jobs: &[Job], budget: Budget) -> Vec<Result<bool, GaveUp>> {
    let alone = |job: &Job| Ok(!find_on(&Board::of_job(job), 1, &mut { budget })?.is_empty());
    let counts = count_each(jobs, 1, budget, None);
    counts
        .zip(jobs)
        .map(|(count, job)| count.map_or_else(|| alone(job), |count| Ok(count > 0)))
        .collect()
}

/// Visits a board's solutions, with at most `guesses` guesses.
pub(super) fn search(
    board: &Board,
    guesses: u64,
    budget: &mut Budget,
    visit: &mut dyn FnMut(&Values) -> ControlFlow<()>,
) -> Result<End, GaveUp> {
    let granted = guesses.min(budget.left());
    let mut left = granted;
    let end = single::search(BackEnd::best(), board, &mut left, visit);
    budget.spend(granted - left)?;
    if end == End::OutOfGuesses && granted < guesses {
        Err(GaveUp)
    } else {
        Ok(end)
    }
}

/// For a board on which a search found nothing in time: whether there is nothing to find.
pub(super) fn is_hopeless(board: &Board, budget: &mut Budget) -> Result<bool, GaveUp> {
    Ok(general::find(&board.to_grid(), 1, budget)?.is_empty())
}

pub(super) fn stop_if(enough: bool) -> ControlFlow<()> {
    if enough {
        ControlFlow::Break(())
    } else {
        ControlFlow::Continue(())
    }
}
