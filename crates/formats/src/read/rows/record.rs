//! The record of a whole grid's rows.

use super::borders;
use super::group::GroupMember;
use crate::read::cells::{assemble, candidates};
use crate::read::context::{ReadContext, ReadResult, Span};
use crate::text::Line;

/// Reads the cells of these rows, with the boxes that their borders draw.
pub(super) fn from_rows(context: ReadContext, rows: &[GroupMember], cells: &[&str]) -> ReadResult {
    let lines: Vec<Line> = rows.iter().map(|member| member.row.line.clone()).collect();
    let span = Span::new(&lines, context);
    borders::check_rules(rows)?;
    let has_space_blanks = cells.iter().any(|cell| cell.is_empty());
    let boxes = if rows[0].row.is_sheet {
        None
    } else if has_space_blanks {
        borders::shape_from_rules(rows)
    } else {
        borders::shape(span, rows, cells)?
    };
    if candidates::are_groups(span, cells) {
        candidates::from_groups(span, cells, boxes)
    } else {
        assemble::from_cells(span, cells, boxes)
    }
}
