//! When to take back the guesses and begin again.
//!
//! An early wrong guess on an open grid can hide behind millions of contradictions. But a restart
//! wastes the work of a proof that is well under way. So a search restarts only if it has not
//! yet come back near its first guesses, which means that it has covered next to none of its tree.

/// The contradictions before the first look. Each later interval is a sixteenth longer.
const FIRST_INTERVAL: u64 = 100;

/// A search that has gone back to within so many guesses of its start is making progress.
const NEAR: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Restarts {
    /// The contradictions between two looks, which grow so that any search ends.
    interval: u64,
    next_look: u64,
    /// The fewest open guesses that the search has gone back to since it last began.
    shallowest: usize,
}

impl Restarts {
    pub(super) fn new() -> Self {
        Self {
            interval: FIRST_INTERVAL,
            next_look: FIRST_INTERVAL,
            shallowest: usize::MAX,
        }
    }

    pub(super) fn note_return_to(&mut self, depth: usize) {
        self.shallowest = self.shallowest.min(depth);
    }

    /// The guesses before the depth `start` are not to be taken back.
    #[inline]
    pub(super) fn is_due(&mut self, contradictions: u64, start: usize) -> bool {
        if contradictions < self.next_look {
            return false;
        }
        self.interval += self.interval / 16;
        self.next_look = contradictions + self.interval;
        let is_stuck = self.shallowest >= start + NEAR;
        if is_stuck {
            self.shallowest = usize::MAX;
        }
        is_stuck
    }
}
