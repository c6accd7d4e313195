//! The candidates of a 9x9 grid, singly and in sets.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use crate::bits::set_bits;
use crate::logic::tables::CELLS;

/// A digit in a cell. Candidates sort by cell, then digit; both count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SeCandidate(u16);

impl SeCandidate {
    pub(super) const COUNT: usize = CELLS * 9;

    #[inline]
    pub(super) const fn new(cell: usize, digit: usize) -> Self {
        Self((cell * 9 + digit) as u16)
    }

    #[inline]
    pub(super) const fn cell(self) -> usize {
        self.0 as usize / 9
    }

    #[inline]
    pub(super) fn digit(self) -> usize {
        (self.0 % 9).into()
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// Some candidates, as the cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CandidateSet([u128; 9]);

impl CandidateSet {
    #[inline]
    pub(super) fn by_digit(cells: impl FnMut(usize) -> u128) -> Self {
        Self(from_fn(cells))
    }

    /// Those of some cells and digits.
    #[inline]
    pub(super) fn within(&self, cells: u128, digits: u16) -> Self {
        Self::by_digit(|digit| match digits >> digit & 1 {
            0 => 0,
            _ => self.0[digit] & cells,
        })
    }

    #[inline]
    pub(super) fn places(&self, digit: usize) -> u128 {
        self.0[digit]
    }

    #[inline]
    pub(super) fn cells(&self) -> u128 {
        self.0.iter().fold(0, |cells, places| cells | places)
    }

    #[inline]
    pub(super) fn digits(&self) -> u16 {
        (0..9).fold(0, |digits, digit| {
            digits | u16::from(self.0[digit] != 0) << digit
        })
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.cells() == 0
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.count_ones() as usize).sum()
    }

    #[inline]
    pub(super) fn contains(&self, candidate: SeCandidate) -> bool {
        self.0[candidate.digit()] >> candidate.cell() & 1 != 0
    }

    #[inline]
    pub(super) fn insert(&mut self, candidate: SeCandidate) {
        self.0[candidate.digit()] |= 1 << candidate.cell();
    }

    #[inline]
    pub(super) fn remove(&mut self, candidate: SeCandidate) {
        self.0[candidate.digit()] &= !(1 << candidate.cell());
    }

    /// Visits them by digit, then cell.
    #[inline]
    pub(super) fn for_each(&self, mut visit: impl FnMut(SeCandidate)) {
        for digit in set_bits(self.digits()) {
            set_bits(self.0[digit]).for_each(|cell| visit(SeCandidate::new(cell, digit)));
        }
    }
}

impl Extend<SeCandidate> for CandidateSet {
    fn extend<I: IntoIterator<Item = SeCandidate>>(&mut self, candidates: I) {
        candidates.into_iter().for_each(|one| self.insert(one));
    }
}

impl FromIterator<SeCandidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = SeCandidate>>(candidates: I) -> Self {
        let mut set = Self::default();
        set.extend(candidates);
        set
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::by_digit(|digit| self.0[digit] | other.0[digit])
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::by_digit(|digit| self.0[digit] & other.0[digit])
    }
}

impl Sub for CandidateSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::by_digit(|digit| self.0[digit] & !other.0[digit])
    }
}
