use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use crate::bits::lowest;

/// A set of cells, or of units, in `W` words. It iterates lowest first.
///
/// Its words are twice as wide as those of a `CellSet`, so that a grid up to 11x11 needs only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BitSet<const W: usize>([u128; W]);

pub(super) const WORD_BITS: usize = u128::BITS as usize;

impl<const W: usize> BitSet<W> {
    pub(super) const EMPTY: Self = Self([0; W]);

    #[inline(always)]
    pub(super) fn of(member: usize) -> Self {
        let mut set = Self::EMPTY;
        set.0[member / WORD_BITS % W] = 1 << (member % WORD_BITS);
        set
    }

    #[inline(always)]
    pub(super) fn contains(self, member: usize) -> bool {
        self.meets(Self::of(member))
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline(always)]
    pub(super) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub(super) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The lowest and the highest member, or zeros.
    #[inline(always)]
    pub(super) fn ends(self) -> [usize; 2] {
        let is_filled = |word: &u128| *word != 0;
        let first = self.0.iter().position(is_filled).unwrap_or(0);
        let last = self.0.iter().rposition(is_filled).unwrap_or(0);
        [
            first * WORD_BITS + lowest(self.0[first]) % WORD_BITS,
            last * WORD_BITS + (self.0[last] | 1).ilog2() as usize,
        ]
    }

    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<usize> {
        let (index, word) = (self.0.iter_mut().enumerate()).find(|(_, word)| **word != 0)?;
        let member = index * WORD_BITS + lowest(*word);
        *word &= *word - 1;
        Some(member)
    }

    #[inline(always)]
    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || self.pop())
    }

    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u128, u128) -> u128) -> Self {
        for index in 0..W {
            self.0[index] = combine(self.0[index], other.0[index]);
        }
        self
    }
}

impl<const W: usize> FromIterator<usize> for BitSet<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        (members.into_iter()).fold(Self::EMPTY, |set, member| set | Self::of(member))
    }
}

impl<const W: usize> BitAnd for BitSet<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const W: usize> BitOr for BitSet<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const W: usize> Sub for BitSet<W> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl<const W: usize> BitAndAssign for BitSet<W> {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const W: usize> BitOrAssign for BitSet<W> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
