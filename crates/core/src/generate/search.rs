//! The attempts at one puzzle, which climb towards a rare kind.
//!
//! Attempts come in generations. The first starts from new grids, which is enough for common kinds.
//! Each later one varies the nearest miss so far, since puzzles of a kind lie close together.

use super::Random;
use super::attempt::Attempt;
use super::plan::{Miss, Plan};
use crate::GaveUp;
use crate::grid::Puzzle;

/// The attempts that vary one parent, and so can be begun together.
const GENERATION: u64 = 32;
/// A climb that has not arrived after this many attempts is probably on the wrong hill.
const CLIMB: u64 = 128 * GENERATION;

pub(super) struct Search<'plan> {
    plan: &'plan Plan,
    seed: u64,
    number: u64,
    tried: u64,
    parent: Option<Box<Miss>>,
    /// This generation's nearest miss.
    heir: Option<Box<Miss>>,
    found: Option<Puzzle>,
}

impl<'plan> Search<'plan> {
    pub(super) fn new(plan: &'plan Plan, seed: u64, number: u64) -> Self {
        Self {
            plan,
            seed,
            number,
            tried: 0,
            parent: None,
            heir: None,
            found: None,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.found.is_some() || self.tried == self.plan.attempts
    }

    /// The next attempts: at least one and at most `room`. How many does not change the outcome.
    pub(super) fn next_attempts(&self, room: u64) -> impl Iterator<Item = Attempt<'plan>> {
        let generation_end = (self.tried + 1)
            .next_multiple_of(GENERATION)
            .min(self.plan.attempts);
        // The longer a search has gone on, the less likely that attempts begun early are wasted.
        let end = generation_end.min(self.tried + room.min(1 + self.tried / 2));
        (self.tried..end).map(|turn| {
            let mut random = Random::of(&[self.seed, self.plan.target.key(), self.number, turn]);
            match &self.parent {
                Some(parent) => Attempt::varying(self.plan, &parent.draft, &mut random),
                None => Attempt::fresh(self.plan, &mut random),
            }
        })
    }

    /// Finishes the next attempt, unless an earlier one succeeded.
    pub(super) fn finish(&mut self, attempt: Attempt) {
        if self.found.is_some() {
            return;
        }
        match self.plan.finish(attempt) {
            Some(Ok(puzzle)) => self.found = Some(puzzle),
            Some(Err(miss)) => keep_nearer(&mut self.heir, miss),
            None => {}
        }
        self.tried += 1;
        if self.tried.is_multiple_of(CLIMB) {
            (self.parent, self.heir) = (None, None);
        } else if let Some(heir) = self.heir.take_if(|_| self.tried.is_multiple_of(GENERATION)) {
            keep_nearer(&mut self.parent, heir);
        }
    }

    pub(super) fn outcome(self) -> Result<Puzzle, GaveUp> {
        self.found.ok_or(GaveUp)
    }
}

/// A tie goes to the newcomer, so that a climb keeps moving on level ground.
fn keep_nearer(kept: &mut Option<Box<Miss>>, newcomer: Box<Miss>) {
    if kept
        .as_ref()
        .is_none_or(|kept| kept.nearness <= newcomer.nearness)
    {
        *kept = Some(newcomer);
    }
}
