//! Whether a position can have a Sue de Coq, which few do.
//!
//! Its cells use up all their digits. So the true cell of each false digit of the core is a helper,
//! in the line or in the box, and so is the true cell of each of that helper's digits, and so on.

use super::board::ClassicBoard;
use crate::bits::{has_several, lowest, set_bits};
use crate::logic::indexes::DigitMask;
use crate::logic::tables::{CELLS, UNIT_CELLS, UNITS_OF};

pub(super) fn is_possible(board: &ClassicBoard, candidates: &[DigitMask; CELLS]) -> bool {
    // By unit, then digit: the candidates of the digit's true cell.
    let mut leads_to = [[0; 9]; 27];
    let empty = board.empty.cells();
    for cell in set_bits(empty) {
        for unit in UNITS_OF[cell] {
            leads_to[unit][usize::from(board.answers[cell])] = candidates[cell];
        }
    }
    (0..18).any(|line| {
        (0..3).any(|third| {
            let box_ = 18
                + if line < 9 {
                    line / 3 * 3 + third
                } else {
                    third * 3 + (line - 9) / 3
                };
            let in_crossing = set_bits(empty & UNIT_CELLS[line] & UNIT_CELLS[box_])
                .fold(0, |digits: DigitMask, cell| {
                    digits | 1 << board.answers[cell]
                });
            let without_one = set_bits(in_crossing).map(|digit| in_crossing ^ 1 << digit);
            let mut cores = without_one
                .chain([in_crossing])
                .filter(|&core| has_several(core));
            cores.any(|core| can_split(core, [&leads_to[line], &leads_to[box_]]))
        })
    })
}

/// Whether the false digits of a core, which is named by its true ones, can be shared between
/// helpers in the line and in the box that have none of the core's digits in common.
fn can_split(core: DigitMask, leads_to: [&[DigitMask; 9]; 2]) -> bool {
    let digits = set_bits(core).fold(0, |digits, digit| digits | leads_to[0][digit]);
    let to_share = digits & !core;
    if !has_several(to_share) {
        return false;
    }
    // The core's digits among the helpers that some digits lead to. It stops at a barred one.
    let reached = |side: usize, start: DigitMask, barred: DigitMask| {
        let (mut all, mut followed) = (start, core);
        while all & !followed != 0 && all & barred == 0 {
            let digit = lowest(all & !followed);
            followed |= 1 << digit;
            all |= leads_to[side][digit];
        }
        (all & barred == 0).then_some(all & digits)
    };
    let smaller = |&subset: &DigitMask| Some((subset - 1) & to_share).filter(|&next| next != 0);
    std::iter::successors(smaller(&to_share), smaller).any(|along| {
        let inside = to_share ^ along;
        reached(0, along, inside).is_some_and(|taken| reached(1, inside, taken).is_some())
    })
}
