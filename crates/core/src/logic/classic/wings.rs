//! XY-Wings, XYZ-Wings and W-Wings, from one pass over the pairs of cells that could be pincers.

use super::bands::ByDigit;
use super::board::ClassicBoard;
use crate::bits::{has_several, lowest, set_bits};
use crate::logic::indexes::DigitMask;
use crate::logic::tables::{CELLS, PEERS, UNIT_CELLS};

/// What each kind of wing removes.
pub(super) struct Wings {
    pub(super) xy: ByDigit,
    pub(super) xyz: ByDigit,
    pub(super) w: ByDigit,
}

impl Wings {
    pub(super) fn of(board: &ClassicBoard, candidates: &[DigitMask; CELLS]) -> Self {
        let places = board.places().cells();
        let [with_two, with_three] = board.cells_by_candidate_count();
        let mut wings = Self {
            xy: ByDigit::NONE,
            xyz: ByDigit::NONE,
            w: ByDigit::NONE,
        };
        for digit in 0..9 {
            let joint_of = |pincer: usize| lowest(candidates[pincer] & !(1 << digit));
            let (pincers, answers) = (with_two & places[digit], board.solution.of(digit).cells());
            // The solution has the digit in a pincer, or else in the pivot of an XYZ-Wing.
            let pivots = with_three & answers;
            for first in set_bits(pincers) {
                let partners = if answers >> first & 1 != 0 || pivots & PEERS[first] != 0 {
                    pincers
                } else {
                    pincers & answers
                };
                for second in set_bits(partners & ((1 << first) - 1)) {
                    let seeing_both = PEERS[first] & PEERS[second];
                    let targets = seeing_both & places[digit];
                    if targets == 0 {
                        continue;
                    }
                    let [one, other] = [first, second].map(joint_of);
                    if one == other {
                        if has_bridge(places[one], PEERS[first], PEERS[second]) {
                            wings.w.extend(targets, digit);
                        }
                        continue;
                    }
                    let joining = seeing_both & places[one] & places[other];
                    if joining & with_two != 0 {
                        wings.xy.extend(targets, digit);
                    }
                    for pivot in set_bits(joining & with_three & targets) {
                        wings.xyz.extend(targets & PEERS[pivot], digit);
                    }
                }
            }
        }
        wings
    }
}

/// Whether a unit has just two of these places, one in each of two sets.
fn has_bridge(places: u128, one: u128, other: u128) -> bool {
    UNIT_CELLS.iter().map(|unit| unit & places).any(|pair| {
        (pair & !(one | other) == 0) & (pair & one != 0) & (pair & other != 0)
            && !has_several(pair & (pair - 1))
    })
}
