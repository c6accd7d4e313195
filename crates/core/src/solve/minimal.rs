use super::classic::{self, Job};
use super::{Solver, solver};
use crate::GaveUp;
use crate::grid::{Cell, Digit, Puzzle};

impl Solver {
    /// Whether every given is needed: without any one of them there would be several solutions.
    ///
    /// The test of each given gets the whole budget.
    pub fn is_minimal(&self, puzzle: &Puzzle) -> Result<bool, GaveUp> {
        let (grid, shape) = (puzzle.grid(), puzzle.shape());
        // A given is needed if some solution has another digit in its cell.
        let is_needed = |(cell, digit): (Cell, Digit)| {
            let mut without = grid.clone();
            without.set(cell, None);
            without.restrict(cell, shape.digits() - digit.into());
            Ok(!solver::find(&without, 1, &mut { self.budget })?.is_empty())
        };
        let is_not_true = |needed: &Result<bool, GaveUp>| *needed != Ok(true);
        let exception = match grid.plain_values() {
            Some(givens) => {
                let job = |(cell, digit)| Job {
                    givens,
                    forbidden: Some((shape.index_of(cell), digit)),
                };
                let jobs: Vec<Job> = grid.givens().map(job).collect();
                classic::has_solution_each(&jobs, self.budget)
                    .into_iter()
                    .find(is_not_true)
            }
            None => grid.givens().map(is_needed).find(is_not_true),
        };
        exception.unwrap_or(Ok(true))
    }
}
