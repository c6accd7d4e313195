//! Grids that take one line for each row.
//!
//! Cells are never gathered across lines until enough turn up: every row must have the grid's width.

mod block;
mod borders;
mod drawn;
mod labels;
mod row;
mod sheet;
mod spaces;

pub(super) use row::{Row, RowKind};

use super::passage::Passage;
use super::{Context, Found, Item, candidates, cells};
use crate::input::{Line, Lines};
use block::{Block, Member};

/// Reads the grid that begins at this line of the look-ahead. `None` means that the line is no part of one.
pub(super) fn read(lines: &mut Lines, start: usize, context: Context) -> Option<Found> {
    if let Some(found) = spaces::unframed(lines, start, context) {
        return Some(found);
    }
    let first = Row::parse(lines.peek(start)?);
    match (first.kind, first.is_sheet) {
        (RowKind::Cells, true) => sheet::read(&mut Block::new(lines, first, start), context),
        (RowKind::Cells | RowKind::Doubtful(_), false) => {
            drawn::read(&mut Block::new(lines, first, start), context)
        }
        _ => None,
    }
}

/// The value that comes most often, and of those the first.
pub(super) fn most_common<T: PartialEq + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let values: Vec<T> = values.collect();
    values
        .iter()
        .rev()
        .max_by_key(|&value| values.iter().filter(|&other| other == value).count())
        .copied()
}

/// The record of a whole grid's rows and their cells.
fn assemble(context: Context, rows: &[Member], cells: &[&str]) -> Item {
    let lines: Vec<Line> = rows.iter().map(|member| member.row.line.clone()).collect();
    let passage = Passage::new(&lines, context);
    borders::check_rules(rows)?;
    let has_spaces = cells.iter().any(|cell| cell.is_empty());
    let shape = match (rows[0].row.is_sheet, has_spaces) {
        (true, _) => None,
        (false, true) => borders::from_rules(rows),
        (false, false) => borders::shape(passage, rows, cells)?,
    };
    if candidates::are_groups(passage, cells) {
        candidates::from_groups(passage, cells, shape)
    } else {
        cells::record(passage, cells, shape)
    }
}
