/// How much work a search may do, counted in steps rather than in time.
///
/// A step is about one guess. Each puzzle of a batch gets the whole budget.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    steps: u64,
    is_cancelled: Option<fn() -> bool>,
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
        Self {
            steps,
            is_cancelled: None,
        }
    }

    /// The same budget, with no more than this many steps.
    #[must_use]
    pub const fn at_most(mut self, steps: u64) -> Self {
        if steps < self.steps {
            self.steps = steps;
        }
        self
    }

    /// The same budget, which also runs out once `is_cancelled` returns true.
    ///
    /// The search calls it on its own thread, as often as every step, so it should only read a flag.
    ///
    /// ```
    /// use std::sync::atomic::{AtomicBool, Ordering};
    ///
    /// use ninefold_core::grid::{Grid, Shape};
    /// use ninefold_core::{Budget, solve::Solver};
    ///
    /// static STOP: AtomicBool = AtomicBool::new(false);
    /// let budget = Budget::UNLIMITED.cancelled_by(|| STOP.load(Ordering::Relaxed));
    /// let empty = Grid::empty(Shape::with_side(16)?);
    /// let search = std::thread::spawn(move || Solver::with_budget(budget).count(&empty, u128::MAX));
    /// STOP.store(true, Ordering::Relaxed);
    /// assert!(search.join().unwrap().is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn cancelled_by(mut self, is_cancelled: fn() -> bool) -> Self {
        self.is_cancelled = Some(is_cancelled);
        self
    }

    #[inline]
    pub(crate) fn is_cancelled(self) -> bool {
        self.is_cancelled.is_some_and(|is_cancelled| is_cancelled())
    }

    pub(crate) fn left(self) -> u64 {
        self.steps
    }

    /// What is left after so many steps were spent elsewhere.
    pub(crate) fn less(self, steps: u64) -> Self {
        self.at_most(self.steps.saturating_sub(steps))
    }

    /// Runs a search on at most so many of the steps. It gives `None` if only that share runs out.
    pub(crate) fn lend<T>(
        &mut self,
        steps: u64,
        search: impl FnOnce(&mut Self) -> Result<T, GaveUp>,
    ) -> Result<Option<T>, GaveUp> {
        let mut share = self.at_most(steps);
        let lent = share.steps;
        let outcome = search(&mut share);
        self.spend(lent - share.steps + u64::from(outcome.is_err()))?;
        Ok(outcome.ok())
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Result<(), GaveUp> {
        let left = self
            .steps
            .checked_sub(steps)
            .filter(|_| !self.is_cancelled());
        self.steps = left.unwrap_or(0);
        left.map(drop).ok_or(GaveUp)
    }
}

/// Only the steps are compared, since functions have no reliable identity.
impl PartialEq for Budget {
    fn eq(&self, other: &Self) -> bool {
        self.steps == other.steps
    }
}

impl Eq for Budget {}

impl Default for Budget {
    fn default() -> Self {
        Self::UNLIMITED
    }
}
