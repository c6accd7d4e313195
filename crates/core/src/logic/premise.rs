use super::indexes::{CellIndex, DigitIndex, UnitIndex};

/// A fact of the board that a step needs, and so the earlier steps that brought it about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Premise {
    /// The cell has no more candidates than it does.
    Cell(CellIndex),
    /// The digit has no more places in the unit than it does.
    Places { unit: UnitIndex, digit: DigitIndex },
    /// The cell is filled, as a sum or a line that uses its digit needs.
    Filled(CellIndex),
}
