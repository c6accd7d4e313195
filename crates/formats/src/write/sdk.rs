use ninefold_core::grid::{Grid, Shape};

use crate::Record;
use crate::native::Symbols;
use crate::native::cells::{digits_text, push_cells};

/// Appends bare rows for a plain 9x9 puzzle, and sections for anything else.
pub(super) fn write(out: &mut Vec<u8>, record: &Record, symbols: Symbols) {
    let shape = record.grid().shape();
    if record.progress().is_some() || shape != Shape::CLASSIC {
        out.extend_from_slice(b"[Puzzle]\n");
    }
    push_rows(out, record.grid(), symbols);
    let Some(progress) = record.progress() else {
        return;
    };
    out.extend_from_slice(b"[State]\n");
    push_rows(out, &record.state(), symbols);
    if progress.marks().next().is_some() {
        out.extend_from_slice(b"[PencilMarks]\n");
        for cell in shape.cells() {
            out.extend_from_slice(
                progress
                    .marks_in(cell)
                    .map(digits_text)
                    .unwrap_or_default()
                    .as_bytes(),
            );
            out.push(if cell.column() + 1 == shape.side() {
                b'\n'
            } else {
                b','
            });
        }
    }
}

fn push_rows(out: &mut Vec<u8>, grid: &Grid, symbols: Symbols) {
    for row in grid.values().chunks(grid.shape().side()) {
        push_cells(out, row, symbols);
        out.push(b'\n');
    }
}
