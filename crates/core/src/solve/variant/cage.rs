//! Cells that all differ and hold one of a few combinations of digits: cages and renban lines.

use std::array::from_fn;

use super::bit_set::BitSet;
use super::propagator::{Narrowed, Propagator};
use crate::bits::set_bits;
use crate::rules::constraint::Unsatisfiable;

/// A board has one word for a cage's combinations.
pub(super) const MAX_COMBINATIONS: usize = u32::BITS as usize;

/// A lane has a bit for each digit up to this one.
pub(super) const MAX_DIGIT: usize = u16::BITS as usize;

/// So many combinations are tried at once, in loops that become vector code.
const LANES: usize = 8;
type Lanes = [u16; LANES];

pub(super) struct Cage<const W: usize> {
    pub(super) cells: BitSet<W>,
    /// The same cells, then zeros.
    members: [u16; MAX_DIGIT],
    /// A bit for each of them.
    all_members: u16,
    combinations: [Lanes; MAX_COMBINATIONS / LANES],
    /// A bit for each combination.
    pub(super) all_combinations: u32,
}

/// A cage's cells as they are now.
struct Contents {
    /// By member.
    candidates: [u16; MAX_DIGIT],
    /// A bit for each member that has several candidates.
    open: u16,
    /// The digits of the others.
    filled: u16,
}

/// What a cage's combinations allow its open members, of those that have been tried.
struct Support {
    /// By member.
    digits: [u16; MAX_DIGIT],
    /// The digits that all of them have.
    required: u16,
}

impl<const W: usize> Cage<W> {
    pub(super) fn new(cells: BitSet<W>, combinations: &[u32]) -> Self {
        let mut cage = Self {
            cells,
            members: [0; _],
            all_members: ((1_u32 << cells.len()) - 1) as u16,
            combinations: [[0; _]; _],
            all_combinations: ((1_u64 << combinations.len()) - 1) as u32,
        };
        for (member, cell) in cage.members.iter_mut().zip(cells.iter()) {
            *member = cell as u16;
        }
        for (lane, &digits) in (cage.combinations.as_flattened_mut().iter_mut()).zip(combinations) {
            *lane = digits as u16;
        }
        cage
    }

    pub(super) fn narrow(&self, index: usize, propagator: &mut Propagator<'_, W>) -> Narrowed {
        let board = &mut *propagator.board;
        let mut contents = Contents {
            candidates: [0; _],
            open: 0,
            filled: 0,
        };
        let mut checksum = 0;
        for member in set_bits(self.all_members) {
            let digits = board.at(self.members[member].into()) as u16;
            contents.candidates[member] = digits;
            contents.open |= 1 << member & !all_if_single(digits);
            contents.filled |= digits & all_if_single(digits);
            checksum += u32::from(digits);
        }
        let state = &mut board.cages[index];
        if checksum == state.checksum {
            return Ok(());
        }
        let mut support = Support {
            digits: [0; _],
            required: !contents.filled,
        };
        for (chunk, combinations) in self.combinations.iter().enumerate() {
            let live = state.combinations >> (chunk * LANES);
            if live == 0 {
                break;
            }
            let failed = !contents.lay(combinations, live as u8, &mut support);
            state.combinations &= !(u32::from(failed) << (chunk * LANES));
        }
        if state.combinations == 0 {
            return Err(Unsatisfiable);
        }
        let mut changed = 0_u16;
        for member in set_bits(contents.open) {
            let digits = support.digits[member];
            checksum -= u32::from(contents.candidates[member] - digits);
            changed |= 1 << member & all_if(digits != contents.candidates[member]);
            support.required &= !(digits & all_if_single(digits));
        }
        state.checksum = checksum;
        for member in set_bits(changed) {
            propagator.keep(self.members[member].into(), support.digits[member].into())?;
        }
        set_bits(support.required).try_for_each(|digit| propagator.require(digit, self.cells))
    }
}

impl Contents {
    /// Tries the live combinations, by one round of naked and hidden singles. Gives those that fit,
    /// and adds what they allow to the support.
    ///
    /// Its loops go by bits, since the compiler would vectorise a counted loop across the members.
    #[inline(always)]
    fn lay(&self, combinations: &Lanes, live: u8, support: &mut Support) -> u8 {
        let rest: Lanes = from_fn(|lane| combinations[lane] & !self.filled);
        let mut blocked: Lanes =
            from_fn(|lane| !u16::from(live) & 1 << lane | self.filled & !combinations[lane]);
        let [mut once, mut twice, mut naked] = [[0; LANES]; 3];
        for member in set_bits(self.open) {
            for lane in 0..LANES {
                let offered = self.candidates[member] & rest[lane];
                let single = offered & all_if_single(offered);
                blocked[lane] |= naked[lane] & single;
                naked[lane] |= single;
                twice[lane] |= once[lane] & offered;
                once[lane] |= offered;
            }
        }
        let mut left = [[0; LANES]; MAX_DIGIT];
        for member in set_bits(self.open) {
            for lane in 0..LANES {
                let offered = self.candidates[member] & rest[lane];
                let free = offered & (!naked[lane] | all_if_single(offered));
                let hidden = offered & !twice[lane];
                left[member][lane] = hidden | free & all_if(hidden == 0);
                blocked[lane] |= hidden & hidden.wrapping_sub(1) | all_if(left[member][lane] == 0);
            }
        }
        let fits: Lanes = from_fn(|lane| all_if(blocked[lane] | once[lane] ^ rest[lane] == 0));
        let union = |lanes: Lanes| (0..LANES).fold(0, |all, lane| all | lanes[lane] & fits[lane]);
        for member in set_bits(self.open) {
            support.digits[member] |= union(left[member]);
        }
        support.required &= !union(rest.map(|digits| !digits));
        union(from_fn(|lane| 1 << lane)) as u8
    }
}

#[inline(always)]
fn all_if(condition: bool) -> u16 {
    u16::from(condition).wrapping_neg()
}

#[inline(always)]
fn all_if_single(digits: u16) -> u16 {
    all_if(digits & digits.wrapping_sub(1) == 0)
}
