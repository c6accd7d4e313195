use std::fmt;
use std::str::FromStr;

use crate::grid::{Cell, Shape};

/// The pattern that a puzzle's clues keep. It displays as its [`id`](Self::id), and parses from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Clues lie anywhere.
    None,
    /// The pattern looks the same upside down, as in most newspapers.
    HalfTurn,
    /// The pattern looks the same from all four sides.
    QuarterTurn,
    /// The right half mirrors the left.
    Mirror,
    /// The pattern mirrors across the diagonal from the top left corner.
    Diagonal,
}

/// Text that names no [`Symmetry`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a symmetry: none, half-turn, quarter-turn, mirror or diagonal")]
#[non_exhaustive]
pub struct UnknownSymmetry;

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::Mirror,
        Self::Diagonal,
    ];

    /// A name for programs, such as `half-turn`. It never changes and is never translated.
    pub const fn id(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    /// The groups of cells that are given or blank together.
    pub(super) fn groups(self, shape: Shape) -> Vec<Vec<usize>> {
        let group_of = |first: Cell| {
            let next = |&cell: &Cell| Some(self.image(cell, shape)).filter(|&image| image != first);
            std::iter::successors(Some(first), next)
                .map(|cell| shape.index_of(cell))
                .collect::<Vec<_>>()
        };
        shape
            .cells()
            .map(group_of)
            .filter(|group| group.iter().min() == group.first())
            .collect()
    }

    fn image(self, cell: Cell, shape: Shape) -> Cell {
        let (row, column, last) = (cell.row(), cell.column(), shape.side() - 1);
        match self {
            Self::None => cell,
            Self::HalfTurn => Cell::new(last - row, last - column),
            Self::QuarterTurn => Cell::new(column, last - row),
            Self::Mirror => Cell::new(row, last - column),
            Self::Diagonal => Cell::new(column, row),
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Symmetry {
    type Err = UnknownSymmetry;

    /// Also takes a space for the hyphen, and `half` or `quarter` alone.
    fn from_str(text: &str) -> Result<Self, UnknownSymmetry> {
        let text = text.to_ascii_lowercase().replace(' ', "-");
        let is_named =
            |symmetry: &Self| matches!(symmetry.id().strip_prefix(&text), Some("" | "-turn"));
        Self::ALL
            .iter()
            .copied()
            .find(is_named)
            .ok_or(UnknownSymmetry)
    }
}
