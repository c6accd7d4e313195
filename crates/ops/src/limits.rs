use ninefold_core::Budget;

/// How much work an operation may do on one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    proof: Budget,
}

impl Limits {
    /// The limits of the commands.
    pub const DEFAULT: Self = Self {
        proof: Budget::steps(1_000_000),
    };

    /// The budget for proving that a puzzle has one solution.
    pub const fn proof(&self) -> Budget {
        self.proof
    }
}
