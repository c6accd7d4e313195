use std::fmt;
use std::iter::FusedIterator;

use super::{classic, general};
use crate::grid::{Grid, Shape, Solution};
use crate::{Budget, GaveUp};

/// A grid's solutions in lexicographic order, found as they are asked for, in bounded memory.
///
/// [`Solver::solutions`](super::Solver::solutions) makes one. If the budget runs out, the last item
/// is [`GaveUp`].
pub struct Solutions {
    lister: Lister,
    budget: Budget,
}

enum Lister {
    Classic(classic::Lister),
    General(Box<general::Lister>),
    Finished,
}

impl Solutions {
    pub(super) fn new(grid: &Grid, budget: Budget) -> Self {
        let lister = match grid.shape() {
            Shape::CLASSIC => Lister::Classic(classic::Lister::new(grid)),
            _ => Lister::General(Box::new(general::Lister::new(grid))),
        };
        Self { lister, budget }
    }
}

impl Iterator for Solutions {
    type Item = Result<Solution, GaveUp>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let end = match &mut self.lister {
            Lister::Classic(lister) => match lister.next(&mut self.budget) {
                Ok(Some(values)) => {
                    return Some(Ok(Solution::from_checked(Shape::CLASSIC, values)));
                }
                end => end.err(),
            },
            Lister::General(lister) => match lister.next(&mut self.budget) {
                Ok(Some(solution)) => return Some(Ok(solution)),
                end => end.err(),
            },
            Lister::Finished => None,
        };
        self.lister = Lister::Finished;
        end.map(Err)
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
