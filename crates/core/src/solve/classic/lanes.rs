//! The batch kernel: each vector lane searches its own puzzle.
//!
//! The state is 81 vectors, one for each cell, and lane k of every vector belongs to puzzle k. No
//! operation crosses lanes, so the search fits any vector width. After a sweep, a lane may need to
//! guess, to go back to its last guess, or to hand in its solution and take a new job. Each of those
//! costs about as much for all lanes as for one, so a lane waits until enough others need the same.
//!
//! A waiting lane is still swept, so where it guesses depends on the other lanes. The solutions of a
//! job therefore come in no fixed order.

use fearless_simd::prelude::*;

use super::back_end::{BackEnd, on_back_end};
use super::job::Job;
use super::lane_guess::GuessCells;
use super::lane_sweep::{complete_lanes, sweep};
use super::packed_board::CANDIDATES_OF_VALUE;
use super::queue::{Branch, JobLimits, JobQueue, JobResult, LaneSearch, Visitor};
use super::snapshots::Snapshots;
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
    on_back_end!(back_end, simd => Lanes::new(simd).run(&mut queue));
    queue.results
}

/// As many searches as a vector has lanes. The masks have a bit for each lane.
struct Lanes<S: Simd> {
    simd: S,
    /// In reading order.
    cells: [S::u16s; 81],
    snapshots: Snapshots<S>,
    transposer: Transposer<S>,
    searches: Vec<LaneSearch>,
    /// The lanes that have a job.
    busy: u64,
    /// The lanes that have a branch to go back to.
    branched: u64,
    /// The guesses of all lanes so far, and how often a lane failed.
    guesses: u64,
    failures: u64,
}

impl<S: Simd> Lanes<S> {
    const WIDTH: usize = S::u16s::LEN;
    const ALL_LANES: u64 = (1 << Self::WIDTH) - 1;
    /// Lanes that wait for the same thing are served once the sweeps that they have lost add up to
    /// this, which is about what serving them costs.
    const MAX_LOST_SWEEPS: u32 = Self::WIDTH as u32 * 7 / 16;
    /// Narrower vectors have no instruction to count bits, so choosing a guess costs them more.
    const MAX_LOST_SWEEPS_TO_GUESS: u32 = 8 + Self::WIDTH as u32 / 4;
    const MIN_LANES_TO_TRANSPOSE: u32 = 3;
    /// When the jobs run out, this many searches end sooner one by one than in nearly empty
    /// vectors.
    const STRAGGLERS: u32 = Self::WIDTH as u32 / 4;
    /// Where so many guesses are made for each failure, solutions are plentiful, and choosing a
    /// guess well costs more than it saves.
    const GUESSES_PER_FAILURE_WHEN_LOOSE: u64 = 6;

    #[inline(always)]
    fn new(simd: S) -> Self {
        Self {
            simd,
            cells: [S::u16s::splat(simd, 0); 81],
            snapshots: Snapshots::new(simd),
            transposer: Transposer::new(simd),
            searches: vec![LaneSearch::default(); Self::WIDTH],
            busy: 0,
            branched: 0,
            guesses: 0,
            // As if some had failed, so that the first guesses are chosen well.
            failures: Self::WIDTH as u64 / 4,
        }
    }

    #[inline(always)]
    fn run(&mut self, queue: &mut JobQueue) {
        self.start_jobs(queue);
        // The lanes that wait to go back or to be freed.
        let mut ended = 0;
        let mut for_guess = Wait::new(Self::MAX_LOST_SWEEPS_TO_GUESS);
        let [mut for_job, mut for_going_back] = [Wait::new(Self::MAX_LOST_SWEEPS); 2];
        while ended != 0 || queue.has_jobs() || self.busy.count_ones() > Self::STRAGGLERS {
            let outcome = sweep(self.simd, &mut self.cells);
            self.failures += u64::from((outcome.failed & self.busy & !ended).count_ones());
            ended |= outcome.failed & self.busy;
            let full = outcome.full & self.busy & !ended;
            let stuck = outcome.stuck & self.busy & !ended & !full;

            let mut branching = 0;
            if for_guess.is_over(stuck) {
                branching = self.guess(stuck, queue);
                ended |= stuck & self.busy & !branching;
            }
            let free = Self::ALL_LANES & !self.busy;
            let changes_jobs = for_job.is_over(free | full | ended & !self.branched);
            if changes_jobs {
                self.take_solutions(full, queue);
                self.busy &= self.branched | !(ended | full);
                ended = (ended | full) & self.busy;
                self.start_jobs(queue);
            }
            let going_back = ended & self.branched;
            if for_going_back.is_over(going_back) || changes_jobs && going_back != 0 {
                for_going_back.lost_sweeps = 0;
                self.go_back(going_back, queue);
                ended &= !going_back;
                branching |= going_back;
            }
            self.take_branches(branching);
        }
        self.finish_alone(queue);
    }

    /// Whether the transposer moves these lanes faster than a copy of each would. It never does
    /// with 128-bit vectors, which have few lanes and, in SSE2, lack the shuffle.
    #[inline(always)]
    fn should_transpose(lanes: u64) -> bool {
        Self::WIDTH > BLOCK && lanes.count_ones() >= Self::MIN_LANES_TO_TRANSPOSE
    }

    #[inline(always)]
    fn start_jobs(&mut self, queue: &mut JobQueue) {
        let (free, jobs) = (Self::ALL_LANES & !self.busy, &queue.jobs[queue.next_job..]);
        let transposes = Self::should_transpose(free) && !jobs.is_empty();
        let cells = &mut self.cells;
        let mut has_forbidden_cells = false;
        for (lane, job) in Self::lanes_of(free).zip(jobs) {
            let search = &mut self.searches[lane];
            (search.job, search.guesses) = (queue.next_job, 0);
            search.branches.clear();
            queue.next_job += 1;
            self.busy |= 1 << lane;
            has_forbidden_cells |= job.forbidden_cell().is_some();
            if transposes {
                self.transposer.put(lane, job.givens());
            } else {
                for_each_cell(|cell| {
                    cells[cell][lane] = CANDIDATES_OF_VALUE[usize::from(job.givens()[cell])]
                });
            }
        }
        if transposes {
            self.transposer.write_lanes(cells, free);
        }
        if has_forbidden_cells {
            for (lane, job) in Self::lanes_of(free).zip(jobs) {
                if let Some((cell, candidates)) = job.forbidden_cell() {
                    cells[cell][lane] = candidates;
                }
            }
        }
        self.branched &= !free;
    }

    /// Counts the solutions in the full lanes, and frees those that want no more.
    #[inline(always)]
    fn take_solutions(&mut self, full: u64, queue: &mut JobQueue) {
        if full == 0 {
            return;
        }
        let solved = full & complete_lanes(self.simd, &self.cells);
        if let Some(visit) = &mut queue.visitor {
            let transposes = Self::should_transpose(solved);
            if transposes {
                self.transposer.read_lanes(&self.cells);
            }
            for lane in Self::lanes_of(solved) {
                let mut values = [0; 81];
                if transposes {
                    values = self.transposer.get(lane);
                } else {
                    VectorBoard::gather(self.simd, &self.cells, lane).write_values(&mut values);
                }
                visit(self.searches[lane].job, &values);
            }
        }
        for lane in Self::lanes_of(solved) {
            self.busy ^= u64::from(queue.count_solution(self.searches[lane].job)) << lane;
        }
    }

    /// Opens a branch in each stuck lane that has an open cell and a guess left. Returns those.
    #[inline(always)]
    fn guess(&mut self, stuck: u64, queue: &mut JobQueue) -> u64 {
        let chosen = if self.guesses > self.failures * Self::GUESSES_PER_FAILURE_WHEN_LOOSE {
            GuessCells::first(self.simd, &self.cells)
        } else {
            GuessCells::best(self.simd, &self.cells)
        };
        self.guesses += u64::from(stuck.count_ones());
        let (mut guessing, mut depths) = (0, S::u16s::splat(self.simd, 0));
        for lane in Self::lanes_of(stuck) {
            let search = &mut self.searches[lane];
            let Some(cell) = chosen.get(lane) else {
                continue;
            };
            if search.guesses == queue.limits.guesses {
                queue.results[search.job].out_of_guesses = true;
                self.busy &= !(1 << lane);
                continue;
            }
            search.guesses += 1;
            let untried = self.cells[cell][lane];
            search.branches.push(Branch { cell, untried });
            depths[lane] = search.branches.len() as u16;
            guessing |= 1 << lane;
        }
        self.snapshots.save(&self.cells, guessing, depths);
        self.branched |= guessing;
        guessing
    }

    /// Takes lanes back to the position before their last branch.
    #[inline(always)]
    fn go_back(&mut self, lanes: u64, queue: &JobQueue) {
        let mut depths = S::u16s::splat(self.simd, 0);
        for lane in Self::lanes_of(lanes) {
            depths[lane] = self.searches[lane].branches.len() as u16;
        }
        self.snapshots.restore(&mut self.cells, lanes, depths);
        for lane in Self::lanes_of(lanes) {
            // No sweep would remove a forbidden digit again.
            if let Some((cell, allowed)) = queue.jobs[self.searches[lane].job].forbidden_cell() {
                self.cells[cell][lane] &= allowed;
            }
        }
    }

    /// Places the next digit of each lane's last branch.
    #[inline(always)]
    fn take_branches(&mut self, lanes: u64) {
        for lane in Self::lanes_of(lanes) {
            let (cell, digit) = self.searches[lane].next_guess();
            self.cells[cell][lane] = digit;
            self.branched &= !(u64::from(self.searches[lane].branches.is_empty()) << lane);
        }
    }

    #[inline(always)]
    fn finish_alone(&mut self, queue: &mut JobQueue) {
        for lane in Self::lanes_of(self.busy) {
            let search = &self.searches[lane];
            let mut untried = Vec::with_capacity(search.branches.len());
            for depth in 1..=search.branches.len() {
                untried.push(self.snapshots.board(lane, depth));
            }
            let board = VectorBoard::gather(self.simd, &self.cells, lane).store();
            queue.finish_alone(search, &board, untried);
        }
    }

    /// The lanes whose bits are set. The remainder lets the compiler drop bounds checks.
    #[inline(always)]
    fn lanes_of(lanes: u64) -> impl Iterator<Item = usize> {
        set_bits(lanes).map(|lane| lane % Self::WIDTH)
    }
}

/// How long lanes have waited to be served.
#[derive(Clone, Copy)]
struct Wait {
    lost_sweeps: u32,
    most: u32,
}

impl Wait {
    #[inline(always)]
    fn new(most: u32) -> Self {
        Self {
            lost_sweeps: 0,
            most,
        }
    }

    /// Adds a sweep for each waiting lane. Returns whether it is time to serve them.
    #[inline(always)]
    fn is_over(&mut self, waiting: u64) -> bool {
        self.lost_sweeps += waiting.count_ones();
        let is_over = self.lost_sweeps > self.most;
        if is_over {
            self.lost_sweeps = 0;
        }
        is_over
    }
}
