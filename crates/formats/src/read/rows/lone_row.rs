//! A line of cells with no rows around it.

use super::row::TextRow;
use crate::cause::Cause;
use crate::error::ReadError;
use crate::read::cells::size::{CLASSIC_CELLS, SLIP};
use crate::read::cells::symbol::{CellSymbol, is_plain_blank};
use crate::read::context::ReadContext;

/// The error for a line that looks much like a piece of a puzzle. Any other is prose.
pub(super) fn error(row: &TextRow, context: ReadContext) -> Option<ReadError> {
    let (text, cells) = (&*row.line.text, row.cells());
    let blanks = cells.iter().filter(|cell| is_plain_blank(cell)).count();
    let digits = cells
        .iter()
        .filter(|cell| matches!(CellSymbol::of(cell), CellSymbol::Number(_)))
        .count();
    let is_only_cells = !text.contains(char::is_alphabetic) && blanks + digits == cells.len();
    let is_one_word = row.words().len() == 1;

    let is_nearly_a_puzzle = cells.len() >= 16 - SLIP && (is_only_cells || is_one_word);
    let is_like_a_row = is_only_cells && (cells.len() == 9 || text.contains(".."));
    let is_piece = digits > 0 && blanks >= 2 && (is_nearly_a_puzzle || is_like_a_row);
    // After a puzzle, `.4.1` or `7000` is the next one cut short. `-41` is a number.
    let is_no_number = || (is_plain_blank(cells[0]) && cells[0] != "-") || text.contains("000");
    let is_cut_line =
        context.previous.is_some() && digits > 0 && is_only_cells && is_one_word && is_no_number();
    if !is_piece && !is_cut_line {
        return None;
    }
    let cause = match (cells.len(), context.likely_side()) {
        (side @ 9, _) | (side @ (16 | 25), None) => Cause::LoneRow { side },
        (found, Some(side)) => Cause::CellCount {
            found,
            needed: side * side,
        },
        (found, None) if found.abs_diff(16) <= SLIP => Cause::CellCount { found, needed: 16 },
        (found, None) => Cause::CellCount {
            found,
            needed: CLASSIC_CELLS,
        },
    };
    Some(row.line.error_at_end(cause))
}
