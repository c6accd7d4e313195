use super::{Solver, classic, engine};
use crate::GaveUp;
use crate::grid::{Cell, Digit, Grid, Puzzle};

impl Solver {
    /// Whether every given is needed: without any one of them there would be several solutions.
    ///
    /// The test of each given gets the whole budget.
    pub fn is_minimal(&self, puzzle: &Puzzle) -> Result<bool, GaveUp> {
        let grid = puzzle.grid();
        match engine::batch_job(grid) {
            Some(job) => {
                let test = |(cell, digit)| job.forbidding(grid.shape().index_of(cell), digit);
                let jobs: Vec<_> = grid.givens().map(test).collect();
                all_true(classic::has_solution_each(&jobs, self.budget))
            }
            None => all_true(grid.givens().map(|given| self.is_needed(grid, given))),
        }
    }

    /// A given is needed if some solution has another digit in its cell.
    fn is_needed(&self, grid: &Grid, (cell, digit): (Cell, Digit)) -> Result<bool, GaveUp> {
        let mut without = grid.clone();
        without.set(cell, None);
        without.restrict(cell, grid.shape().digits() - digit.into());
        Ok(self.any(&without)?.is_some())
    }
}

/// Like [`Iterator::all`], for tests that may give up.
fn all_true(answers: impl IntoIterator<Item = Result<bool, GaveUp>>) -> Result<bool, GaveUp> {
    for answer in answers {
        if !answer? {
            return Ok(false);
        }
    }
    Ok(true)
}
