//! The rows that follow one another from some line on, gathered only as far as they are needed.

use super::{Row, RowKind};
use crate::ReadError;
use crate::input::{Line, Lines};
use crate::read::line::WIDEST_ROW;

/// The empty lines and rules that may part two rows of one grid.
const MAX_GAP: usize = 4;

/// What parts a row from the one above.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Gap {
    None,
    Space,
    Rule,
}

/// A row and its place in the block.
#[derive(Clone)]
pub(super) struct Member {
    pub(super) row: Row,
    pub(super) gap: Gap,
    /// The look-ahead index of the line after it.
    pub(super) end: usize,
}

pub(super) struct Block<'a, 'b> {
    lines: &'a mut Lines<'b>,
    pub(super) members: Vec<Member>,
    /// Something that is no row follows the last one.
    is_closed: bool,
}

impl<'a, 'b> Block<'a, 'b> {
    pub(super) fn new(lines: &'a mut Lines<'b>, first: Row, start: usize) -> Self {
        Self {
            lines,
            members: vec![Member {
                row: first,
                gap: Gap::None,
                end: start + 1,
            }],
            is_closed: false,
        }
    }

    /// Adds the next row, and says whether there was one. Unless `waits`, it must have arrived already.
    pub(super) fn grow(&mut self, waits: bool) -> bool {
        let (first, last) = (&self.members[0].row, &self.members[self.members.len() - 1]);
        let mut gap = Gap::None;
        for index in (last.end..=last.end + MAX_GAP).filter(|_| !self.is_closed) {
            let line = if waits {
                self.lines.peek(index)
            } else {
                self.lines.peek_if_sent(index)
            };
            let Some(row) = line.map(Row::parse) else {
                return false;
            };
            let width = row.own_cells().len();
            let is_padding =
                row.is_empty_sheet_row() && (!first.is_sheet || width != first.own_cells().len());
            // A badly damaged row still belongs to its grid if it has the right length.
            let is_damaged =
                gap == Gap::None && width >= 9 && width == last.row.own_cells().len() && waits;
            match row.kind {
                _ if is_padding => gap = Gap::Space,
                RowKind::Empty if gap == Gap::None => gap = Gap::Space,
                RowKind::Empty => {}
                RowKind::Rule => gap = Gap::Rule,
                RowKind::Doubtful(_) if first.is_sheet => gap = Gap::Rule,
                RowKind::Prose if !is_damaged => break,
                _ if width > WIDEST_ROW
                    && row.kind == RowKind::Cells
                    && !row.is_sheet
                    && row.bars.is_empty() =>
                {
                    break;
                }
                _ if row.is_sheet != first.is_sheet && !is_damaged => break,
                _ => {
                    self.members.push(Member {
                        row,
                        gap,
                        end: index + 1,
                    });
                    return true;
                }
            }
        }
        self.is_closed = true;
        false
    }

    /// Forgets the members past this many, which may belong to the next grid.
    pub(super) fn rewind(&mut self, count: usize) {
        self.is_closed &= self.members.len() <= count;
        self.members.truncate(count);
    }

    /// Grows to this many members if it can.
    pub(super) fn reach(&mut self, count: usize, waits: bool) {
        while self.members.len() < count && self.grow(waits) {}
    }

    /// Checks that the first `side` rows, whose widths are given, are one whole grid. The error comes with the
    /// index of the line at which reading goes on.
    pub(super) fn check(
        &self,
        rows: &[Member],
        widths: &[usize],
        side: usize,
    ) -> Result<(), (usize, ReadError)> {
        let began = rows[0].row.line.number;
        let beyond = rows.iter().zip(widths).skip(side);
        let surplus = beyond
            .take_while(|(member, width)| {
                member.gap == Gap::None
                    && **width == side
                    && !super::labels::is_heading(&member.row)
            })
            .count();
        let last_gap = rows[..side.min(rows.len())]
            .iter()
            .skip(1)
            .rposition(|member| member.gap != Gap::None);
        // Rows that run on past the end mean that the gap before them was where a short grid ended.
        let count = match last_gap {
            Some(index) if index + 1 == surplus => index + 1,
            _ => side.min(rows.len()),
        };
        let last = &rows[count - 1];
        if let Some((member, width)) = rows[..count]
            .iter()
            .zip(widths)
            .find(|(_, width)| **width != side)
        {
            let line = &member.row.line;
            let place = member
                .row
                .own_cells()
                .get(side)
                .and_then(|cell| line.offset_of(cell));
            return Err((
                last.end,
                line.error(
                    place.unwrap_or(line.text.trim_end().len()),
                    format!("row has {width} cells, {side} needed"),
                ),
            ));
        }
        if count < side {
            let what = if self.is_closed || count < rows.len() {
                "grid"
            } else {
                "file"
            };
            let cause =
                format!("{what} ends after {count} of {side} rows (grid began on line {began})");
            return Err((last.end, at_end(&last.row.line, cause)));
        }
        if (1..=2).contains(&surplus) {
            let cause = format!(
                "grid has {} rows of {side} cells (it began on line {began})",
                side + surplus
            );
            return Err((
                rows[side + surplus - 1].end,
                rows[side].row.line.error(0, cause),
            ));
        }
        Ok(())
    }
}

fn at_end(line: &Line, cause: String) -> ReadError {
    line.error(line.text.trim_end().len(), cause)
}
