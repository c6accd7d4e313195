//! The batch kernel: each vector lane searches its own puzzle.
//!
//! The state is 81 vectors, one for each cell, and lane k of every vector belongs to puzzle k. No
//! operation crosses lanes, so a sweep fits any vector width. After each sweep, a lane that is
//! stuck guesses, and one that failed goes back to its last guess. Lanes that are done wait for
//! a few others, then hand in their solutions and take new jobs together. A lane finds the same
//! solutions as [`single`](super::single), in the same order, so that can finish any search.

use fearless_simd::prelude::*;

use super::back_end::{BackEnd, on_back_end};
use super::job::Job;
use super::lane_sweep::{complete_lanes, sweep};
use super::packed_board::CANDIDATES_OF_VALUE;
use super::queue::{JobLimits, JobQueue, JobResult, LaneSearch, Visitor};
use super::transposer::{BLOCK, Transposer};
use super::unroll::for_each_cell;
use super::vector_board::VectorBoard;
use crate::bits::set_bits;

pub(super) fn search_each(
    back_end: BackEnd,
    jobs: &[Job],
    limits: JobLimits,
    visitor: Visitor,
) -> Vec<JobResult> {
    let results = vec![JobResult::default(); jobs.len()];
    let mut queue = JobQueue {
        back_end,
        jobs,
        next_job: 0,
        limits,
        results,
        visitor,
    };
    on_back_end!(back_end, simd => run(simd, &mut queue));
    queue.results
}

#[inline(always)]
fn run<S: Simd>(simd: S, queue: &mut JobQueue) {
    // Two groups take turns, so that the scalar stores into one can land while the other is swept.
    let mut groups = [LaneGroup::new(simd), LaneGroup::new(simd)];
    let mut transposer = Transposer::new(simd);
    let mut is_running = true;
    while std::mem::take(&mut is_running) {
        for group in &mut groups {
            is_running |= group.take_turn(queue, &mut transposer);
        }
    }
}

/// As many searches as a vector has lanes. The masks have a bit for each lane.
struct LaneGroup<S: Simd> {
    simd: S,
    cells: [S::u16s; 81],
    searches: Vec<LaneSearch>,
    /// The lanes that are searching.
    busy: u64,
    /// The lanes that may hold a solution, and wait to have it taken.
    full: u64,
    /// How many sweeps the other lanes have been idle for, added up.
    idle_sweeps: u32,
}

impl<S: Simd> LaneGroup<S> {
    const WIDTH: usize = S::u16s::LEN;
    const ALL_LANES: u64 = (1 << Self::WIDTH) - 1;
    /// Idle lanes get new jobs together, once their waiting has cost about as much as loading does.
    const MAX_IDLE_SWEEPS: u32 = (Self::WIDTH * Self::WIDTH / 64) as u32;
    const MIN_LANES_TO_TRANSPOSE: u32 = 3;
    /// When the jobs run out, this many searches end sooner one by one than in nearly empty
    /// vectors.
    const STRAGGLERS: u32 = Self::WIDTH as u32 / 4;

    #[inline(always)]
    fn new(simd: S) -> Self {
        let searches = vec![LaneSearch::default(); Self::WIDTH];
        Self {
            simd,
            cells: [S::u16s::splat(simd, 0); 81],
            searches,
            busy: 0,
            full: 0,
            idle_sweeps: 0,
        }
    }

    /// Returns whether the group has more to do.
    #[inline(always)]
    fn take_turn(&mut self, queue: &mut JobQueue, transposer: &mut Transposer<S>) -> bool {
        if self.busy != 0 {
            self.step(queue);
        }
        self.idle_sweeps += (Self::ALL_LANES & !self.busy).count_ones();
        if self.idle_sweeps > Self::MAX_IDLE_SWEEPS || self.busy == 0 {
            self.idle_sweeps = 0;
            self.take_solutions(queue, transposer);
            self.start_jobs(queue, transposer);
            if self.busy.count_ones() <= Self::STRAGGLERS {
                for lane in Self::lanes_of(std::mem::take(&mut self.busy)) {
                    let board = VectorBoard::gather(self.simd, &self.cells, lane).store();
                    queue.finish_alone(&board, std::mem::take(&mut self.searches[lane]));
                }
            }
        }
        self.busy != 0
    }

    /// One sweep, and a guess or a step back where a lane needs it.
    #[inline(always)]
    fn step(&mut self, queue: &mut JobQueue) {
        let outcome = sweep(self.simd, &mut self.cells);
        let mut failed = outcome.failed & self.busy;
        let full = outcome.full & self.busy & !failed;
        self.full |= full;
        self.busy &= !full;
        for lane in Self::lanes_of(outcome.stuck & self.busy & !failed) {
            match self.guess(lane, queue.limits.guesses) {
                GuessResult::Made => {}
                GuessResult::NoOpenCell => failed |= 1 << lane,
                GuessResult::NoneLeft => {
                    queue.results[self.searches[lane].job].out_of_guesses = true;
                    self.busy &= !(1 << lane);
                }
            }
        }
        self.go_back(failed);
    }

    /// Whether the transposer moves these lanes faster than a copy of each would. It never does
    /// with 128-bit vectors, which have few lanes and, in SSE2, lack the shuffle.
    #[inline(always)]
    fn should_transpose(lanes: u64) -> bool {
        Self::WIDTH > BLOCK && lanes.count_ones() >= Self::MIN_LANES_TO_TRANSPOSE
    }

    #[inline(always)]
    fn start_jobs(&mut self, queue: &mut JobQueue, transposer: &mut Transposer<S>) {
        let (free, jobs) = (Self::ALL_LANES & !self.busy, &queue.jobs[queue.next_job..]);
        let transposes = Self::should_transpose(free) && !jobs.is_empty();
        let mut has_forbidden_cells = false;
        for (lane, job) in Self::lanes_of(free).zip(jobs) {
            let search = &mut self.searches[lane];
            (search.job, search.guesses) = (queue.next_job, 0);
            search.untried.clear();
            queue.next_job += 1;
            self.busy |= 1 << lane;
            has_forbidden_cells |= job.forbidden_cell().is_some();
            if transposes {
                transposer.put(lane, job.givens());
            } else {
                for_each_cell(|cell| {
                    self.cells[cell][lane] = CANDIDATES_OF_VALUE[usize::from(job.givens()[cell])]
                });
            }
        }
        if transposes {
            transposer.write_lanes(&mut self.cells, free);
        }
        if has_forbidden_cells {
            for (lane, job) in Self::lanes_of(free).zip(jobs) {
                if let Some((cell, candidates)) = job.forbidden_cell() {
                    self.cells[cell][lane] = candidates;
                }
            }
        }
    }

    #[inline(always)]
    fn guess(&mut self, lane: usize, most: u64) -> GuessResult {
        let search = &mut self.searches[lane];
        let vectors = VectorBoard::gather(self.simd, &self.cells, lane);
        let board = search.untried.push_mut(vectors.store());
        let Some(cell) = vectors.best_cell() else {
            search.untried.pop();
            return GuessResult::NoOpenCell;
        };
        if search.guesses == most {
            return GuessResult::NoneLeft;
        }
        search.guesses += 1;
        self.cells[cell][lane] = board.take_lowest(cell);
        GuessResult::Made
    }

    /// Counts the solutions in the full lanes. Those that want more go on.
    #[inline(always)]
    fn take_solutions(&mut self, queue: &mut JobQueue, transposer: &mut Transposer<S>) {
        let mut going_on = std::mem::take(&mut self.full);
        if going_on == 0 {
            return;
        }
        let solved = going_on & complete_lanes(self.simd, &self.cells);
        if let Some(visit) = &mut queue.visitor {
            let transposes = Self::should_transpose(solved);
            if transposes {
                transposer.read_lanes(&self.cells);
            }
            for lane in Self::lanes_of(solved) {
                let mut values = [0; 81];
                if transposes {
                    values = transposer.get(lane);
                } else {
                    VectorBoard::gather(self.simd, &self.cells, lane).write_values(&mut values);
                }
                visit(self.searches[lane].job, &values);
            }
        }
        for lane in Self::lanes_of(solved) {
            going_on ^= u64::from(queue.count_solution(self.searches[lane].job)) << lane;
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
    fn lanes_of(lanes: u64) -> impl Iterator<Item = usize> {
        set_bits(lanes).map(|lane| lane % Self::WIDTH)
    }
}

enum GuessResult {
    Made,
    NoOpenCell,
    NoneLeft,
}
