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
    /// The nearest miss of the earlier generations, which this one varies.
    parent: Option<Parent<'plan>>,
    /// The misses of this generation, in order.
    misses: Vec<Miss>,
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
            misses: Vec::new(),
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
            AttemptOutcome::Missed(miss) => self.misses.push(miss),
            AttemptOutcome::GaveUp => {}
        }
        self.tried += 1;
        if self.tried.is_multiple_of(RESTART_AFTER) {
            self.misses.clear();
            self.parent = None;
        } else if self.tried.is_multiple_of(GENERATION_SIZE) {
            self.choose_parent();
        }
    }

    /// Takes the nearest miss so far. A tie goes to the latest, so that the search keeps moving
    /// across a plateau. Going backwards, few misses need their exact score.
    fn choose_parent(&mut self) {
        let exact = self
            .misses
            .iter()
            .filter(|miss| !miss.is_ceiling)
            .map(|miss| miss.score);
        let least = exact
            .chain(self.parent.as_ref().map(|parent| parent.score))
            .max();
        let mut nearest: Option<Miss> = None;
        for miss in self.misses.drain(..).rev() {
            let wins = |miss: &Miss| {
                Some(miss.score) >= least
                    && nearest
                        .as_ref()
                        .is_none_or(|later| miss.score > later.score)
            };
            if wins(&miss)
                && let miss = miss.rated()
                && wins(&miss)
            {
                nearest = Some(miss);
            }
        }
        if let Some(nearest) = nearest {
            self.parent = Some(Parent::new(nearest, self.plan));
        }
    }

    pub(super) fn outcome(self) -> Result<Puzzle, GaveUp> {
        self.found.ok_or(GaveUp)
    }
}
