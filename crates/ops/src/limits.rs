use ninefold_core::Budget;
use ninefold_core::logic::SeRating;
use ninefold_core::transform::Minlex;

/// How much work an operation may do on one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// For finding, counting or listing solutions.
    pub search: Budget,
    /// The steps that all clues share in the test for a minimal puzzle. None gets more than a search.
    pub minimality_steps: u64,
    /// For the proof that there is one solution, which comes before reasoning, playing or printing.
    pub proof: Budget,
    /// For a hint or a whole explanation.
    pub reasoning: Budget,
    /// For the level, and again for the effort.
    pub rating: Budget,
    /// For the SE number. Past it, the number is a lower bound.
    pub se: Budget,
    /// For the minlex form.
    pub minlex: Budget,
}

impl Limits {
    /// Far more steps than the hardest 9x9 puzzles need, yet a larger grid cannot run for ever.
    pub const DEFAULT_STEPS: u64 = 1_000_000;

    /// The limits for work on the user's own computer, where Ctrl-C can end a long search.
    pub const DEFAULT: Self = Self {
        search: Budget::UNLIMITED,
        minimality_steps: u64::MAX,
        proof: Budget::steps(Self::DEFAULT_STEPS),
        reasoning: Budget::steps(Self::DEFAULT_STEPS),
        rating: Budget::steps(100 * Self::DEFAULT_STEPS),
        se: SeRating::DEFAULT_BUDGET,
        minlex: Minlex::DEFAULT_BUDGET,
    };

    /// The budget for the test of one clue among so many.
    pub(crate) fn clue_test(&self, clues: usize) -> Budget {
        let share = self.minimality_steps / clues.max(1) as u64;
        self.search.at_most(share)
    }
}
