//! The batch kernel: each vector lane searches its own puzzle.
//!
//! The state is 81 vectors, one for each cell, and lane k of every vector belongs to puzzle k. No
//! operation crosses lanes, so a sweep fits any vector width. After each sweep, a lane that is
//! stuck guesses, one that failed goes back to its last guess, and one that is done takes the next
//! job. A lane finds the same solutions as [`single`](super::single), in the same order.

use fearless_simd::prelude::*;

use super::back_end::{BackEnd, on_back_end};
use super::board::{Board, CANDIDATES_OF_VALUE, Values};
use super::lane_sweep::{Outcome, sweep};
use super::position::Position;
use super::triad::ALL_DIGITS;
use super::unroll::for_each_cell;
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
        self.forbidden.map(|(cell, digit)| (cell, ALL_DIGITS & !(1 << digit.index())))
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

/// Where to put each solution with the index of its job, if solutions are wanted. Reading one just
/// after it was written would stall the CPU, so they are collected rather than visited.
pub(crate) type Kept<'a> = Option<&'a mut Vec<(usize, Values)>>;

pub(super) fn search_each(back_end: BackEnd, jobs: &[Job], limits: Limits, kept: Kept) -> Vec<Tally> {
    on_back_end!(back_end, simd => Batch::new(simd, jobs, limits).run(kept))
}

/// Two sets of vectors take turns, so that the scalar stores into one can land while the other is
/// swept. That is worth a fifth of the time on hard puzzles.
const GROUPS: usize = 2;

/// The search that one lane is making.
#[derive(Clone, Default)]
struct Search {
    job: usize,
    guesses: u64,
    /// The other side of each guess.
    untried: Vec<Board>,
}

struct Batch<'a, S: Simd> {
    simd: S,
    groups: [[S::u16s; 81]; GROUPS],
    searches: Vec<Search>,
    /// One bit for each lane that has a job.
    busy: u64,
    jobs: &'a [Job<'a>],
    next_job: usize,
    limits: Limits,
    tallies: Vec<Tally>,
}

impl<'a, S: Simd> Batch<'a, S> {
    const WIDTH: usize = S::u16s::LEN;
    const LANES: usize = GROUPS * Self::WIDTH;

    #[inline(always)]
    fn new(simd: S, jobs: &'a [Job<'a>], limits: Limits) -> Self {
        Self {
            simd,
            groups: [[S::u16s::splat(simd, 0); 81]; GROUPS],
            searches: vec![Search::default(); Self::LANES],
            busy: u64::MAX >> (64 - Self::LANES),
            jobs,
            next_job: 0,
            limits,
            tallies: vec![Tally::default(); jobs.len()],
        }
    }

    #[inline(always)]
    fn run(mut self, mut kept: Kept) -> Vec<Tally> {
        let mut done = self.busy;
        loop {
            for lane in Self::lanes_of(done) {
                self.start_next_job(lane);
            }
            if self.busy == 0 {
                return self.tallies;
            }
            let outcome = self.sweep_groups();
            let full = outcome.full & self.busy & !outcome.failed;
            let stuck = outcome.stuck & self.busy & !outcome.failed & !full;
            let mut going_back = (outcome.failed | full) & self.busy;
            done = 0;
            for lane in Self::lanes_of(stuck) {
                match self.guess(lane) {
                    Guess::Made => {}
                    Guess::NoOpenCell => going_back |= 1 << lane,
                    Guess::NoneLeft => done |= 1 << lane,
                }
            }
            for lane in Self::lanes_of(full) {
                done |= u64::from(self.record_solution(lane, &mut kept)) << lane;
            }
            for lane in Self::lanes_of(going_back & !done) {
                done |= u64::from(!self.go_back(lane)) << lane;
            }
        }
    }

    #[inline(always)]
    fn sweep_groups(&mut self) -> Outcome {
        let mut all = Outcome::default();
        for (group, cells) in self.groups.iter_mut().enumerate() {
            let first_lane = group * Self::WIDTH;
            if (self.busy >> first_lane) << (64 - Self::WIDTH) != 0 {
                let outcome = sweep(self.simd, cells);
                all.failed |= outcome.failed << first_lane;
                all.full |= outcome.full << first_lane;
                all.stuck |= outcome.stuck << first_lane;
            }
        }
        all
    }

    #[inline(always)]
    fn start_next_job(&mut self, lane: usize) {
        let Some(job) = self.jobs.get(self.next_job) else {
            self.busy &= !(1 << lane);
            return;
        };
        let search = &mut self.searches[lane];
        (search.job, search.guesses) = (self.next_job, 0);
        search.untried.clear();
        self.next_job += 1;
        let (cells, lane) = (&mut self.groups[lane / Self::WIDTH], lane % Self::WIDTH);
        for_each_cell(|cell| cells[cell][lane] = CANDIDATES_OF_VALUE[usize::from(job.givens[cell])]);
        if let Some((cell, candidates)) = job.opened_cell() {
            cells[cell][lane] = candidates;
        }
    }

    #[inline(always)]
    fn guess(&mut self, lane: usize) -> Guess {
        let search = &mut self.searches[lane];
        let (cells, lane) = (&mut self.groups[lane / Self::WIDTH], lane % Self::WIDTH);
        let position = Position::gather(self.simd, cells, lane);
        let board = search.untried.push_mut(position.store());
        let Some(cell) = position.best_cell() else {
            search.untried.pop();
            return Guess::NoOpenCell;
        };
        if search.guesses == self.limits.guesses {
            self.tallies[search.job].out_of_guesses = true;
            return Guess::NoneLeft;
        }
        search.guesses += 1;
        cells[cell][lane] = board.take_lowest(cell);
        Guess::Made
    }

    /// Returns whether the job now has all the solutions it wants.
    #[inline(always)]
    fn record_solution(&mut self, lane: usize, kept: &mut Kept) -> bool {
        let job = self.searches[lane].job;
        let position = Position::gather(self.simd, &self.groups[lane / Self::WIDTH], lane % Self::WIDTH);
        if position.is_solved() {
            self.tallies[job].solutions += 1;
            if let Some(kept) = kept {
                position.write_values(&mut kept.push_mut((job, [0; 81])).1);
            }
        }
        self.tallies[job].solutions >= self.limits.solutions
    }

    /// Takes the other side of the last guess, if there is one.
    #[inline(always)]
    fn go_back(&mut self, lane: usize) -> bool {
        let untried = &mut self.searches[lane].untried;
        let Some(board) = untried.last() else { return false };
        let (cells, lane) = (&mut self.groups[lane / Self::WIDTH], lane % Self::WIDTH);
        for_each_cell(|cell| cells[cell][lane] = board.get(cell));
        untried.pop();
        true
    }

    /// The lanes whose bits are set. The remainder lets the compiler drop bounds checks.
    #[inline(always)]
    fn lanes_of(mut lanes: u64) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize % Self::LANES);
            lanes &= lanes.wrapping_sub(1);
            lane
        })
    }
}

enum Guess {
    Made,
    NoOpenCell,
    NoneLeft,
}
