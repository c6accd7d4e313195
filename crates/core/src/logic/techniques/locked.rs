//! Pointing, claiming and other intersections: a digit whose places in one unit all lie in another.

use std::ops::{ControlFlow, Range};

use crate::bits::{has_several, lowest, set_bits};
use crate::logic::Role;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex, PlaceMask, UnitIndex};
use crate::logic::pattern::{Pattern, StepBuilder};

#[derive(Clone, Copy, Debug)]
pub(crate) struct LockedCandidates {
    pub(crate) digit: DigitIndex,
    /// The unit whose two or more places for the digit all lie in `cover`.
    pub(crate) base: UnitIndex,
    pub(crate) cover: UnitIndex,
}

// Indexes into a cell's units.
const ROW: usize = 0;
const COLUMN: usize = 1;
const BOX: usize = 2;

/// Boxes that clear a column, then boxes that clear a row; by digit, then box.
pub(crate) fn pointing<B>(
    board: &CandidateBoard,
    visit: &mut impl FnMut(LockedCandidates) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let topology = board.topology();
    scan(board, topology.boxes(), COLUMN, visit)?;
    scan(board, topology.boxes(), ROW, visit)
}

/// Columns that clear a box, then rows that do; by digit, then line.
pub(crate) fn claiming<B>(
    board: &CandidateBoard,
    visit: &mut impl FnMut(LockedCandidates) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let topology = board.topology();
    scan(board, topology.columns(), BOX, visit)?;
    scan(board, topology.rows(), BOX, visit)
}

/// Any two units of which at least one is no row, column or box; by base, then digit.
pub(crate) fn intersections<B>(
    board: &CandidateBoard,
    visit: &mut impl FnMut(LockedCandidates) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let topology = board.topology();
    let first_other = board.first_other_unit();
    for base in topology.scan_order() {
        for digit in set_bits(board.missing_digits(base)) {
            let places = board.places(base, digit);
            if !has_several(places) {
                continue;
            }
            for cover in topology.all_units_of(topology.cell_at(base, lowest(places))) {
                let locked = LockedCandidates { digit, base, cover };
                if base.max(cover) >= first_other
                    && places & !topology.shared(base, cover) == 0
                    && locked.cleared_places(board) != 0
                {
                    visit(locked)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

#[inline]
fn scan<B>(
    board: &CandidateBoard,
    bases: Range<UnitIndex>,
    cover_kind: usize,
    visit: &mut impl FnMut(LockedCandidates) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let topology = board.topology();
    for digit in 0..board.side() {
        for base in bases.clone() {
            let places = board.places(base, digit);
            if !has_several(places) {
                continue;
            }
            let cover = topology.units_of(topology.cell_at(base, lowest(places)))[cover_kind];
            let locked = LockedCandidates { digit, base, cover };
            if places & !topology.shared(base, cover) == 0 && locked.cleared_places(board) != 0 {
                visit(locked)?;
            }
        }
    }
    ControlFlow::Continue(())
}

impl LockedCandidates {
    /// The places of `cover` that lose the digit.
    #[inline]
    pub(crate) fn cleared_places(&self, board: &CandidateBoard) -> PlaceMask {
        board.places(self.cover, self.digit) & !board.topology().shared(self.cover, self.base)
    }
}

impl Pattern for LockedCandidates {
    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        board
            .topology()
            .cells_at(self.cover, self.cleared_places(board))
            .for_each(|cell| remove(cell, self.digit));
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        builder.digits(1 << self.digit);
        builder.unit(self.base);
        builder.cover_unit(self.cover);
        builder.needs_places(self.base, self.digit);
        builder.part_within(
            Role::Pattern,
            board.cells_for(self.base, self.digit),
            1 << self.digit,
        );
    }
}
