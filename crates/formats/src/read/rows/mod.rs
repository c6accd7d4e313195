//! Grids that take one line for each row.
//!
//! Cells are never gathered across lines until enough turn up: every row must have the grid's
//! width.

mod borders;
mod check;
mod classify;
mod drawn;
mod fields;
mod group;
mod heading;
mod label;
mod label_columns;
mod lone_row;
mod record;
mod row;
mod sheet;
mod spaces;
mod words;

pub(super) use classify::RowKind;
pub(super) use row::TextRow;

use super::context::{Found, ReadContext};
use crate::text::Lines;
use group::RowGroup;

/// Reads the grid that begins at this line of the look-ahead. `None` means that the line is no part
/// of one.
pub(super) fn read(lines: &mut Lines, start: usize, context: ReadContext) -> Option<Found> {
    if let Some(found) = spaces::read_unframed(lines, start, context) {
        return Some(found);
    }
    let first = TextRow::parse(lines.peek(start)?);
    let has_slash_bars = |line| TextRow::parse(line).has_slash_bars();
    if first.may_be_rating() && !lines.peek_if_sent(start + 1).is_some_and(has_slash_bars) {
        return None;
    }
    match first.kind {
        _ if first.is_sheet => sheet::read(&mut RowGroup::new(lines, first, start), context),
        RowKind::Cells | RowKind::RuleOrBlanks(_) => {
            drawn::read(&mut RowGroup::new(lines, first, start), context)
        }
        RowKind::Empty | RowKind::Rule | RowKind::Prose => None,
    }
}
