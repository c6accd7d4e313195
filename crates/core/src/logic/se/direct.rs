//! Direct steps: a pattern that leaves a hidden single. They place the digit and keep none of the removals.

use std::ops::ControlFlow;

use super::bitboard::SeCandidate;
use crate::bits::{has_several, lowest, set_bits};
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{DigitIndex, PlaceMask, UnitIndex};
use crate::logic::masks::has_one;
use crate::logic::techniques::{Complements, locked, subsets};

/// Pointing that leaves the digit one place in another box of the line.
pub(super) fn pointing(board: &CandidateBoard) -> Option<SeCandidate> {
    let topology = board.topology();
    let found = locked::pointing(board, &mut |locked| {
        let (line, digit) = (locked.cover, locked.digit);
        let mut boxes = topology
            .cells_at(line, locked.cleared_places(board))
            .map(|cell| topology.box_of(cell));
        boxes.try_for_each(|other| last_place(board, other, digit, topology.shared(other, line)))
    });
    found.break_value()
}

/// A hidden set that leaves another digit one place in the same unit.
pub(super) fn hidden_set(board: &CandidateBoard, size: usize) -> Option<SeCandidate> {
    let found = subsets::hidden(board, size, Complements::Keep, &mut |set| {
        set_bits(board.missing_digits(set.unit) & !set.digits)
            .try_for_each(|digit| last_place(board, set.unit, digit, set.places))
    });
    found.break_value()
}

fn last_place(
    board: &CandidateBoard,
    unit: UnitIndex,
    digit: DigitIndex,
    ruled_out: PlaceMask,
) -> ControlFlow<SeCandidate> {
    let places = board.places(unit, digit);
    if has_several(places) && has_one(places & !ruled_out) {
        return ControlFlow::Break(SeCandidate::new(
            board.topology().cell_at(unit, lowest(places & !ruled_out)),
            digit,
        ));
    }
    ControlFlow::Continue(())
}
