use crate::grid::Cell;

/// A cage, a line, a dot or a mark on which a [`Step`](super::Step) rests.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub(super) rule: usize,
    pub(super) cells: Vec<Cell>,
}

impl Clue {
    /// The index of its rule among the puzzle's [added rules](crate::rules::Rules::added).
    pub fn rule(&self) -> usize {
        self.rule
    }

    /// Its cells, in reading order.
    ///
    /// For a rule that holds all over the grid, such as non-consecutive, they are one pair.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}
