use super::bit_set::{BitSet, WORD_BITS};
use super::cage::Cage;
use super::model::Model;
use crate::bits::{lowest, set_bits};
use crate::grid::Shape;

/// What is still possible at one node of the search.
#[derive(Clone)]
pub(super) struct Board<const W: usize> {
    candidates: [[u32; WORD_BITS]; W],
    /// By digit: the cells that have it as a candidate, or hold it.
    pub(super) places: [BitSet<W>; Shape::MAX_SIDE],
    /// By digit: the units in which it is yet to be placed.
    pub(super) open_units: [BitSet<W>; Shape::MAX_SIDE],
    pub(super) open_cells: BitSet<W>,
    pub(super) cages: Vec<CageState>,
}

#[derive(Clone, Copy)]
pub(super) struct CageState {
    /// A bit for each combination that may still fill it.
    pub(super) combinations: u32,
    /// The sum of its cells' masks when it last narrowed them, or 0. Masks only shrink, so an equal
    /// sum means that nothing has changed.
    pub(super) checksum: u32,
}

impl<const W: usize> Board<W> {
    /// A board on which nothing has been concluded from these candidates yet.
    pub(super) fn new(model: &Model<W>, candidates: &[u32]) -> Self {
        let mut board = Self {
            candidates: [[0; _]; _],
            places: [BitSet::EMPTY; _],
            open_units: [(0..model.units.len()).collect(); _],
            open_cells: BitSet::EMPTY,
            cages: Vec::new(),
        };
        board.adopt(model);
        let mut blanks = BitSet::EMPTY;
        for (cell, links) in model.cells.iter().enumerate() {
            let digits = candidates[cell] & model.allowed[cell];
            *board.at_mut(cell) = digits;
            board.open_cells |= links.itself;
            if digits == model.all_digits() {
                blanks |= links.itself;
            } else {
                set_bits(digits).for_each(|digit| board.places[digit] |= links.itself);
            }
        }
        board.places[..model.side]
            .iter_mut()
            .for_each(|places| *places |= blanks);
        board
    }

    /// Takes in the cages that a model has gained.
    pub(super) fn adopt(&mut self, model: &Model<W>) {
        let state = |cage: &Cage<W>| CageState {
            combinations: cage.all_combinations,
            checksum: 0,
        };
        self.cages
            .extend(model.cages[self.cages.len()..].iter().map(state));
    }

    /// Like `clone_from`, but with no allocation and no copying of digits that the grid lacks.
    #[inline]
    pub(super) fn copy_from(&mut self, other: &Self, side: usize) {
        self.candidates = other.candidates;
        self.places[..side].copy_from_slice(&other.places[..side]);
        self.open_units[..side].copy_from_slice(&other.open_units[..side]);
        self.open_cells = other.open_cells;
        self.cages.clone_from(&other.cages);
    }

    #[inline(always)]
    pub(super) fn at(&self, cell: usize) -> u32 {
        self.candidates[cell / WORD_BITS % W][cell % WORD_BITS]
    }

    #[inline(always)]
    pub(super) fn at_mut(&mut self, cell: usize) -> &mut u32 {
        &mut self.candidates[cell / WORD_BITS % W][cell % WORD_BITS]
    }

    pub(super) fn candidates(&self, model: &Model<W>) -> &[u32] {
        &self.candidates.as_flattened()[..model.cells.len()]
    }

    /// The digits of a full board.
    pub(super) fn values(&self, model: &Model<W>) -> Vec<u8> {
        let value = |&digits: &u32| lowest(digits) as u8 + 1;
        self.candidates(model).iter().map(value).collect()
    }
}
