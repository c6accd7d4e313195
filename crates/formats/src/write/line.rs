use ninefold_core::grid::Grid;

use super::{classic_symbols, push_cell};
use crate::Alphabet;

/// Appends the givens as one line, with `.` for a blank and a newline at the end.
#[inline]
pub fn write_line(out: &mut Vec<u8>, grid: &Grid, alphabet: Alphabet) {
    match grid.values().try_into() {
        Ok(values) if alphabet == Alphabet::Digits => {
            out.reserve(82);
            out.extend_from_slice(&classic_symbols(values, b'.'));
        }
        _ => push_cells(out, grid.values(), alphabet),
    }
    out.push(b'\n');
}

pub(super) fn push_cells(out: &mut Vec<u8>, values: &[u8], alphabet: Alphabet) {
    for (index, &value) in values.iter().enumerate() {
        if alphabet == Alphabet::Decimal && index > 0 {
            out.push(b' ');
        }
        push_cell(out, value, alphabet, b'.', false);
    }
}
