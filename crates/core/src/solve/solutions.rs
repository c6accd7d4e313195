use std::fmt;
use std::iter::FusedIterator;

use super::classic;
use super::engine::Lister;
use crate::grid::{Grid, Solution};
use crate::{Budget, GaveUp};

/// A grid's solutions in lexicographic order, found as they are asked for, in bounded memory.
///
/// [`Solver::solutions`](super::Solver::solutions) makes one. If the budget runs out, the last item
/// is [`GaveUp`].
pub struct Solutions {
    /// `None` once the list has ended.
    lister: Option<Lister>,
    budget: Budget,
}

/// A grid's solutions, which [`Solver::list_each`](super::Solver::list_each) gives.
///
/// The three cases are all there can be, so a `match` needs no wildcard.
#[derive(Debug)]
pub enum SolutionList {
    /// No solution.
    None,
    /// The only solution.
    Unique(Solution),
    /// At least two solutions.
    Several(Box<Solutions>),
}

impl SolutionList {
    /// Goes on from a search for [`Lister::wanted_at_first`] solutions.
    pub(super) fn after(grid: &Grid, mut found: Vec<Solution>, budget: Budget) -> Self {
        if found.len() > 1 {
            Self::Several(Box::new(Solutions::new(Lister::after(grid, found), budget)))
        } else {
            found.pop().map_or(Self::None, Self::Unique)
        }
    }
}

impl Solutions {
    pub(super) fn new(lister: Lister, budget: Budget) -> Self {
        let lister = Some(lister);
        Self { lister, budget }
    }
}

impl Iterator for Solutions {
    type Item = Result<Solution, GaveUp>;

    // A call for each solution slows a long listing by a few percent.
    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let end = match self.lister.as_mut()? {
            Lister::Classic(lister) => match lister.next(&mut self.budget) {
                Ok(Some(values)) => {
                    return Some(Ok(classic::solution_of(values)));
                }
                end => end.err(),
            },
            Lister::General(lister) => match lister.next(&mut self.budget) {
                Ok(Some(solution)) => return Some(Ok(solution)),
                end => end.err(),
            },
            Lister::Variant(lister) => match lister.next(&mut self.budget) {
                Ok(Some(solution)) => return Some(Ok(solution)),
                end => end.err(),
            },
            Lister::Sorted(solutions) => return solutions.next().map(Ok),
        };
        self.lister = None;
        end.map(Err)
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
