//! Almost locked sets: cells of a unit that have a candidate or two more than there are cells.

use crate::bits::set_bits;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex, DigitMask, PlaceMask, UnitIndex};
use crate::logic::masks::count;

#[derive(Clone, Copy, Debug)]
pub(super) struct AlmostLockedSet {
    pub(super) unit: UnitIndex,
    pub(super) places: PlaceMask,
    pub(super) digits: DigitMask,
}

impl AlmostLockedSet {
    pub(super) fn size(&self) -> usize {
        count(self.places)
    }

    pub(super) fn cells(&self, board: &CandidateBoard) -> impl Iterator<Item = CellIndex> + Clone {
        board.topology().cells_at(self.unit, self.places)
    }

    pub(super) fn cells_for(
        &self,
        board: &CandidateBoard,
        digit: DigitIndex,
    ) -> impl Iterator<Item = CellIndex> + Clone {
        board
            .topology()
            .cells_at(self.unit, self.places & board.places(self.unit, digit))
    }
}

/// The most cells in a set. Past 9x9 there are too many larger ones to list.
pub(super) fn largest_set(board: &CandidateBoard) -> usize {
    match board.side() {
        side @ ..=9 => side - 1,
        _ => 4,
    }
}

/// Visits the sets of a unit that have from one to `slack` more candidates than cells.
pub(super) fn each_almost_locked_set(
    board: &CandidateBoard,
    unit: UnitIndex,
    slack: usize,
    visit: &mut impl FnMut(AlmostLockedSet),
) {
    let empty = AlmostLockedSet {
        unit,
        places: 0,
        digits: 0,
    };
    grow(board, empty, board.empty_places(unit), slack, visit);
}

fn grow(
    board: &CandidateBoard,
    set: AlmostLockedSet,
    choices: PlaceMask,
    slack: usize,
    visit: &mut impl FnMut(AlmostLockedSet),
) {
    let (size, largest) = (set.size() + 1, largest_set(board));
    let mut fitting = 0;
    for place in set_bits(choices) {
        let digits = set.digits | board.candidates(board.topology().cell_at(set.unit, place));
        let digit_count = count(digits);
        if digit_count > largest + slack {
            continue;
        }
        let grown = AlmostLockedSet {
            places: set.places | 1 << place,
            digits,
            ..set
        };
        if size < digit_count && digit_count <= size + slack {
            visit(grown);
        }
        if size < largest && digit_count <= size + count(fitting) + slack {
            grow(board, grown, fitting, slack, visit);
        }
        fitting |= 1 << place;
    }
}
