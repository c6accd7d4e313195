use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::attempt::Attempt;
use super::draft::Draft;
use super::lockstep;
use super::target::Target;
use crate::grid::{Puzzle, Shape};
use crate::logic::Level;

/// A request that has been checked, with its defaults filled in.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub(super) shape: Shape,
    pub(super) target: Target,
    /// The cells that the symmetry ties together.
    pub(super) groups: Vec<Vec<usize>>,
    pub(super) is_minimal: bool,
    /// The numbers of clues that a puzzle may have.
    pub(super) clues: RangeInclusive<usize>,
    /// Each attempt aims at one of these numbers of clues. 0 stands for as few as it can.
    pub(super) goals: Vec<usize>,
    pub(super) attempts: u64,
}

/// What a draft must keep while its clues are taken away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    /// Singles solve it.
    Singles,
    /// It has one solution. Its level is left to chance, which on small grids is quickest.
    Uniqueness,
    /// The target's techniques solve it. Left to chance, a large grid would always need trial.
    Techniques,
}

/// A draft that does not meet the request.
pub(super) struct Miss {
    pub(super) draft: Draft,
    /// Greater is nearer: by the clues too many, then the difficulty, then the clues too few.
    pub(super) nearness: (Reverse<usize>, usize, Reverse<usize>),
}

impl Plan {
    fn method(&self) -> Method {
        // Most 9x9 drafts come out easy by chance, and the batch solver digs them faster than singles do.
        let is_common = self.shape == Shape::CLASSIC && self.target == Target::Level(Level::Easy);
        if self.is_minimal || is_common {
            Method::Uniqueness
        } else if self.target.level() <= Some(Level::Easy) {
            Method::Singles
        } else if self.shape.side() <= 9 {
            Method::Uniqueness
        } else {
            Method::Techniques
        }
    }

    /// Whether attempts are quicker when many are begun together.
    pub(super) fn digs_in_lockstep(&self) -> bool {
        self.shape == Shape::CLASSIC && self.method() == Method::Uniqueness
    }

    /// Does the work that attempts can share.
    pub(super) fn begin(&self, attempts: &mut [Attempt]) {
        if self.digs_in_lockstep() {
            lockstep::dig_while_unique(attempts);
        }
    }

    /// Does the rest of an attempt. It is `None` if the solver gave up.
    pub(super) fn finish(&self, mut attempt: Attempt) -> Option<Result<Puzzle, Box<Miss>>> {
        match self.method() {
            Method::Uniqueness if self.digs_in_lockstep() => {}
            Method::Uniqueness => attempt.dig_while_unique().ok()?,
            Method::Singles => attempt.dig_while_singles_solve(),
            Method::Techniques => {
                attempt.dig_while_singles_solve();
                // Harder techniques are slow, and spare less than a fifth of the clues that singles need.
                if attempt.draft.clue_count() * 4 / 5 <= *self.clues.end() {
                    attempt.dig_to_target();
                }
            }
        }
        if !self.is_minimal {
            attempt.pad();
        }
        Some(self.judge(attempt.draft))
    }

    fn judge(&self, draft: Draft) -> Result<Puzzle, Box<Miss>> {
        let too_many = draft.clue_count().saturating_sub(*self.clues.end());
        let too_few = self.clues.start().saturating_sub(draft.clue_count());
        let puzzle = draft.to_puzzle();
        let difficulty = if too_many > 0 {
            0
        } else {
            self.target.nearness(&puzzle)
        };
        if difficulty == Target::MET && too_few == 0 {
            return Ok(puzzle);
        }
        Err(Box::new(Miss {
            draft,
            nearness: (Reverse(too_many), difficulty, Reverse(too_few)),
        }))
    }
}
