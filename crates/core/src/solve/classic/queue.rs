//! The jobs that wait for a lane of the batch kernel, and what their searches find.

use super::back_end::BackEnd;
use super::job::Job;
use super::packed_board::{PackedBoard, Values};
use super::single::{self, SearchEnd, stop_if};

/// What the search of one job found.
#[derive(Clone, Copy, Default)]
pub(super) struct JobResult {
    pub(super) solutions: u32,
    /// If so, there may be more solutions than were found.
    pub(super) out_of_guesses: bool,
}

/// When to stop searching a job.
#[derive(Clone, Copy)]
pub(super) struct JobLimits {
    pub(super) solutions: u32,
    pub(super) guesses: u64,
}

/// Hears each solution with the index of its job, if solutions are wanted.
pub(crate) type Visitor<'a> = Option<&'a mut dyn FnMut(usize, &Values)>;

/// The jobs, and what is known of them so far.
pub(super) struct JobQueue<'a, 'v> {
    pub(super) back_end: BackEnd,
    pub(super) jobs: &'a [Job<'a>],
    pub(super) next_job: usize,
    pub(super) limits: JobLimits,
    pub(super) results: Vec<JobResult>,
    pub(super) visitor: Visitor<'v>,
}

/// The search that one lane is making.
#[derive(Clone, Default)]
pub(super) struct LaneSearch {
    pub(super) job: usize,
    pub(super) guesses: u64,
    /// The other side of each guess.
    pub(super) untried: Vec<PackedBoard>,
}

impl JobQueue<'_, '_> {
    /// Returns whether the job now has all the solutions it wants.
    #[inline(always)]
    pub(super) fn count_solution(&mut self, job: usize) -> bool {
        self.results[job].solutions += 1;
        self.results[job].solutions >= self.limits.solutions
    }

    /// Finishes a lane's search with the solver for a single grid.
    pub(super) fn finish_alone(&mut self, board: &PackedBoard, search: LaneSearch) {
        let LaneSearch {
            job,
            guesses,
            untried,
        } = search;
        let mut left = self.limits.guesses - guesses;
        let end = single::resume(self.back_end, board, untried, &mut left, &mut |values| {
            if let Some(visit) = &mut self.visitor {
                visit(job, values);
            }
            stop_if(self.count_solution(job))
        });
        self.results[job].out_of_guesses = end == SearchEnd::OutOfGuesses;
    }
}
