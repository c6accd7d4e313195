use super::engine::{self, CountTask, Lister};
use super::{SharedCount, Solutions, Verdict};
use crate::grid::{Grid, Solution};
use crate::{Budget, GaveUp};

/// Answers questions about a grid's solutions.
///
/// Givens that clash are no error: such a grid has no solution. For many 9x9 grids, the methods
/// that end in `_each` are faster than a loop. No answer depends on the CPU, except which of several
/// solutions [`any_each`](Self::any_each) gives.
///
/// ```
/// use ninefold_core::grid::Grid;
/// use ninefold_core::solve::{Solver, Verdict};
///
/// let solver = Solver::new();
/// let grid: Grid = "1... ..2. .3.. ...4".parse()?;
/// assert_eq!(solver.count(&grid, u128::MAX)?, 1);
///
/// let Verdict::Unique(puzzle) = solver.check(&grid)? else { unreachable!() };
/// assert_eq!(puzzle.solution().to_string(), "1243342143122134");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    pub(super) budget: Budget,
}

impl Solver {
    /// A solver that never gives up.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver that gives up on a grid when the budget is spent.
    ///
    /// ```
    /// use ninefold_core::grid::{Grid, Shape};
    /// use ninefold_core::{Budget, solve::Solver};
    ///
    /// let solver = Solver::with_budget(Budget::steps(1000));
    /// assert!(solver.count(&Grid::empty(Shape::CLASSIC), u128::MAX).is_err());
    /// ```
    pub fn with_budget(budget: Budget) -> Self {
        Self { budget }
    }

    /// Any one solution, with no proof that it is the only one.
    pub fn any(&self, grid: &Grid) -> Result<Option<Solution>, GaveUp> {
        Ok(engine::find(grid, 1, self.budget)?.pop())
    }

    /// Whether the grid has no solution, one or several.
    pub fn check(&self, grid: &Grid) -> Result<Verdict, GaveUp> {
        let mut verdict = Verdict::None;
        for solution in engine::find(grid, 2, self.budget)? {
            verdict.add(grid, solution);
        }
        Ok(verdict)
    }

    /// The number of solutions, or `limit` once that many are found. Pass [`u128::MAX`] for all.
    ///
    /// ```
    /// use ninefold_core::grid::{Grid, Shape};
    /// use ninefold_core::solve::Solver;
    ///
    /// let count = Solver::new().count(&Grid::empty(Shape::CLASSIC), u128::MAX)?;
    /// assert_eq!(count, 6_670_903_752_021_072_936_960);
    /// # Ok::<(), ninefold_core::GaveUp>(())
    /// ```
    pub fn count(&self, grid: &Grid, limit: u128) -> Result<u128, GaveUp> {
        self.count_with_progress(grid, limit, |_| {})
    }

    /// Like [`count`](Self::count). During a long count, `progress` hears the total so far.
    pub fn count_with_progress(
        &self,
        grid: &Grid,
        limit: u128,
        progress: impl FnMut(u128),
    ) -> Result<u128, GaveUp> {
        self.shared_count(grid, limit).work(progress)
    }

    /// Like [`count`](Self::count), for several threads to work on together.
    pub fn shared_count(&self, grid: &Grid, limit: u128) -> SharedCount {
        SharedCount::new(CountTask::whole(grid, limit), limit, self.budget)
    }

    /// Every solution, in lexicographic order. The budget covers the whole list.
    ///
    /// ```
    /// use ninefold_core::grid::{Grid, Shape};
    /// use ninefold_core::solve::Solver;
    ///
    /// let mut solutions = Solver::new().solutions(&Grid::empty(Shape::CLASSIC));
    /// let smallest = solutions.next().unwrap()?;
    /// assert!(smallest.to_string().starts_with("123456789456789123789123456214365897"));
    /// # Ok::<(), ninefold_core::GaveUp>(())
    /// ```
    pub fn solutions(&self, grid: &Grid) -> Solutions {
        Solutions::new(Lister::new(grid), self.budget)
    }
}
