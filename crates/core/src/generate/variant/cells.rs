//! Sets of cells, which are numbered in reading order.

use std::ops::{BitAnd, BitOr, Sub};

use crate::bits::lowest;
use crate::generate::Random;
use crate::grid::Shape;

/// A set of the cells of a grid up to 16x16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells([u64; 4]);

impl Cells {
    pub(super) const EMPTY: Self = Self([0; 4]);

    #[inline]
    pub(super) fn only(cell: usize) -> Self {
        let bit = 1 << (cell % 64);
        Self(std::array::from_fn(
            |word| if word == cell / 64 { bit } else { 0 },
        ))
    }

    pub(super) fn all(shape: Shape) -> Self {
        (0..shape.cell_count()).collect()
    }

    #[inline]
    pub(super) fn contains(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 != 0
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(super) fn len(self) -> usize {
        let words = self.0.iter().filter(|&&word| word != 0);
        words.map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            let word = &mut self.0[cell / 64];
            *word &= *word - 1;
            Some(cell)
        })
    }

    #[inline]
    pub(super) fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + lowest(self.0[word]))
    }

    /// One of the cells, at random.
    pub(super) fn pick(self, random: &mut Random) -> Option<usize> {
        self.iter().nth(random.below(self.len()))
    }

    #[inline]
    fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| combine(self.0[at], other.0[at])))
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut words = [0; 4];
        cells
            .into_iter()
            .for_each(|cell| words[cell / 64] |= 1 << (cell % 64));
        Self(words)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours & theirs)
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours | theirs)
    }
}

impl Sub for Cells {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours & !theirs)
    }
}

/// The steps to the cells that share an edge with a cell.
pub(super) const STRAIGHT_STEPS: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// By cell, the cells that share an edge with it.
pub(super) struct Neighbours(Vec<Cells>);

impl Neighbours {
    pub(super) fn new(shape: Shape) -> Self {
        let of_cell = |cell| {
            let others = STRAIGHT_STEPS
                .iter()
                .filter_map(|&step| shape.step(cell, step));
            others.map(|other| shape.index_of(other)).collect()
        };
        Self(shape.cells().map(of_cell).collect())
    }

    pub(super) fn of(&self, cell: usize) -> Cells {
        self.0[cell]
    }

    /// The other cells that share an edge with some of these.
    pub(super) fn around(&self, cells: Cells) -> Cells {
        cells
            .iter()
            .fold(Cells::EMPTY, |all, cell| all | self.0[cell])
            - cells
    }

    pub(super) fn are_connected(&self, cells: Cells) -> bool {
        let mut newest = cells.first().map_or(Cells::EMPTY, Cells::only);
        let mut unreached = cells;
        while !newest.is_empty() {
            unreached = unreached - newest;
            newest = self.around(newest) & unreached;
        }
        unreached.is_empty()
    }

    /// How many edges lie between two of these cells. A more compact set has more.
    pub(super) fn inner_edges(&self, cells: Cells) -> usize {
        let ends = cells.iter().map(|cell| (self.0[cell] & cells).len());
        ends.sum::<usize>() / 2
    }
}
