//! Sets of cells as three words, one for each band, so that shifts move along rows, columns and boxes.
//!
//! The 27 bits of a band form a 3x3x3 cube. A step along each of its axes is a fixed shift:
//!
//! ```text
//!  0  1  2 |  3  4  5 |  6  7  8      COLUMNS: 1, within a box
//!  9 10 11 | 12 13 14 | 15 16 17      BOXES:   3
//! 18 19 20 | 21 22 23 | 24 25 26      ROWS:    9
//! ```

use std::ops::{BitAnd, BitOr, Sub};

pub(super) const COLUMNS: u32 = 1;
pub(super) const BOXES: u32 = 3;
pub(super) const ROWS: u32 = 9;

const WHOLE_BAND: u32 = (1 << 27) - 1;

/// The nine bits that come first along an axis.
#[inline(always)]
pub(super) const fn first_along(axis: u32) -> u32 {
    match axis {
        COLUMNS => 0o111_111_111,
        BOXES => 0o007_007_007,
        _ => 0o000_000_777,
    }
}

/// Merges the three bits along an axis into the first.
#[inline(always)]
pub(super) fn gather(cube: u32, axis: u32) -> u32 {
    (cube | cube >> axis | cube >> (2 * axis)) & first_along(axis)
}

/// Copies the first bit along an axis to the other two, which must be clear.
#[inline(always)]
pub(super) fn repeat(cube: u32, axis: u32) -> u32 {
    cube | cube << axis | cube << (2 * axis)
}

/// Sets all three bits along an axis where any is set.
#[inline(always)]
pub(super) fn spread(cube: u32, axis: u32) -> u32 {
    repeat(gather(cube, axis), axis)
}

/// Moves each bit one step along an axis, and the last to the first.
#[inline(always)]
pub(super) fn rotate(cube: u32, axis: u32) -> u32 {
    cube << axis & WHOLE_BAND & !first_along(axis) | cube >> (2 * axis) & first_along(axis)
}

/// The bits that have another set bit along an axis.
#[inline(always)]
pub(super) fn beside(cube: u32, axis: u32) -> u32 {
    let next = rotate(cube, axis);
    next | rotate(next, axis)
}

/// A set of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bands(pub(super) [u32; 3]);

impl Bands {
    pub(super) const NONE: Self = Self([0; 3]);
    pub(super) const ALL: Self = Self([WHOLE_BAND; 3]);

    #[inline(always)]
    pub(super) fn from_fn(band: impl Fn(usize) -> u32) -> Self {
        Self([band(0), band(1), band(2)])
    }

    #[inline(always)]
    pub(super) fn map(self, change: impl Fn(u32) -> u32) -> Self {
        Self::from_fn(|band| change(self.0[band]))
    }

    /// The set in which bit `n` stands for cell `n`.
    #[inline(always)]
    pub(super) fn of(cells: u128) -> Self {
        Self::from_fn(|band| (cells >> (27 * band)) as u32 & WHOLE_BAND)
    }

    #[inline(always)]
    pub(super) fn cells(self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[1]) << 27 | u128::from(self.0[2]) << 54
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.cells().count_ones() as usize
    }

    /// The cells of each row that has one of these.
    #[inline(always)]
    pub(super) fn rows(self) -> Self {
        self.map(|band| repeat(spread(gather(band, COLUMNS), BOXES), COLUMNS))
    }

    /// The cells of each column that has one of these.
    #[inline(always)]
    pub(super) fn columns(self) -> Self {
        Self([spread(self.0[0] | self.0[1] | self.0[2], ROWS); 3])
    }

    /// The cells of each box that has one of these.
    #[inline(always)]
    pub(super) fn boxes(self) -> Self {
        self.map(|band| repeat(spread(gather(band, COLUMNS), ROWS), COLUMNS))
    }

    /// Those of these cells that have no other in their row.
    #[inline(always)]
    pub(super) fn alone_in_rows(self) -> Self {
        self.map(
            #[inline(always)]
            |band| band & !(beside(band, COLUMNS) | beside(spread(band, COLUMNS), BOXES)),
        )
    }

    /// Those of these cells that have no other in their column.
    #[inline(always)]
    pub(super) fn alone_in_columns(self) -> Self {
        Self::from_fn(
            #[inline(always)]
            |band| {
                let (own, others) = (
                    self.0[band],
                    self.0[(band + 1) % 3] | self.0[(band + 2) % 3],
                );
                own & !(beside(own, ROWS) | spread(others, ROWS))
            },
        )
    }

    /// Those of these cells that have no other in their box.
    #[inline(always)]
    pub(super) fn alone_in_boxes(self) -> Self {
        self.map(
            #[inline(always)]
            |band| band & !(beside(band, COLUMNS) | beside(spread(band, COLUMNS), ROWS)),
        )
    }
}

impl BitAnd for Bands {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|band| self.0[band] & other.0[band])
    }
}

impl BitOr for Bands {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|band| self.0[band] | other.0[band])
    }
}

impl Sub for Bands {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::from_fn(|band| self.0[band] & !other.0[band])
    }
}

/// The nine digits, padded to a whole number of 128-bit vectors.
const LANES: usize = 12;

/// A set of cells for each digit. It is stored band by band, so that a loop over the digits
/// becomes vector code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ByDigit([[u32; LANES]; 3]);

impl ByDigit {
    pub(super) const NONE: Self = Self([[0; LANES]; 3]);

    /// The function is also asked about the padding, for which it must give no cells.
    #[inline(always)]
    pub(super) fn from_fn(cells_of: impl Fn(usize) -> Bands) -> Self {
        let mut all = Self::NONE;
        for digit in 0..LANES {
            [all.0[0][digit], all.0[1][digit], all.0[2][digit]] = cells_of(digit).0;
        }
        all
    }

    #[inline(always)]
    pub(super) fn of(&self, digit: usize) -> Bands {
        Bands::from_fn(|band| self.0[band][digit])
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, cell: usize, digit: usize) {
        self.0[cell / 27][digit] |= 1 << (cell % 27);
    }

    #[inline(always)]
    pub(super) fn extend(&mut self, cells: u128, digit: usize) {
        for (band, added) in self.0.iter_mut().zip(Bands::of(cells).0) {
            band[digit] |= added;
        }
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.0
            .as_flattened()
            .iter()
            .fold(0, |all, cells| all | cells)
            == 0
    }

    /// The cells of any digit.
    #[inline(always)]
    pub(super) fn union(&self) -> Bands {
        Bands::from_fn(|band| self.0[band].iter().fold(0, |all, cells| all | cells))
    }

    /// The cells of each digit, as in [`Bands::cells`].
    #[inline(always)]
    pub(super) fn cells(&self) -> [u128; 9] {
        std::array::from_fn(|digit| self.of(digit).cells())
    }
}
