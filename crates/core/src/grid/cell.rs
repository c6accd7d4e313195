use std::fmt;

use super::MAX_SIDE;

/// A place on a grid. Cells sort in reading order and display as `r1c1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at this row and column, counted from 0.
    /// [`Shape::cell`](super::Shape::cell) checks them against a grid.
    ///
    /// # Panics
    ///
    /// If either is [`Shape::MAX_SIDE`](super::Shape::MAX_SIDE) or more.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        assert!(row < MAX_SIDE && column < MAX_SIDE);
        Self {
            row: row as u8,
            column: column as u8,
        }
    }

    /// The row, counted from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, counted from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Whether the two cells share an edge.
    pub(crate) fn is_beside(self, other: Self) -> bool {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column) == 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}
