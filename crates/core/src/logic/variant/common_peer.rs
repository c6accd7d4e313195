//! A cell that sees every place of a digit in a unit: one along its row, say, and one on a diagonal.

use std::ops::ControlFlow;

use crate::bits::{has_several, set_bits};
use crate::grid::Shape;
use crate::logic::Role;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex, UnitIndex};
use crate::logic::pattern::{Pattern, StepBuilder};

struct CommonPeer<'a> {
    unit: UnitIndex,
    digit: DigitIndex,
    places: &'a [CellIndex],
}

pub(super) fn find<B>(
    board: &CandidateBoard,
    visit: &mut dyn FnMut(&dyn Pattern) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut buffer = [0; Shape::MAX_SIDE];
    for unit in board.topology().scan_order() {
        for digit in set_bits(board.missing_digits(unit))
            .filter(|&digit| has_several(board.places(unit, digit)))
        {
            let cells = buffer.iter_mut().zip(board.cells_for(unit, digit));
            let count = cells.map(|(slot, cell)| *slot = cell).count();
            let places = &buffer[..count];
            if board.any_seeing_all(places, digit) {
                visit(&CommonPeer {
                    unit,
                    digit,
                    places,
                })?;
            }
        }
    }
    ControlFlow::Continue(())
}

impl Pattern for CommonPeer<'_> {
    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        board.each_seeing_all(self.places, self.digit, |cell| remove(cell, self.digit));
    }

    fn size(&self) -> usize {
        self.places.len()
    }

    fn describe(&self, _: &CandidateBoard, builder: &mut StepBuilder) {
        builder.digits(1 << self.digit);
        builder.unit(self.unit);
        builder.needs_places(self.unit, self.digit);
        builder.part_within(Role::Pattern, self.places.iter().copied(), 1 << self.digit);
    }
}
