//! The candidates of a 9x9 position as bit sets.

use super::candidate::{CandidateSet, SeCandidate};
use super::group::CandidateGroup;
use super::step::SeEffect;
use crate::bits::set_bits;
use crate::grid::Grid;
use crate::logic::tables::{CELLS, EVERY_CELL, PEERS};

/// The same candidates by group and by digit. A filled cell has none.
#[derive(Clone)]
pub(super) struct Bitboard {
    groups: [u16; CandidateGroup::COUNT],
    candidates: CandidateSet,
    /// The givens and placements.
    placed: CandidateSet,
}

impl Bitboard {
    /// Every candidate that the clues of a classic 9x9 grid allow.
    pub(super) fn of(grid: &Grid) -> Self {
        let mut placed = CandidateSet::default();
        let mut excluded = [0; 9];
        for (cell, &value) in grid.values().iter().enumerate() {
            if let Some(digit) = usize::from(value).checked_sub(1) {
                placed.insert(SeCandidate::new(cell, digit));
                excluded[digit] |= PEERS[cell];
            }
        }
        for cell in 0..CELLS {
            for digit in set_bits(!grid.restriction_at(cell).bits() & 0o777) {
                excluded[digit] |= 1 << cell;
            }
        }
        let empty = EVERY_CELL & !placed.cells();
        Self {
            placed,
            ..Self::with(CandidateSet::by_digit(|digit| empty & !excluded[digit]))
        }
    }

    fn with(candidates: CandidateSet) -> Self {
        let mut groups = [0; CandidateGroup::COUNT];
        candidates.for_each(|candidate| {
            for (group, bit) in candidate.homes() {
                groups[group.index()] |= bit;
            }
        });
        Self {
            groups,
            candidates,
            placed: CandidateSet::default(),
        }
    }

    /// This board without the candidates of any other digit.
    pub(super) fn only(&self, digit: usize) -> Self {
        Self::with(self.candidates.within(EVERY_CELL, 1 << digit))
    }

    #[inline]
    pub(super) fn candidates(&self) -> CandidateSet {
        self.candidates
    }

    #[inline]
    pub(super) fn placed(&self) -> CandidateSet {
        self.placed
    }

    /// The members that each group has left.
    #[inline]
    pub(super) fn masks(&self) -> &[u16; CandidateGroup::COUNT] {
        &self.groups
    }

    #[inline]
    pub(super) fn mask(&self, group: CandidateGroup) -> u16 {
        self.groups[group.index()]
    }

    #[inline]
    pub(super) fn members(
        &self,
        group: CandidateGroup,
    ) -> impl Iterator<Item = SeCandidate> + Clone + use<> {
        group.members(self.mask(group))
    }

    #[inline]
    pub(super) fn digits(&self, cell: usize) -> u16 {
        self.mask(CandidateGroup::cell(cell))
    }

    #[inline]
    pub(super) fn places(&self, digit: usize) -> u128 {
        self.candidates.places(digit)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.candidates.is_empty()
    }

    #[inline]
    pub(super) fn remove(&mut self, candidate: SeCandidate) {
        self.remove_noting(candidate, |_, _| {});
    }

    /// Shows `note` each of the candidate's groups, and what that has left.
    #[inline]
    pub(super) fn remove_noting(
        &mut self,
        candidate: SeCandidate,
        mut note: impl FnMut(CandidateGroup, u16),
    ) {
        self.candidates.remove(candidate);
        for (group, bit) in candidate.homes() {
            let mask = &mut self.groups[group.index()];
            *mask &= !bit;
            note(group, *mask);
        }
    }

    pub(super) fn place(&mut self, candidate: SeCandidate) {
        self.place_noting(candidate, |_, _| {});
    }

    /// Fills a cell. `note` is told of each removal but that of the candidate itself.
    #[inline]
    pub(super) fn place_noting(
        &mut self,
        candidate: SeCandidate,
        mut note: impl FnMut(CandidateGroup, u16),
    ) {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        for other in set_bits(self.digits(cell) & !(1 << digit)) {
            self.remove_noting(SeCandidate::new(cell, other), &mut note);
        }
        for peer in set_bits(self.places(digit) & PEERS[cell]) {
            self.remove_noting(SeCandidate::new(peer, digit), &mut note);
        }
        self.remove(candidate);
        self.placed.insert(candidate);
    }

    /// The cells with more than `N` candidates.
    pub(super) fn cells_with_over<const N: usize>(&self) -> u128 {
        let mut over = [0; 4];
        for places in (0..9).map(|digit| self.places(digit)) {
            for count in (1..=N).rev() {
                over[count] |= over[count - 1] & places;
            }
            over[0] |= places;
        }
        over[N]
    }

    pub(super) fn empty_cells(&self) -> u128 {
        self.candidates.cells()
    }

    pub(super) fn two_candidate_cells(&self) -> u128 {
        self.cells_with_over::<1>() & !self.cells_with_over::<2>()
    }

    /// The digits that any of these cells allows.
    pub(super) fn digits_of_any(&self, cells: u128) -> u16 {
        set_bits(cells).fold(0, |digits, cell| digits | self.digits(cell))
    }

    /// The cells that allow any of these digits.
    pub(super) fn places_of_any(&self, digits: u16) -> u128 {
        set_bits(digits).fold(0, |cells, digit| cells | self.places(digit))
    }

    /// Removing these digits from these cells, if that changes anything.
    pub(super) fn clearing(&self, cells: u128, digits: u16) -> Option<SeEffect> {
        SeEffect::removing(self.candidates.within(cells, digits))
    }
}
