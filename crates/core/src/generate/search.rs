//! The attempts at one puzzle: hill climbing with restarts, which finds rare kinds.
//!
//! Attempts come in generations. The first starts from new grids, which is enough for common kinds.
//! Each later one varies the nearest miss so far, since puzzles of a kind lie close together.

use super::Random;
use super::attempt::{AttemptOutcome, Miss, PuzzleAttempt};
use super::plan::GeneratorPlan;
use crate::GaveUp;
use crate::grid::Puzzle;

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
    /// The nearest miss of the earlier generations, which this one varies.
    parent: Option<Box<Miss>>,
    best_of_generation: Option<Box<Miss>>,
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
            best_of_generation: None,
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
        let end = generation_end.min(self.tried + most.min(1 + self.tried / 2));
        (self.tried..end).map(|turn| {
            let mut random = Random::of(&[self.seed, self.plan.target.key(), self.number, turn]);
            match &self.parent {
                Some(parent) => PuzzleAttempt::varying(self.plan, &parent.draft, &mut random),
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
            AttemptOutcome::Missed(miss) => keep_nearer(&mut self.best_of_generation, miss),
            AttemptOutcome::GaveUp => {}
        }
        self.tried += 1;
        if self.tried.is_multiple_of(RESTART_AFTER) {
            (self.parent, self.best_of_generation) = (None, None);
        } else if self.tried.is_multiple_of(GENERATION_SIZE)
            && let Some(best) = self.best_of_generation.take()
        {
            keep_nearer(&mut self.parent, best);
        }
    }

    pub(super) fn outcome(self) -> Result<Puzzle, GaveUp> {
        self.found.ok_or(GaveUp)
    }
}

/// A tie goes to the newcomer, so that the search keeps moving across a plateau.
fn keep_nearer(kept: &mut Option<Box<Miss>>, newcomer: Box<Miss>) {
    if kept
        .as_ref()
        .is_none_or(|kept| kept.score <= newcomer.score)
    {
        *kept = Some(newcomer);
    }
}
