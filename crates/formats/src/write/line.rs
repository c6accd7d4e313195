use ninefold_core::grid::Grid;

use crate::native::Symbols;
use crate::native::cells::push_line;
use crate::native::rules::line_ending;

/// Appends a puzzle as one line, with `.` for a blank and a newline at the end.
///
/// A variant's rules follow its cells, so that the line reads back whole.
#[inline]
pub fn write_line(out: &mut Vec<u8>, grid: &Grid, symbols: Symbols) {
    if grid.rules().is_classic() {
        write_cells(out, grid, symbols);
    } else {
        push_line(out, grid, one_character(symbols));
        out.extend_from_slice(line_ending(grid).as_bytes());
        out.push(b'\n');
    }
}

/// The line that [`write_line`] appends, without its newline.
pub fn line_text(grid: &Grid, symbols: Symbols) -> String {
    let mut line = Vec::new();
    write_line(&mut line, grid, symbols);
    line.pop();
    String::from_utf8(line).expect("every symbol is ASCII")
}

/// Appends the cells alone as one line, as a solution is written.
#[inline]
pub fn write_cells(out: &mut Vec<u8>, grid: &Grid, symbols: Symbols) {
    push_line(out, grid, symbols);
    out.push(b'\n');
}

/// A variant's line is one word, so numbers give way to digits.
pub(super) fn one_character(symbols: Symbols) -> Symbols {
    match symbols {
        Symbols::Numbers => Symbols::Digits,
        other => other,
    }
}
