use ninefold_core::grid::Grid;

use crate::native::Symbols;
use crate::native::cells::push_line;

/// Appends the givens as one line, with `.` for a blank and a newline at the end.
#[inline]
pub fn write_line(out: &mut Vec<u8>, grid: &Grid, symbols: Symbols) {
    push_line(out, grid, symbols);
    out.push(b'\n');
}
