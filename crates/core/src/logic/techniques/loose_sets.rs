//! Sets of cells in a unit that have few more candidates than cells.

use super::largest_set;
use crate::bits::set_bits;
use crate::logic::board::Board;
use crate::logic::masks::count;

#[derive(Clone, Copy, Debug)]
pub(super) struct LooseSet {
    pub(super) unit: usize,
    pub(super) places: u32,
    pub(super) digits: u32,
}

impl LooseSet {
    pub(super) fn size(&self) -> usize {
        count(self.places)
    }

    pub(super) fn cells(&self, board: &Board) -> impl Iterator<Item = usize> + Clone {
        board.cells_at(self.unit, self.places)
    }

    pub(super) fn cells_for(
        &self,
        board: &Board,
        digit: usize,
    ) -> impl Iterator<Item = usize> + Clone {
        board.cells_at(self.unit, self.places & board.places(self.unit, digit))
    }
}

/// Visits the sets of a unit that have from one to `slack` more candidates than cells.
pub(super) fn each_loose_set(
    board: &Board,
    unit: usize,
    slack: usize,
    visit: &mut impl FnMut(LooseSet),
) {
    let empty = LooseSet {
        unit,
        places: 0,
        digits: 0,
    };
    grow(board, empty, board.empty_places(unit), slack, visit);
}

fn grow(
    board: &Board,
    set: LooseSet,
    choices: u32,
    slack: usize,
    visit: &mut impl FnMut(LooseSet),
) {
    let (size, largest) = (set.size() + 1, largest_set(board));
    let mut fitting = 0;
    for place in set_bits(choices) {
        let digits = set.digits | board.candidates(board.cell_at(set.unit, place));
        let digit_count = count(digits);
        if digit_count > largest + slack {
            continue;
        }
        let grown = LooseSet {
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
