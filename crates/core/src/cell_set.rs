use std::ops::{BitAnd, BitOr, Sub};

use crate::bits::lowest;

/// A set of cells, which are numbered in reading order, in as few words as the grid needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> CellSet<WORDS> {
    pub(crate) const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub(crate) fn only(cell: usize) -> Self {
        let bit = 1 << (cell % 64);
        Self(std::array::from_fn(
            |word| if word == cell / 64 { bit } else { 0 },
        ))
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    #[inline]
    pub(crate) fn contains(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 != 0
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        let words = self.0.iter().filter(|&&word| word != 0);
        words.map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            let word = &mut self.0[cell / 64];
            *word &= *word - 1;
            Some(cell)
        })
    }

    #[inline]
    pub(crate) fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + lowest(self.0[word]))
    }

    /// Whether the two sets have a cell in common.
    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| combine(self.0[at], other.0[at])))
    }
}

impl<const WORDS: usize> FromIterator<usize> for CellSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl<const WORDS: usize> BitAnd for CellSet<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours & theirs)
    }
}

impl<const WORDS: usize> BitOr for CellSet<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours | theirs)
    }
}

impl<const WORDS: usize> Sub for CellSet<WORDS> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours & !theirs)
    }
}
