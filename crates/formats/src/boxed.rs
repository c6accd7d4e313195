//! The judge's 9x9 layout as a fixed template, so that whole grids are read and written at once.

use ninefold_core::grid::{Grid, Shape};

const ROW: &[u8; 21] = b"0 0 0 | 0 0 0 | 0 0 0";
const RULE: &[u8; 21] = b"------+-------+------";

/// The lines of a grid: nine rows and two rules.
pub(crate) const LINES: usize = 11;

/// The layout whose lines end in LF.
pub(crate) type Unix = Template<{ LINES * 22 }>;
type Windows = Template<{ LINES * 23 }>;

/// The layout in `BYTES` bytes, line ends included.
pub(crate) struct Template<const BYTES: usize>;

impl<const BYTES: usize> Template<BYTES> {
    const WIDTH: usize = BYTES / LINES;

    /// An empty grid.
    pub(crate) const TEXT: [u8; BYTES] = {
        let mut text = [b'\r'; BYTES];
        let mut index = 0;
        while index < BYTES {
            let (line, column) = (index / Self::WIDTH, index % Self::WIDTH);
            if column < ROW.len() {
                text[index] = if line % 4 == 3 {
                    RULE[column]
                } else {
                    ROW[column]
                };
            } else if column == Self::WIDTH - 1 {
                text[index] = b'\n';
            }
            index += 1;
        }
        text
    };

    #[inline(always)]
    pub(crate) const fn offset(row: usize, column: usize) -> usize {
        (row + row / 3) * Self::WIDTH + 2 * (column + column / 3)
    }

    #[inline]
    fn parse(bytes: &[u8]) -> Option<(Grid, usize)> {
        let text: &[u8; BYTES] = bytes.first_chunk()?;
        // No early exit, so that the loop becomes vector code.
        let mut is_wrong = false;
        for (&byte, &expected) in text.iter().zip(&Self::TEXT) {
            let is_cell = byte.is_ascii_digit() | (byte == b'.');
            is_wrong |= (byte != expected) & !(is_cell & (expected == b'0'));
        }
        if is_wrong {
            return None;
        }
        let mut values = [0; 81];
        for (row, cells) in values.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            for (column, value) in cells.iter_mut().enumerate() {
                *value = text[Self::offset(row, column)].saturating_sub(b'0');
            }
        }
        Some((Grid::from_values(Shape::CLASSIC, &values).ok()?, BYTES))
    }
}

/// The grid that these bytes begin with, and its length, if it has exactly the judge's layout.
#[inline]
pub(crate) fn parse(bytes: &[u8]) -> Option<(Grid, usize)> {
    match bytes.get(ROW.len())? {
        b'\n' => Unix::parse(bytes),
        b'\r' => Windows::parse(bytes),
        _ => None,
    }
}
