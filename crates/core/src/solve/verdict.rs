use crate::grid::{Grid, Puzzle, Solution};

/// Whether a grid has no solution, one, or more.
///
/// The three cases are all there can be, so a `match` needs no wildcard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No solution.
    None,
    /// Exactly one solution.
    Unique(Puzzle),
    /// At least two solutions: here are two of them, the smaller first.
    Several(Solution, Solution),
}

impl Verdict {
    /// The verdict on a grid once one more of its solutions is known.
    #[inline]
    pub(super) fn with(self, grid: &Grid, solution: Solution) -> Self {
        match self {
            Self::None => Self::Unique(Puzzle::from_checked(grid.clone(), solution)),
            Self::Unique(known) if known.solution().grid().values() < solution.grid().values() => {
                Self::Several(known.solution().clone(), solution)
            }
            Self::Unique(known) => Self::Several(solution, known.solution().clone()),
            Self::Several(..) => self,
        }
    }

    /// The puzzle, if the solution is unique.
    pub fn unique(self) -> Option<Puzzle> {
        match self {
            Self::Unique(puzzle) => Some(puzzle),
            Self::None | Self::Several(..) => None,
        }
    }
}
