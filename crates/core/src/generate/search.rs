//! The attempts at one puzzle: hill climbing with restarts, which finds rare kinds.
//!
//! Attempts come in generations. The first starts from new grids, which is enough for common kinds.
//! Each later one varies the nearest miss so far, since puzzles of a kind lie close together.

use super::Random;
use super::attempt::{AttemptOutcome, Miss, Parent, PuzzleAttempt};
use super::plan::GeneratorPlan;
use crate::GaveUp;
use crate::grid::Puzzle;
use crate::logic::Level;

/// The attempts that vary one parent, and so can be begun together.
const GENERATION_SIZE: u64 = 32;
/// After this many attempts the search is probably stuck at a local optimum, and starts from new
/// grids.
const RESTART_AFTER: u64 = 128 * GENERATION_SIZE;

pub(super) struct PuzzleSearch<'plan> {
    plan: &'plan GeneratorPlan,
    seed: u64,
    number: u64,
    tried: u64,
    /// The miss that this generation varies.
    parent: Option<Parent<'plan>>,
    nearest_of_generation: Option<Miss>,
    found: Option<Puzzle>,
}

impl<'plan> PuzzleSearch<'plan> {
    pub(super) fn new(plan: &'plan GeneratorPlan, seed: u64, number: u64) -> Self {
        Self {
            plan,
            seed,
            number,
            tried: 0,
            parent: None,
            nearest_of_generation: None,
            found: None,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.found.is_some()
            || self.tried == self.plan.attempts()
            || self.plan.budget.is_cancelled()
    }

    /// The next attempts: at least one, and no more than `most`. How many does not change the
    /// outcome.
    pub(super) fn next_attempts(&self, most: u64) -> impl Iterator<Item = PuzzleAttempt<'plan>> {
        let generation_end = (self.tried + 1)
            .next_multiple_of(GENERATION_SIZE)
            .min(self.plan.attempts());
        // The longer a search has gone on, the less likely that attempts begun early are wasted.
        // A master puzzle takes hundreds, so there they seldom are.
        let worthwhile = match self.plan.target.level() {
            Some(Level::Master) => GENERATION_SIZE,
            _ => 1 + self.tried / 2,
        };
        let end = generation_end.min(self.tried + most.min(worthwhile));
        (self.tried..end).map(|turn| {
            let mut random = Random::of(&[self.seed, self.plan.target.key(), self.number, turn]);
            match &self.parent {
                Some(parent) => PuzzleAttempt::varying(self.plan, parent, &mut random),
                None => PuzzleAttempt::fresh(self.plan, &mut random),
            }
        })
    }

    /// Finishes the next attempt, unless an earlier one succeeded.
    pub(super) fn finish(&mut self, attempt: PuzzleAttempt) {
        if self.found.is_some() {
            return;
        }
        match attempt.finish() {
            AttemptOutcome::Found(puzzle) => self.found = Some(puzzle),
            AttemptOutcome::Missed(miss)
                if (self.parent.as_ref()).is_some_and(|parent| parent.is_repeated_by(&miss)) => {}
            // A tie goes to the newcomer, so that the search keeps moving across a plateau.
            AttemptOutcome::Missed(miss) => {
                let nearest = &mut self.nearest_of_generation;
                if nearest.as_ref().is_none_or(|kept| kept.score <= miss.score) {
                    *nearest = Some(miss);
                }
            }
            AttemptOutcome::GaveUp => {}
        }
        self.tried += 1;
        if self.tried.is_multiple_of(RESTART_AFTER) {
            (self.parent, self.nearest_of_generation) = (None, None);
        } else if self.tried.is_multiple_of(GENERATION_SIZE)
            && let Some(miss) = self.nearest_of_generation.take()
            && self
                .parent
                .as_ref()
                .is_none_or(|parent| parent.gives_way_to(&miss))
        {
            self.parent = Some(Parent::new(miss, self.plan));
        }
    }

    pub(super) fn outcome(self) -> Result<Puzzle, GaveUp> {
        self.found.ok_or(GaveUp)
    }
}
