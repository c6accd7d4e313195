//! Direct steps: a pattern that leaves a hidden single. They place the digit and keep none of the removals.

use std::ops::ControlFlow;

use super::bitboard::Candidate;
use crate::bits::{has_several, lowest, set_bits};
use crate::logic::board::Board;
use crate::logic::masks::has_one;
use crate::logic::techniques::{Twins, locked, subsets};

/// Pointing that leaves the digit one place in another box of the line.
pub(super) fn pointing(board: &Board) -> Option<Candidate> {
    let found = locked::pointing(board, &mut |locked| {
        let (line, digit) = (locked.cover, locked.digit);
        let mut boxes = board
            .cells_at(line, locked.cleared_places(board))
            .map(|cell| board.box_of(cell));
        boxes.try_for_each(|other| last_place(board, other, digit, board.shared(other, line)))
    });
    found.break_value()
}

/// A hidden set that leaves another digit one place in the same unit.
pub(super) fn hidden_set(board: &Board, size: usize) -> Option<Candidate> {
    let found = subsets::hidden(board, size, Twins::Keep, &mut |set| {
        set_bits(board.missing_digits(set.unit) & !set.digits)
            .try_for_each(|digit| last_place(board, set.unit, digit, set.places))
    });
    found.break_value()
}

fn last_place(board: &Board, unit: usize, digit: usize, ruled_out: u32) -> ControlFlow<Candidate> {
    let places = board.places(unit, digit);
    if has_several(places) && has_one(places & !ruled_out) {
        return ControlFlow::Break(Candidate::new(
            board.cell_at(unit, lowest(places & !ruled_out)),
            digit,
        ));
    }
    ControlFlow::Continue(())
}
