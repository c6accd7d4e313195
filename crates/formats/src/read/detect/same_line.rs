//! What else stands on the line of a puzzle. The formats take their puzzle and ignore the rest.

use ninefold_core::grid::{Cell, Grid};

use crate::location::Location;
use crate::read::cells::compare::{extends, is_full};
use crate::read::cells::one_line::{self, MAX_GRIDS_IN_LINE};
use crate::read::cells::recognise::is_long_run;
use crate::read::cells::size::WIDEST_ROW;
use crate::read::cells::split::{fields, words};
use crate::read::cells::variant;
use crate::read::context::{ReadContext, Span};
use crate::record::Record;
use crate::text::Line;

/// The rule that the words before the puzzle name, as in `Sudoku X: …`, if the puzzle lacks it.
pub(super) fn rule_in_title(
    line: &Line,
    record: &Record,
    context: ReadContext,
) -> Option<&'static str> {
    let title = &line.text[..offset_of(record, line)];
    variant::in_title(title, &variant::kept(context, [record].into_iter()))
}

/// The place of a second puzzle, which is not the solution or another state of the first.
pub(super) fn other_puzzle(line: &Line, record: &Record, context: ReadContext) -> Option<Location> {
    let (span, own) = (Span::of_line(line, context), offset_of(record, line));
    let is_elsewhere = |part: &&str| {
        let start = line.offset_of(part);
        part.len() > WIDEST_ROW && !(start..start + part.len()).contains(&own)
    };
    let is_other = |part: &&str| {
        one_line::from_text(span, part).is_ok_and(|other| differs(other.grid(), record.grid()))
    };
    // A link or a code is a word, but two classic puzzles may have only a comma between them.
    let runs = (record.grid().rules().is_classic())
        .then(|| fields(&line.text).filter(is_elsewhere))
        .into_iter()
        .flatten()
        .filter(|run| is_long_run(run));
    let parts = words(&line.text).filter(is_elsewhere).chain(runs);
    let other = parts.take(MAX_GRIDS_IN_LINE).find(is_other)?;
    Some(line.location_of(other))
}

fn differs(other: &Grid, first: &Grid) -> bool {
    // Any grid keeps the givens of a killer that has none.
    let is_later = extends(other, first) && first.clue_count() > 0;
    let is_state = (is_later || extends(first, other))
        && (other.rules().is_classic() || other.rules() == first.rules());
    !is_state && !is_full(other) && other.clash().is_none()
}

/// The byte of the line at which the record's first cell is.
fn offset_of(record: &Record, line: &Line) -> usize {
    let column = record.location_of(Cell::new(0, 0)).column;
    let first = line.text.char_indices().nth(column - 1);
    first.map_or(line.text.len(), |(offset, _)| offset)
}
