//! The work of the batch kernel: its jobs, the search of each, and what they find.

use super::back_end::BackEnd;
use super::board::{Board, Values};
use super::find::stop_if;
use super::single::{self, End};
use super::triad::ALL_DIGITS;
use crate::grid::Digit;

/// A grid to search.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub(crate) givens: &'a Values,
    /// A cell to blank and a digit to forbid there: the test of whether a clue is needed.
    pub(crate) forbidden: Option<(usize, Digit)>,
}

impl Job<'_> {
    /// The cell with a forbidden digit, and the candidates left to it.
    #[inline(always)]
    pub(super) fn opened_cell(&self) -> Option<(usize, u16)> {
        self.forbidden
            .map(|(cell, digit)| (cell, ALL_DIGITS & !(1 << digit.index())))
    }
}

/// What the search of one job found.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) solutions: u32,
    /// If so, there may be more solutions than were found.
    pub(super) out_of_guesses: bool,
}

/// When to stop searching a job.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) solutions: u32,
    pub(super) guesses: u64,
}

/// Hears each solution with the index of its job, if solutions are wanted.
pub(crate) type Visitor<'a> = Option<&'a mut dyn FnMut(usize, &Values)>;

/// The jobs, and what is known of them so far.
pub(super) struct Batch<'a, 'v> {
    pub(super) back_end: BackEnd,
    pub(super) jobs: &'a [Job<'a>],
    pub(super) next_job: usize,
    pub(super) limits: Limits,
    pub(super) tallies: Vec<Tally>,
    pub(super) visitor: Visitor<'v>,
}

/// The search that one lane is making.
#[derive(Clone, Default)]
pub(super) struct Search {
    pub(super) job: usize,
    pub(super) guesses: u64,
    /// The other side of each guess.
    pub(super) untried: Vec<Board>,
}

impl Batch<'_, '_> {
    /// Returns whether the job now has all the solutions it wants.
    #[inline(always)]
    pub(super) fn count_solution(&mut self, job: usize) -> bool {
        self.tallies[job].solutions += 1;
        self.tallies[job].solutions >= self.limits.solutions
    }

    pub(super) fn finish_alone(
        &mut self,
        board: &Board,
        Search {
            job,
            guesses,
            untried,
        }: Search,
    ) {
        let mut left = self.limits.guesses - guesses;
        let end = single::resume(self.back_end, board, untried, &mut left, &mut |values| {
            if let Some(visit) = &mut self.visitor {
                visit(job, values);
            }
            stop_if(self.count_solution(job))
        });
        self.tallies[job].out_of_guesses = end == End::OutOfGuesses;
    }
}
