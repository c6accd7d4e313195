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
    /// Takes one more of the grid's solutions into account.
    #[inline(always)]
    pub(super) fn add(&mut self, grid: &Grid, solution: Solution) {
        match self {
            Self::None => *self = Self::Unique(Puzzle::from_checked(grid.clone(), solution)),
            Self::Unique(known) => *self = Self::several(known.solution().clone(), solution),
            Self::Several(..) => {}
        }
    }

    fn several(one: Solution, other: Solution) -> Self {
        if one.grid().values() < other.grid().values() {
            Self::Several(one, other)
        } else {
            Self::Several(other, one)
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
