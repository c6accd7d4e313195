//! `minimize`: a minimal puzzle made of some of a puzzle's givens.

use ninefold_core::GaveUp;
use ninefold_core::grid::Puzzle;
use ninefold_core::solve::Solver;
use ninefold_formats::Record;

use crate::limits::Limits;
use crate::reasoning::Reasoning;
use crate::seed::seed_for;

/// Removes givens for as long as the solution stays unique.
#[derive(Clone, Copy, Debug)]
pub struct Minimize {
    /// The result depends only on this and on the puzzle.
    pub seed: u64,
}

/// A puzzle that needs all its givens.
#[derive(Clone, Debug)]
pub struct Minimized(pub Puzzle);

impl Reasoning for Minimize {
    type Answer = Minimized;

    fn reason(&self, puzzle: Puzzle, _: &Record, limits: &Limits) -> Result<Minimized, GaveUp> {
        let solver = Solver::with_budget(limits.clue_test(puzzle.grid().clue_count()));
        let seed = seed_for(self.seed, puzzle.grid(), 0);
        solver.minimize(&puzzle, seed).map(Minimized)
    }
}
