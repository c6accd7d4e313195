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
    /// The cells that were guessed and have digits left to try, from the first to the last.
    pub(super) branches: Vec<Branch>,
}

#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub(super) cell: usize,
    pub(super) untried: u16,
}

impl LaneSearch {
    /// Takes a digit from the last branch. Returns its cell, and the digit as a set.
    #[inline(always)]
    pub(super) fn next_guess(&mut self) -> (usize, u16) {
        let depth = self.branches.len();
        let branch = &mut self.branches[depth - 1];
        let (cell, digit) = (branch.cell, branch.untried & branch.untried.wrapping_neg());
        branch.untried ^= digit;
        let is_closed = branch.untried == 0;
        self.branches.truncate(depth - usize::from(is_closed));
        (cell, digit)
    }
}

impl JobQueue<'_, '_> {
    #[inline(always)]
    pub(super) fn has_jobs(&self) -> bool {
        self.next_job < self.jobs.len()
    }

    /// Returns whether the job now has all the solutions it wants.
    #[inline(always)]
    pub(super) fn count_solution(&mut self, job: usize) -> bool {
        self.results[job].solutions += 1;
        self.results[job].solutions >= self.limits.solutions
    }

    /// Finishes a lane's search with the solver for a single grid. It has reached `board`, and
    /// `untried` holds the position before each of its branches.
    pub(super) fn finish_alone(
        &mut self,
        search: &LaneSearch,
        board: &PackedBoard,
        mut untried: Vec<PackedBoard>,
    ) {
        let job = search.job;
        for (board, branch) in untried.iter_mut().zip(&search.branches) {
            if let Some((cell, allowed)) = self.jobs[job].forbidden_cell() {
                board.set(cell, board.get(cell) & allowed);
            }
            board.set(branch.cell, branch.untried);
        }
        let mut left = self.limits.guesses - search.guesses;
        let end = single::resume(self.back_end, board, untried, &mut left, &mut |values| {
            if let Some(visit) = &mut self.visitor {
                visit(job, values);
            }
            stop_if(self.count_solution(job))
        });
        self.results[job].out_of_guesses = end == SearchEnd::OutOfGuesses;
    }
}
