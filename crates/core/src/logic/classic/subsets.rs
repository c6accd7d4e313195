//! Naked and hidden subsets of every size, from one search of all units at once.
//!
//! Name each cell of a unit by its true digit, and let it *lead to* the cells named by its
//! candidates. All that a cell reaches is then a naked set, and all that reaches it is a hidden set.

use std::array::from_fn;

use super::bands::ByDigit;
use super::board::ClassicBoard;
use crate::bits::{lowest, set_bits};
use crate::logic::indexes::DigitMask;
use crate::logic::masks::count;
use crate::logic::tables::{CELLS, UNIT_CELLS, UNITS_OF};

/// The 27 units, padded so that a loop over them becomes vector code.
const LANES: usize = 32;

pub(super) struct Subsets {
    /// By digit, then unit: the digits that its cell reaches.
    reached: [[u16; LANES]; 9],
    /// The units in which some subset removes something.
    units: u32,
}

impl Subsets {
    pub(super) fn of(board: &ClassicBoard, candidates: &[DigitMask; CELLS]) -> Self {
        let mut reached: [[u16; LANES]; 9] = from_fn(|digit| [1 << digit; LANES]);
        for cell in set_bits(board.empty.cells()) {
            for unit in UNITS_OF[cell] {
                reached[usize::from(board.answers[cell])][unit % LANES] = candidates[cell] as u16;
            }
        }
        for via in 0..9 {
            let onward = reached[via];
            for from in &mut reached {
                for unit in 0..LANES {
                    from[unit] |= if from[unit] & 1 << via != 0 {
                        onward[unit]
                    } else {
                        0
                    };
                }
            }
        }
        // If every way can be retraced, two cells reach either the same digits or none in common.
        let mut overlaps = [0; LANES];
        for (digit, one) in reached.iter().enumerate() {
            for other in &reached[..digit] {
                for unit in 0..LANES {
                    overlaps[unit] |= if one[unit] == other[unit] {
                        0
                    } else {
                        one[unit] & other[unit]
                    };
                }
            }
        }
        let units = (0..LANES).fold(0, |units, unit| {
            units | u32::from(overlaps[unit] != 0) << unit
        });
        Self { reached, units }
    }

    pub(super) fn naked(&self, board: &ClassicBoard, size: usize, removals: &mut ByDigit) {
        for unit in set_bits(self.units) {
            for digits in self.reached.iter().map(|reached| u32::from(reached[unit])) {
                if count(digits) == size {
                    confine(board, unit, digits, removals);
                }
            }
        }
    }

    pub(super) fn hidden(&self, board: &ClassicBoard, size: usize, removals: &mut ByDigit) {
        for unit in set_bits(self.units) {
            for digit in 0..9 {
                let reaches = |from: usize| u32::from(self.reached[from][unit]) >> digit & 1;
                let digits = (0..9).fold(0, |digits, from| digits | reaches(from) << from);
                if count(digits) == size {
                    confine(board, unit, 0x1ff & !digits, removals);
                }
            }
        }
    }
}

/// Removes some digits from the cells of a unit whose true digit is not among them.
fn confine(board: &ClassicBoard, unit: usize, digits: u32, removals: &mut ByDigit) {
    let own_cell = |digit| 1 << lowest(board.solution.of(digit).cells() & UNIT_CELLS[unit]);
    let others = set_bits(digits).fold(UNIT_CELLS[unit], |cells, digit| cells ^ own_cell(digit));
    for digit in set_bits(digits) {
        removals.extend(others & board.false_candidates.of(digit).cells(), digit);
    }
}
