use ninefold_core::grid::Grid;

use crate::native::Symbols;
use crate::native::cells::{cells_text, push_line, unusual_boxes};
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

/// A line that also states a classic puzzle's tall boxes and removed candidates, as a variant's does.
pub fn whole_line(grid: &Grid, symbols: Symbols) -> String {
    if grid.rules().is_classic() && unusual_boxes(grid).is_none() && !grid.is_restricted() {
        return cells_text(grid, symbols);
    }
    cells_text(grid, one_character(symbols)) + &line_ending(grid).replacen(":~", ":", 1)
}

/// A variant's line is one word, so numbers give way to digits.
pub(super) fn one_character(symbols: Symbols) -> Symbols {
    match symbols {
        Symbols::Numbers => Symbols::Digits,
        other => other,
    }
}
