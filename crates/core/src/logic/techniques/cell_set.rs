/// A set of cells, in as few words as the grid needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CellSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> CellSet<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub(super) fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    #[inline]
    pub(super) fn extend(&mut self, other: Self) {
        self.0
            .iter_mut()
            .zip(other.0)
            .for_each(|(word, added)| *word |= added);
    }

    /// Whether the two sets have a cell in common.
    #[inline]
    pub(super) fn meets(self, other: Self) -> bool {
        self.0
            .iter()
            .zip(other.0)
            .fold(0, |common, (word, other)| common | word & other)
            != 0
    }
}
