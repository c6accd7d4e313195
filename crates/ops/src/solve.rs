//! `solve`: any solution, the smallest, or all of them in order.

use ninefold_core::GaveUp;
use ninefold_core::grid::{Grid, Solution};
use ninefold_core::solve::{SolutionList, Solutions, Solver, Verdict};
use ninefold_formats::Record;

use crate::limits::Limits;
use crate::operation::{Monitor, Operation};
use crate::proof::NoAnswer;

/// Finds any one solution, with no proof of uniqueness.
#[derive(Clone, Copy, Debug)]
pub struct SolveAny;

/// Finds the lexicographically smallest solution, and whether it is the only one.
#[derive(Clone, Copy, Debug)]
pub struct SolveSmallest;

/// Lists solutions in lexicographic order.
#[derive(Clone, Copy, Debug)]
pub struct SolveAll {
    /// The most solutions to list, from 1.
    pub limit: u128,
}

/// One solution of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solved {
    /// The solution.
    pub solution: Solution,
    /// Whether it is the only one, if that was proven either way.
    pub unique: Option<bool>,
}

/// The solutions of a grid that has at least one.
pub enum Listing {
    /// The only solution.
    Unique(Solution),
    /// Two or more, up to the limit. They are searched for as they are taken.
    Several(Box<std::iter::Take<Solutions>>),
}

/// The solutions of a grid, all found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// At least one solution, in lexicographic order.
    pub solutions: Vec<Solution>,
    /// Whether the list stopped at the limit.
    pub reached_limit: bool,
}

impl SolveSmallest {
    /// The solutions of classic 9x9 grids as bare values, if each has exactly one. Otherwise the grids
    /// need records, and the operation itself.
    pub fn of_values(&self, grids: &[[u8; 81]], limits: &Limits) -> Option<Vec<[u8; 81]>> {
        let solutions = Solver::with_budget(limits.search)
            .unique_of_values(grids)
            .ok()?;
        solutions
            .iter()
            .all(|cells| cells[0] != 0)
            .then_some(solutions)
    }
}

impl SolveAll {
    /// Finds the whole list at once, for a caller whose limit is small.
    pub fn collect(&self, listing: Listing) -> Result<Listed, NoAnswer> {
        let solutions = match listing {
            Listing::Unique(solution) => vec![solution],
            Listing::Several(solutions) => solutions.collect::<Result<_, _>>()?,
        };
        Ok(Listed {
            reached_limit: solutions.len() as u128 == self.limit,
            solutions,
        })
    }
}

/// The solution that [`SolveSmallest`] gives, found by lowering one cell after another.
///
/// It is slower, but a program that needs only this links less code.
///
/// ```
/// use ninefold_core::solve::Solver;
/// use ninefold_ops::{Limits, smallest_by_descent};
///
/// for cells in ["....2...........", "4.....1.......3.", "1.....2..3.....4", "11.............."] {
///     let grid = cells.parse()?;
///     let listed = Solver::new().solutions(&grid).next().transpose();
///     assert_eq!(smallest_by_descent(&grid, &Limits::DEFAULT), listed);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn smallest_by_descent(grid: &Grid, limits: &Limits) -> Result<Option<Solution>, GaveUp> {
    let solver = Solver::with_budget(limits.search);
    let mut smallest = match solver.check(grid)? {
        Verdict::None => return Ok(None),
        Verdict::Unique(puzzle) => return Ok(Some(puzzle.solution().clone())),
        Verdict::Several(first, _) => first,
    };
    let mut settled = grid.clone();
    for cell in grid.shape().cells() {
        for lower in settled.candidates(cell).iter() {
            if settled.get(cell).is_some() || lower >= smallest.get(cell) {
                break;
            }
            let mut trial = settled.clone();
            trial.set(cell, Some(lower));
            smallest = solver.any(&trial)?.unwrap_or(smallest);
        }
        settled.set(cell, Some(smallest.get(cell)));
    }
    Ok(Some(smallest))
}

impl Operation for SolveAny {
    type Found = Option<Solution>;
    type Answer = Solved;

    fn search<'a>(
        &self,
        grids: impl Iterator<Item = &'a Grid>,
        limits: &Limits,
    ) -> Vec<Result<Option<Solution>, GaveUp>> {
        Solver::with_budget(limits.search).any_each(grids)
    }

    #[inline]
    fn finish(
        &self,
        record: &Record,
        found: Option<Solution>,
        _: &Limits,
        _: impl Monitor,
    ) -> Result<Solved, NoAnswer> {
        match found {
            Some(solution) => Ok(Solved {
                solution,
                unique: None,
            }),
            None => Err(NoAnswer::no_solution(record.grid())),
        }
    }
}

impl Operation for SolveSmallest {
    type Found = SolutionList;
    type Answer = Solved;

    fn search<'a>(
        &self,
        grids: impl Iterator<Item = &'a Grid>,
        limits: &Limits,
    ) -> Vec<Result<SolutionList, GaveUp>> {
        Solver::with_budget(limits.search).list_each(grids)
    }

    #[inline]
    fn finish(
        &self,
        record: &Record,
        list: SolutionList,
        _: &Limits,
        monitor: impl Monitor,
    ) -> Result<Solved, NoAnswer> {
        let (solution, unique) = match list {
            SolutionList::None => return Err(NoAnswer::no_solution(record.grid())),
            SolutionList::Unique(solution) => (solution, true),
            SolutionList::Several(mut solutions) => {
                let smallest = monitor.follow(|_| solutions.next());
                (smallest.expect("there are several")?, false)
            }
        };
        Ok(Solved {
            solution,
            unique: Some(unique),
        })
    }
}

impl Operation for SolveAll {
    type Found = SolutionList;
    type Answer = Listing;

    fn search<'a>(
        &self,
        grids: impl Iterator<Item = &'a Grid>,
        limits: &Limits,
    ) -> Vec<Result<SolutionList, GaveUp>> {
        SolveSmallest.search(grids, limits)
    }

    #[inline]
    fn finish(
        &self,
        record: &Record,
        list: SolutionList,
        _: &Limits,
        _: impl Monitor,
    ) -> Result<Listing, NoAnswer> {
        match list {
            SolutionList::None => Err(NoAnswer::no_solution(record.grid())),
            SolutionList::Unique(solution) => Ok(Listing::Unique(solution)),
            SolutionList::Several(solutions) => {
                let limit = usize::try_from(self.limit).unwrap_or(usize::MAX);
                Ok(Listing::Several(Box::new((*solutions).take(limit))))
            }
        }
    }
}
