//! One puzzle on a line, with anything before or after it.

mod sixteen;

use crate::cause::Cause;
use crate::read::cells::compare::completes;
use crate::read::cells::size::{CLASSIC_CELLS, WIDEST_ROW, length_error, side_of};
use crate::read::cells::{assemble, one_line};
use crate::read::context::{Found, ReadContext, ReadResult, Span};
use crate::read::rows::{RowKind, TextRow};
use crate::record::Record;
use crate::text::words::characters;
use crate::text::{Line, Lines};

/// No 9x9 puzzle with one solution has fewer givens.
const FEWEST_GIVENS: usize = 17;

/// Reads the first line, if it is a puzzle or a damaged one.
pub(super) fn read(lines: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    let span = Span::of_line(first, context);
    let item = one_line::among_fields(span, &first.text)
        .or_else(|| with_space_blanks(span, &first.text).map(Ok))
        .or_else(|| {
            let row = TextRow::parse(first.clone());
            if row.kind == RowKind::Cells && row.width() > WIDEST_ROW {
                Some(from_spread(span, &row))
            } else {
                sixteen::read(lines, span, &row)
            }
        })?;
    Some(Found::one(1, item))
}

/// Exactly 81 digits and spaces that keep the rules.
fn with_space_blanks(span: Span, text: &str) -> Option<Record> {
    if text.len() != CLASSIC_CELLS || !text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9')) {
        return None;
    }
    let record = assemble::from_cells(span, &characters(text).collect::<Vec<_>>(), None).ok()?;
    (record.grid().clue_count() >= FEWEST_GIVENS && record.grid().clash().is_none())
        .then_some(record)
}

/// Reads a puzzle whose cells are spread over the line, singly or in groups.
fn from_spread(span: Span, row: &TextRow) -> ReadResult {
    let (text, cells) = (&*row.line.text, row.cells());
    if !row.has_even_groups() && side_of(cells.len()).is_some() {
        return Err(span.error(text, Cause::UnevenGroups));
    }
    match cells.split_at_checked(CLASSIC_CELLS) {
        Some((puzzle, solution)) if solution.len() == CLASSIC_CELLS => {
            beside_solution(span, text, puzzle, solution)
        }
        // The last cell is followed by a delimiter too.
        Some((puzzle, [""])) => one_line::from_cells(span, text, puzzle),
        _ => one_line::from_cells(span, text.trim(), &cells),
    }
}

fn beside_solution(span: Span, text: &str, puzzle: &[&str], solution: &[&str]) -> ReadResult {
    let record = one_line::from_cells(span, text, puzzle)?;
    match one_line::from_cells(span, text, solution) {
        Ok(solution) if completes(solution.grid(), record.grid()) => Ok(record),
        _ => Err(length_error(span, text, 2 * CLASSIC_CELLS)),
    }
}
