use super::packed_board::{PackedBoard, Values};
use super::triad::ALL_DIGITS;
use crate::grid::Digit;

/// A grid for the batch kernel to search.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    givens: &'a Values,
    forbidden: Option<(usize, Digit)>,
}

impl<'a> Job<'a> {
    #[inline]
    pub(in crate::solve) fn new(givens: &'a Values) -> Self {
        Self {
            givens,
            forbidden: None,
        }
    }

    /// The same grid with a cell blanked and a digit forbidden there. If that has a solution, the
    /// digit is needed as a given.
    #[inline]
    pub(crate) fn forbidding(self, cell: usize, digit: Digit) -> Self {
        Self {
            forbidden: Some((cell, digit)),
            ..self
        }
    }

    #[inline(always)]
    pub(super) fn givens(&self) -> &'a Values {
        self.givens
    }

    /// The cell with a forbidden digit, and the candidates left to it.
    #[inline(always)]
    pub(super) fn forbidden_cell(&self) -> Option<(usize, u16)> {
        self.forbidden
            .map(|(cell, digit)| (cell, ALL_DIGITS & !(1 << digit.index())))
    }

    pub(super) fn board(&self) -> PackedBoard {
        let mut board = PackedBoard::of_givens(self.givens);
        if let Some((cell, candidates)) = self.forbidden_cell() {
            board.set(cell, candidates);
        }
        board
    }
}
