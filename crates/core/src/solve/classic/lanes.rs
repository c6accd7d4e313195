//! The batch kernel: each vector lane searches its own puzzle.
//!
//! The state is 81 vectors, one for each cell, and lane k of every vector belongs to puzzle k. No
//! operation crosses lanes, so a sweep fits any vector width. After each sweep, a lane that is
//! stuck guesses, and one that failed goes back to its last guess. Lanes that are done wait for
//! a few others, then hand in their solutions and take new jobs together. A lane finds the same
//! solutions as [`single`](super::single), in the same order, so that can finish any search.

use fearless_simd::prelude::*;

use super::back_end::{BackEnd, on_back_end};
use super::board::CANDIDATES_OF_VALUE;
use super::jobs::{Batch, Job, Limits, Search, Tally, Visitor};
use super::lane_sweep::{complete_lanes, sweep};
use super::position::Position;
use super::tray::{BLOCK, Tray};
use super::unroll::for_each_cell;

pub(super) fn search_each(
    back_end: BackEnd,
    jobs: &[Job],
    limits: Limits,
    visitor: Visitor,
) -> Vec<Tally> {
    let tallies = vec![Tally::default(); jobs.len()];
    let mut batch = Batch {
        back_end,
        jobs,
        next_job: 0,
        limits,
        tallies,
        visitor,
    };
    on_back_end!(back_end, simd => run(simd, &mut batch));
    batch.tallies
}

#[inline(always)]
fn run<S: Simd>(simd: S, batch: &mut Batch) {
    // Two groups take turns, so that the scalar stores into one can land while the other is swept.
    let mut groups = [Group::new(simd), Group::new(simd)];
    let mut tray = Tray::new(simd);
    let mut is_running = true;
    while std::mem::take(&mut is_running) {
        for group in &mut groups {
            is_running |= group.take_turn(batch, &mut tray);
        }
    }
}

/// As many searches as a vector has lanes. The masks have a bit for each lane.
struct Group<S: Simd> {
    simd: S,
    cells: [S::u16s; 81],
    searches: Vec<Search>,
    /// The lanes that are sweeping towards something.
    busy: u64,
    /// The lanes that may hold a solution, and wait to have it taken.
    full: u64,
    /// How many sweeps the other lanes have waited in all.
    waited: u32,
}

impl<S: Simd> Group<S> {
    const WIDTH: usize = S::u16s::LEN;
    const ALL_LANES: u64 = (1 << Self::WIDTH) - 1;
    /// Lanes wait to be served together until they have lost about what a service costs.
    const MOST_WAITED: u32 = (Self::WIDTH * Self::WIDTH / 64) as u32;
    const FEWEST_FOR_TRAY: u32 = 3;
    /// When the jobs run out, this many searches end sooner one by one than in nearly empty vectors.
    const STRAGGLERS: u32 = Self::WIDTH as u32 / 4;

    #[inline(always)]
    fn new(simd: S) -> Self {
        let searches = vec![Search::default(); Self::WIDTH];
        Self {
            simd,
            cells: [S::u16s::splat(simd, 0); 81],
            searches,
            busy: 0,
            full: 0,
            waited: 0,
        }
    }

    /// Returns whether the group has more to do.
    #[inline(always)]
    fn take_turn(&mut self, batch: &mut Batch, tray: &mut Tray<S>) -> bool {
        if self.busy != 0 {
            self.step(batch);
        }
        self.waited += (Self::ALL_LANES & !self.busy).count_ones();
        if self.waited > Self::MOST_WAITED || self.busy == 0 {
            self.waited = 0;
            self.take_solutions(batch, tray);
            self.start_jobs(batch, tray);
            if self.busy.count_ones() <= Self::STRAGGLERS {
                for lane in Self::lanes_of(std::mem::take(&mut self.busy)) {
                    let board = Position::gather(self.simd, &self.cells, lane).store();
                    batch.finish_alone(&board, std::mem::take(&mut self.searches[lane]));
                }
            }
        }
        self.busy != 0
    }

    /// One sweep, and a guess or a step back where a lane needs it.
    #[inline(always)]
    fn step(&mut self, batch: &mut Batch) {
        let outcome = sweep(self.simd, &mut self.cells);
        let mut failed = outcome.failed & self.busy;
        let full = outcome.full & self.busy & !failed;
        self.full |= full;
        self.busy &= !full;
        for lane in Self::lanes_of(outcome.stuck & self.busy & !failed) {
            match self.guess(lane, batch.limits.guesses) {
                Guess::Made => {}
                Guess::NoOpenCell => failed |= 1 << lane,
                Guess::NoneLeft => {
                    batch.tallies[self.searches[lane].job].out_of_guesses = true;
                    self.busy &= !(1 << lane);
                }
            }
        }
        self.go_back(failed);
    }

    /// With 128-bit vectors it never is: they have few lanes, and SSE2 lacks the shuffle.
    #[inline(always)]
    fn is_worth_a_tray(lanes: u64) -> bool {
        Self::WIDTH > BLOCK && lanes.count_ones() >= Self::FEWEST_FOR_TRAY
    }

    #[inline(always)]
    fn start_jobs(&mut self, batch: &mut Batch, tray: &mut Tray<S>) {
        let (free, jobs) = (Self::ALL_LANES & !self.busy, &batch.jobs[batch.next_job..]);
        let uses_tray = Self::is_worth_a_tray(free) && !jobs.is_empty();
        let mut has_opened_cells = false;
        for (lane, job) in Self::lanes_of(free).zip(jobs) {
            let search = &mut self.searches[lane];
            (search.job, search.guesses) = (batch.next_job, 0);
            search.untried.clear();
            batch.next_job += 1;
            self.busy |= 1 << lane;
            has_opened_cells |= job.forbidden.is_some();
            if uses_tray {
                tray.put(lane, job.givens);
            } else {
                for_each_cell(|cell| {
                    self.cells[cell][lane] = CANDIDATES_OF_VALUE[usize::from(job.givens[cell])]
                });
            }
        }
        if uses_tray {
            tray.pour_into(&mut self.cells, free);
        }
        if has_opened_cells {
            for (lane, job) in Self::lanes_of(free).zip(jobs) {
                if let Some((cell, candidates)) = job.opened_cell() {
                    self.cells[cell][lane] = candidates;
                }
            }
        }
    }

    #[inline(always)]
    fn guess(&mut self, lane: usize, most: u64) -> Guess {
        let search = &mut self.searches[lane];
        let position = Position::gather(self.simd, &self.cells, lane);
        let board = search.untried.push_mut(position.store());
        let Some(cell) = position.best_cell() else {
            search.untried.pop();
            return Guess::NoOpenCell;
        };
        if search.guesses == most {
            return Guess::NoneLeft;
        }
        search.guesses += 1;
        self.cells[cell][lane] = board.take_lowest(cell);
        Guess::Made
    }

    /// Counts the solutions in the full lanes. Those that want more go on.
    #[inline(always)]
    fn take_solutions(&mut self, batch: &mut Batch, tray: &mut Tray<S>) {
        let mut going_on = std::mem::take(&mut self.full);
        if going_on == 0 {
            return;
        }
        let solved = going_on & complete_lanes(self.simd, &self.cells);
        if let Some(visit) = &mut batch.visitor {
            let uses_tray = Self::is_worth_a_tray(solved);
            if uses_tray {
                tray.fill_from(&self.cells);
            }
            for lane in Self::lanes_of(solved) {
                let mut values = [0; 81];
                if uses_tray {
                    values = tray.get(lane);
                } else {
                    Position::gather(self.simd, &self.cells, lane).write_values(&mut values);
                }
                visit(self.searches[lane].job, &values);
            }
        }
        for lane in Self::lanes_of(solved) {
            going_on ^= u64::from(batch.count_solution(self.searches[lane].job)) << lane;
        }
        self.busy |= going_on;
        self.go_back(going_on);
    }

    /// Takes the other side of each lane's last guess. A lane with none is done.
    #[inline(always)]
    fn go_back(&mut self, lanes: u64) {
        for lane in Self::lanes_of(lanes) {
            let untried = &mut self.searches[lane].untried;
            match untried.last() {
                Some(board) => for_each_cell(|cell| self.cells[cell][lane] = board.get(cell)),
                None => self.busy &= !(1 << lane),
            }
            untried.pop();
        }
    }

    /// The lanes whose bits are set. The remainder lets the compiler drop bounds checks.
    #[inline(always)]
    fn lanes_of(mut lanes: u64) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize % Self::WIDTH);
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
