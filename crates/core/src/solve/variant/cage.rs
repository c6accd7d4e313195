//! Cells that all differ and hold one of a few combinations of digits: cages and renban lines.

use super::bit_set::BitSet;
use super::model::Model;
use super::propagator::{Narrowed, Propagator};
use crate::bits::{has_several, set_bits};
use crate::grid::Shape;
use crate::rules::constraint::Unsatisfiable;

/// A board has one word for a cage's combinations.
pub(super) const MAX_COMBINATIONS: usize = u32::BITS as usize;

#[derive(Clone)]
pub(super) struct Cage<const W: usize> {
    pub(super) cells: BitSet<W>,
    pub(super) combinations: Vec<u32>,
}

impl<const W: usize> Cage<W> {
    pub(super) fn new(_model: &Model<W>, cells: BitSet<W>, combinations: Vec<u32>) -> Self {
        Self {
            cells,
            combinations,
        }
    }

    pub(super) fn all_combinations(&self) -> u32 {
        ((1_u64 << self.combinations.len()) - 1) as u32
    }

    #[inline(always)]
    pub(super) fn narrow(&self, index: usize, propagator: &mut Propagator<'_, W>) -> Narrowed {
        let board = &mut *propagator.board;
        let open = self.cells & board.open_cells;
        let filled = (self.cells - open)
            .iter()
            .fold(0, |filled, cell| filled | board.at(cell));
        let mut candidates = [0; Shape::MAX_SIDE];
        let mut count = 0;
        for cell in open.iter() {
            candidates[count] = board.at(cell);
            count += 1;
        }
        let (mut live, mut required) = (0, !filled);
        let mut supported = [0; Shape::MAX_SIDE];
        for bit in set_bits(board.combinations[index]) {
            let combination = self.combinations[bit];
            if combination & filled == filled
                && lay(combination ^ filled, &candidates[..count], &mut supported)
            {
                live |= 1 << bit;
                required &= combination;
            }
        }
        if live == 0 {
            return Err(Unsatisfiable);
        }
        board.combinations[index] = live;
        for (cell, digits) in open.iter().zip(supported) {
            propagator.keep(cell, digits)?;
        }
        set_bits(required).try_for_each(|digit| propagator.require(digit, open))
    }
}

/// Whether singles let these digits fill cells with these candidates. If so, adds to each cell's
/// support the digits that it may take.
#[inline(always)]
fn lay(digits: u32, candidates: &[u32], supported: &mut [u32]) -> bool {
    let (mut once, mut twice, mut naked, mut is_blocked) = (0, 0, 0, false);
    for &candidates in candidates {
        let offered = candidates & digits;
        let single = if has_several(offered) { 0 } else { offered };
        is_blocked |= (offered == 0) | (naked & single != 0);
        naked |= single;
        twice |= once & offered;
        once |= offered;
    }
    if is_blocked || once != digits {
        return false;
    }
    let left = |candidates: u32| {
        let offered = candidates & digits;
        match offered & !twice {
            0 if has_several(offered) => offered & !naked,
            0 => offered,
            hidden if has_several(hidden) => 0,
            hidden => hidden,
        }
    };
    if candidates.iter().any(|&candidates| left(candidates) == 0) {
        return false;
    }
    for (supported, &candidates) in supported.iter_mut().zip(candidates) {
        *supported |= left(candidates);
    }
    true
}
