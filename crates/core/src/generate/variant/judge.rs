//! Compares drafts with the difficulty asked for, and pays for that from a puzzle's budget.

use crate::generate::plan::GeneratorPlan;
use crate::generate::target::{Difficulty, Nearness};
use crate::grid::{Grid, Puzzle, Solution};
use crate::logic::Level;
use crate::logic::closure::{self, Reach};
use crate::solve::variant::{VariantSolver, candidates_of};
use crate::{Budget, GaveUp};

/// A draft whose one solution takes more guesses than this to prove is no puzzle for a person.
const MAX_GUESSES: u64 = 3_000;

/// How a draft compares with the difficulty asked for.
pub(super) enum Fit {
    /// It has one solution, and comes this near.
    TooEasy(Nearness),
    /// It has one solution.
    Met,
    /// It may have several solutions. These are the digits that each cell was left with.
    TooHard(Vec<u32>),
}

pub(super) struct Judge {
    target: Difficulty,
    needs_only_uniqueness: bool,
    /// The guesses for one search. Only a full search shows that a given is needed.
    guesses: u64,
    pub(super) budget: Budget,
}

impl Judge {
    pub(super) fn new(plan: &GeneratorPlan) -> Self {
        Self {
            target: plan.target,
            needs_only_uniqueness: plan.needs_only_uniqueness(),
            guesses: if plan.is_minimal {
                u64::MAX
            } else {
                MAX_GUESSES
            },
            budget: plan.budget,
        }
    }

    /// Whether a search goes before the rating, which for expert is slow and for master proves nothing.
    fn needs_solver(&self) -> bool {
        self.target
            .level()
            .is_none_or(|level| level >= Level::Expert)
    }

    /// Judges any clues that a solution keeps.
    pub(super) fn fit(&mut self, grid: &Grid, solution: &[u8]) -> Result<Fit, GaveUp> {
        if self.needs_solver()
            && let Some(doubts) = self.doubts(grid, solution)?
        {
            return Ok(Fit::TooHard(doubts));
        }
        self.rate(grid, solution)
    }

    /// Whether some clues that a solution keeps are not too few, though they may be too many.
    pub(super) fn allows(&mut self, grid: &Grid, solution: &[u8]) -> Result<bool, GaveUp> {
        if self.needs_only_uniqueness {
            Ok(self.doubts(grid, solution)?.is_none())
        } else {
            Ok(!matches!(self.fit(grid, solution)?, Fit::TooHard(_)))
        }
    }

    /// Like [`fit`](Self::fit). For a master puzzle or any level, the caller vouches for one solution.
    pub(super) fn rate(&mut self, grid: &Grid, solution: &[u8]) -> Result<Fit, GaveUp> {
        self.budget.spend(solution.len() as u64)?;
        let Some(wanted) = self.target.level() else {
            return Ok(Fit::Met);
        };
        let level = match closure::reach(grid, self.target.allowed(), &mut self.budget)? {
            Reach::Solved(level) => level,
            Reach::Stuck(_) if wanted == Level::Master => return Ok(Fit::Met),
            Reach::Stuck(candidates) => return Ok(Fit::TooHard(candidates)),
        };
        let nearness = match self.target {
            _ if level < wanted => Nearness::EasierLevel(level),
            Difficulty::Technique(_) => {
                let solution = Solution::from_checked(grid.rules().clone(), solution);
                self.target
                    .nearness(&Puzzle::from_checked(grid.clone(), solution))
            }
            Difficulty::Any | Difficulty::Level(_) => Nearness::Met,
        };
        Ok(match nearness {
            Nearness::Met => Fit::Met,
            nearness => Fit::TooEasy(nearness),
        })
    }

    /// The digits that each cell has in two solutions, or `None` if there is only one.
    ///
    /// If the search is too long, every blank is left with every digit.
    fn doubts(&mut self, grid: &Grid, solution: &[u8]) -> Result<Option<Vec<u32>>, GaveUp> {
        let mut solver = VariantSolver::new(grid.rules());
        solver.prefer(solution);
        let mut candidates = candidates_of(grid);
        match self.find(&mut solver, &candidates, 2)?.as_deref() {
            Some([_]) => return Ok(None),
            Some([first, second]) => {
                let [first, second] = [first, second].map(|found| found.grid().values());
                for (cell, digits) in candidates.iter_mut().enumerate() {
                    *digits = (1 << first[cell] | 1 << second[cell]) >> 1;
                }
            }
            _ => {}
        }
        Ok(Some(candidates))
    }

    /// Whether a draft still has one solution, now that these cells are blank.
    pub(super) fn is_still_unique(
        &mut self,
        solver: &mut VariantSolver,
        grid: &Grid,
        blanked: &[usize],
        solution: &[u8],
    ) -> Result<bool, GaveUp> {
        let mut candidates = candidates_of(grid);
        for &cell in blanked {
            let answer = 1 << solution[cell] >> 1;
            candidates[cell] &= !answer;
            if self
                .find(solver, &candidates, 1)?
                .is_none_or(|found| !found.is_empty())
            {
                return Ok(false);
            }
            candidates[cell] = answer;
        }
        Ok(true)
    }

    fn find(
        &mut self,
        solver: &mut VariantSolver,
        candidates: &[u32],
        wanted: usize,
    ) -> Result<Option<Vec<Solution>>, GaveUp> {
        self.budget.spend(candidates.len() as u64)?;
        (self.budget).lend(self.guesses, |share| solver.find(candidates, wanted, share))
    }
}
