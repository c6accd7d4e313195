//! A few cells with a known sum or difference. They may repeat a digit unless they see each other.

use super::combinations::{complements, least_and_most};
use crate::bits::set_bits;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitMask};

pub(super) const MAX_CELLS: usize = 4;

/// A digit mask for each cell, in order.
type ByCell = [DigitMask; MAX_CELLS];

/// Cells whose digits, each times a sign of 1 or -1, add up to a total.
#[derive(Clone, Copy, Default)]
pub(super) struct VirtualCage {
    cells: [CellIndex; MAX_CELLS],
    signs: [i32; MAX_CELLS],
    len: usize,
    pub(super) total: i32,
}

/// What all the ways to make the total have.
pub(super) struct Ways {
    /// The digits that each cell has in some way.
    pub(super) supported: ByCell,
    /// The digits that are in every way.
    pub(super) required: DigitMask,
}

impl VirtualCage {
    /// Adds an empty cell, or takes the digit of a filled one from the total.
    pub(super) fn add(&mut self, cell: CellIndex, sign: i32, board: &CandidateBoard) {
        self.total -= sign * board.value(cell);
        if board.is_empty(cell) {
            (self.cells[self.len], self.signs[self.len]) = (cell, sign);
            self.len += 1;
        }
    }

    pub(super) fn cells(&self) -> &[CellIndex] {
        &self.cells[..self.len]
    }

    /// The value of its first cell, if it has no other.
    pub(super) fn only_value(&self) -> i32 {
        self.signs[0] * self.total
    }

    /// `None` if there is no way. It must have two or more cells.
    pub(super) fn ways(&self, board: &CandidateBoard, comparisons: &mut usize) -> Option<Ways> {
        let mut choices = [0; MAX_CELLS];
        choices
            .iter_mut()
            .zip(self.cells())
            .for_each(|(digits, &cell)| *digits = board.candidates(cell));
        let mut ways = Ways {
            supported: [0; MAX_CELLS],
            required: !0,
        };
        let search = &mut Search {
            cage: self,
            board,
            ways: &mut ways,
            comparisons,
        };
        search.extend(0, self.total, choices, 0).then_some(ways)
    }
}

struct Search<'a> {
    cage: &'a VirtualCage,
    board: &'a CandidateBoard,
    ways: &'a mut Ways,
    comparisons: &'a mut usize,
}

impl Search<'_> {
    fn sees(&self, one: usize, other: usize) -> bool {
        self.board
            .topology()
            .sees(self.cage.cells[one], self.cage.cells[other])
    }

    /// Whether the cells from `index` on can make `rest`. The earlier ones hold the `used` digits.
    fn extend(&mut self, index: usize, rest: i32, choices: ByCell, used: DigitMask) -> bool {
        let VirtualCage { signs, len, .. } = *self.cage;
        if index + 2 == len {
            return self.last_two(index, rest, [choices[index], choices[index + 1]], used);
        }
        let (mut least, mut most) = (0, 0);
        for later in index + 1..len {
            let (low, high) = least_and_most(choices[later]);
            least += if signs[later] > 0 { low } else { -high };
            most += if signs[later] > 0 { high } else { -low };
        }
        let peers: ByCell = std::array::from_fn(|other| {
            u32::from(other > index && other < len && self.sees(index, other))
        });
        let mut found = 0;
        for digit in set_bits(choices[index]) {
            let rest = rest - signs[index] * (digit as i32 + 1);
            let choices = std::array::from_fn(|other| choices[other] & !(peers[other] << digit));
            if (least..=most).contains(&rest)
                && self.extend(index + 1, rest, choices, used | 1 << digit)
            {
                found |= 1 << digit;
            }
        }
        self.ways.supported[index] |= found;
        found != 0
    }

    /// The last two cells take all their digits at once.
    fn last_two(
        &mut self,
        index: usize,
        rest: i32,
        [one, other]: [DigitMask; 2],
        used: DigitMask,
    ) -> bool {
        *self.comparisons += 3;
        let is_sum = self.cage.signs[index] == self.cage.signs[index + 1];
        // The first plus or minus the second is this.
        let total = self.cage.signs[index] * rest;
        let raised = |digits: DigitMask, by: i32| match by {
            0.. => digits.checked_shl(by.unsigned_abs()).unwrap_or(0),
            _ => digits.checked_shr(by.unsigned_abs()).unwrap_or(0),
        };
        let seconds_for = |firsts| {
            if is_sum {
                complements(firsts, total)
            } else {
                raised(firsts, -total)
            }
        };
        let mut firsts = one
            & if is_sum {
                complements(other, total)
            } else {
                raised(other, total)
            };
        if self.sees(index, index + 1) {
            firsts &= match (is_sum, total) {
                (true, _) if total % 2 == 0 => !complements(1, total / 2 + 1),
                (false, 0) => 0,
                _ => !0,
            };
        }
        self.ways.supported[index] |= firsts;
        self.ways.supported[index + 1] |= seconds_for(firsts);
        if self.ways.required & !used != 0 {
            set_bits(firsts).for_each(|digit| {
                self.ways.required &= used | 1 << digit | seconds_for(1 << digit)
            });
        }
        firsts != 0
    }
}
