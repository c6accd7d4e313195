//! A grid as the search reads it. Its loops run over whole arrays, so that they become vector
//! code, which the compiler fails to make of them once they are inlined.

use crate::grid::Shape;

/// The length of the arrays for 9x9, and for any other grid.
pub(super) const CLASSIC: usize = 16;
pub(super) const ANY: usize = 32;

/// The rows of a grid, or its columns, padded with blanks.
pub(super) struct View<const N: usize> {
    pub(super) lines: [[u8; N]; N],
}

impl<const N: usize> View<N> {
    pub(super) const BLANK: Self = Self { lines: [[0; N]; N] };

    /// Fills in the rows, and the columns.
    #[inline(never)]
    pub(super) fn load([rows, columns]: &mut [Self; 2], values: &[u8], shape: Shape) {
        let side = known::<N>(shape).side();
        for row in 0..side {
            let values = &values[row * side..][..side];
            rows.lines[row][..side].copy_from_slice(values);
            for (column, &value) in columns.lines.iter_mut().zip(values) {
                column[row] = value;
            }
        }
    }

    /// Whether some line across these has a digit twice.
    #[inline(never)]
    pub(super) fn repeats_across(&self, shape: Shape) -> bool {
        let side = known::<N>(shape).side();
        let mut repeated = [0; N];
        for (index, line) in self.lines[..side].iter().enumerate() {
            for other in &self.lines[..index] {
                for at in 0..N {
                    repeated[at] |= if line[at] == other[at] { line[at] } else { 0 };
                }
            }
        }
        repeated != [0; N]
    }

    /// For each line across these, the most blanks with which it can start, if boxes have this shape.
    #[inline(never)]
    pub(super) fn leading_blanks_across(&self, shape: Shape) -> [u8; N] {
        let (side, lines_each) = (known::<N>(shape).side(), known::<N>(shape).box_width());
        let (mut in_blank_groups, mut in_next) = ([0; N], [0; N]);
        for group in self.lines[..side].chunks_exact(lines_each) {
            let mut blanks = [0; N];
            for line in group {
                for at in 0..N {
                    blanks[at] += u8::from(line[at] == 0);
                }
            }
            for at in 0..N {
                let is_blank = blanks[at] == lines_each as u8;
                let whole = if is_blank { blanks[at] } else { 0 };
                in_blank_groups[at] += whole;
                in_next[at] = in_next[at].max(blanks[at] - whole);
            }
        }
        std::array::from_fn(|at| in_blank_groups[at] + in_next[at])
    }
}

/// The shape, as a constant for 9x9 so that its loops are unrolled.
#[inline(always)]
pub(super) fn known<const N: usize>(shape: Shape) -> Shape {
    if N == CLASSIC { Shape::CLASSIC } else { shape }
}

/// The set of the lines of one band or stack.
#[inline(always)]
pub(super) fn lines_of(group: usize, lines_each: usize) -> u32 {
    ((1 << lines_each) - 1) << (group * lines_each)
}
