use ninefold_core::grid::{Cell, Digit};

/// What one undo takes back.
pub(super) type Move = Vec<Edit>;

/// A change to the board. Saves hold these, so the meaning of each is fixed for good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Edit {
    Cells(Change, Vec<Cell>),
    Fill,
    /// With the milliseconds played until then, from which the clock counts anew.
    Restart(u64),
}

/// What an [`Edit`] does to each of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Put(Digit),
    /// Also removes the digit from the marks of the cell's peers.
    PutAndClear(Digit),
    EraseDigit,
    AddCorner(Digit),
    RemoveCorner(Digit),
    AddCentre(Digit),
    RemoveCentre(Digit),
    EraseMarks,
    /// 0 is no colour.
    Paint(u8),
}
