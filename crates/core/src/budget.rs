/// How much work a search may do, counted in steps rather than in time.
///
/// A step is about one guess. Each puzzle of a batch gets the whole budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    steps: u64,
}

/// A search ran out of [`Budget`]. This says nothing about whether an answer exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("gave up")]
#[non_exhaustive]
pub struct GaveUp;

impl Budget {
    /// More steps than any machine can take.
    pub const UNLIMITED: Self = Self::steps(u64::MAX);

    /// A budget of this many steps.
    pub const fn steps(steps: u64) -> Self {
        Self { steps }
    }

    pub(crate) fn left(self) -> u64 {
        self.steps
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Result<(), GaveUp> {
        let left = self.steps.checked_sub(steps);
        self.steps = left.unwrap_or(0);
        left.map(drop).ok_or(GaveUp)
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::UNLIMITED
    }
}
