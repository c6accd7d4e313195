use crate::grid::{Cell, DigitSet};

/// A total that a [`Step`](super::Step) uses: that of a cage, or one that the rule of 45 gives.
///
/// Some of its cells may be filled. The step has their digits as [blockers](super::Role::Blocker).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub(super) added: Vec<Cell>,
    pub(super) subtracted: Vec<Cell>,
    pub(super) total: i32,
    pub(super) combinations: Vec<DigitSet>,
    pub(super) ruled_out: Vec<DigitSet>,
}

impl Sum {
    /// The cells whose digits are added, in reading order.
    pub fn added(&self) -> &[Cell] {
        &self.added
    }

    /// The cells whose digits are taken away, in reading order.
    pub fn subtracted(&self) -> &[Cell] {
        &self.subtracted
    }

    /// What that comes to.
    pub fn total(&self) -> i32 {
        self.total
    }

    /// The sets of digits that are left for the empty cells of a cage, if the step lists them.
    pub fn combinations(&self) -> &[DigitSet] {
        &self.combinations
    }

    /// The other sets that the cage's candidates allow, but that the step rules out.
    pub fn ruled_out(&self) -> &[DigitSet] {
        &self.ruled_out
    }
}
