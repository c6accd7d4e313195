use super::{Solver, classic, engine};
use crate::GaveUp;
use crate::generate::Random;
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

    /// A minimal puzzle made of some of this one's givens. Its rules and restrictions all stay.
    ///
    /// The seed picks the order in which the givens are tried, so another seed may leave fewer. The
    /// test of each given gets the whole budget.
    ///
    /// ```
    /// use ninefold_core::solve::{Solver, Verdict};
    ///
    /// let solver = Solver::new();
    /// let Verdict::Unique(full) = solver.check(&"1243342143122134".parse()?)? else { panic!() };
    /// assert!(solver.is_minimal(&solver.minimize(&full, 7)?)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn minimize(&self, puzzle: &Puzzle, seed: u64) -> Result<Puzzle, GaveUp> {
        let mut grid = puzzle.grid().clone();
        let mut givens = Vec::from_iter(grid.givens());
        Random::new(seed).shuffle(&mut givens);
        // A given that is needed stays so as others go, so one pass is enough.
        for given in givens {
            if !self.is_needed(&grid, given)? {
                grid.set(given.0, None);
            }
        }
        Ok(Puzzle::from_checked(grid, puzzle.solution().clone()))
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
