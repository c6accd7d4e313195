use ninefold_core::grid::{Cell, Digit, Shape};

/// How many colours a cell can be painted with. They count from 1.
pub const COLOURS: u8 = 9;

/// The most moves that a game holds, which bounds the size of a save and the work of replaying it.
///
/// Each edit counts for its [`weight`](Edit::weight). Marking all 25 digits by hand in every cell
/// of a 25x25 grid, and removing them one by one, would take 31,250.
pub const MAX_HISTORY: usize = 100_000;

/// The weight of an edit of the whole grid.
const WHOLE_GRID: usize = 25;

/// What one undo takes back.
pub type Move = Vec<Edit>;

/// A change to a [`MarkedGrid`](super::MarkedGrid).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// The same change to each of some cells.
    Cells(Change, Vec<Cell>),
    /// Sets each empty cell's centre marks to the digits that its peers allow.
    Fill,
    /// Goes back to the bare clues. It holds the milliseconds played until then.
    Restart(u64),
}

/// What an [`Edit`] does to each of its cells. A given can only be painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Enters a digit.
    Put(Digit),
    /// Enters a digit, and removes it from the marks of the cell's peers.
    PutAndClear(Digit),
    /// Takes the entry away.
    EraseDigit,
    /// Adds a corner mark.
    AddCorner(Digit),
    /// Removes a corner mark.
    RemoveCorner(Digit),
    /// Adds a centre mark.
    AddCentre(Digit),
    /// Removes a centre mark.
    RemoveCentre(Digit),
    /// Removes the marks of both kinds.
    EraseMarks,
    /// Sets the colour. 0 is none.
    Paint(u8),
}

impl Edit {
    /// An edit of these cells, if there are any.
    pub fn of_cells(change: Change, cells: Vec<Cell>) -> Option<Self> {
        (!cells.is_empty()).then_some(Self::Cells(change, cells))
    }

    /// The cells in which it enters a digit.
    pub(super) fn entered_cells(&self) -> &[Cell] {
        match self {
            Self::Cells(Change::Put(_) | Change::PutAndClear(_), cells) => cells,
            _ => &[],
        }
    }

    /// What it counts towards [`MAX_HISTORY`]: one for each cell, or 25 for the whole grid.
    pub fn weight(&self) -> usize {
        match self {
            Self::Cells(_, cells) => cells.len(),
            Self::Fill | Self::Restart(_) => WHOLE_GRID,
        }
    }
}

/// The cell with this index in reading order, which is how moves name cells.
pub fn cell_at(shape: Shape, index: usize) -> Option<Cell> {
    shape.cell(index / shape.side(), index % shape.side())
}
