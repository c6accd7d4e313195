//! The rows that follow one another from some line on, gathered only as far as they are needed.

use super::classify::RowKind;
use super::row::TextRow;
use crate::read::cells::size::WIDEST_ROW;
use crate::text::Lines;

/// The empty lines and rules that may separate two rows of one grid.
const MAX_GAP: usize = 4;

/// A line of prose that is narrower may have a row's width by chance.
const NARROWEST_DAMAGED_ROW: usize = 9;

/// What separates a row from the one above, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Gap {
    None,
    Space,
    Rule,
}

/// A row and its place in the group.
#[derive(Clone)]
pub(super) struct GroupMember {
    pub(super) row: TextRow,
    pub(super) gap: Gap,
    /// The look-ahead index of the line after it.
    pub(super) end: usize,
}

pub(super) struct RowGroup<'a, 'b> {
    lines: &'a mut Lines<'b>,
    pub(super) members: Vec<GroupMember>,
    /// Something that is no row follows the last one.
    pub(super) is_closed: bool,
}

impl<'a, 'b> RowGroup<'a, 'b> {
    pub(super) fn new(lines: &'a mut Lines<'b>, first: TextRow, start: usize) -> Self {
        let members = vec![GroupMember {
            row: first,
            gap: Gap::None,
            end: start + 1,
        }];
        Self {
            lines,
            members,
            is_closed: false,
        }
    }

    /// Adds the next row if it has arrived already, and says whether there was one.
    pub(super) fn grow_if_sent(&mut self) -> bool {
        self.grow(false)
    }

    /// Adds the next row, and says whether there was one. It waits only for a row that the grid
    /// needs.
    pub(super) fn grow(&mut self, is_needed: bool) -> bool {
        if self.is_closed {
            return false;
        }
        let (first, last) = (&self.members[0].row, &self.members[self.members.len() - 1]);
        let mut gap = Gap::None;
        for index in last.end..=last.end + MAX_GAP {
            let Some(row) = self
                .lines
                .peek_expecting(index, is_needed)
                .map(TextRow::parse)
            else {
                return false;
            };
            let width = row.width();
            let is_padding =
                row.is_empty_sheet_row() && (!first.is_sheet || width != first.width());
            let is_whole_puzzle = width > WIDEST_ROW
                && row.kind == RowKind::Cells
                && !row.is_sheet
                && row.bars.is_empty();
            let is_foreign = row.kind == RowKind::Prose || row.is_sheet != first.is_sheet;
            // A badly damaged row still belongs to its grid if it has the right length.
            let is_damaged = is_needed
                && gap == Gap::None
                && width >= NARROWEST_DAMAGED_ROW
                && width == last.row.width();
            match row.kind {
                _ if is_padding => gap = Gap::Space,
                RowKind::Empty if gap == Gap::None => gap = Gap::Space,
                RowKind::Empty => {}
                RowKind::Rule => gap = Gap::Rule,
                RowKind::RuleOrBlanks(_) if first.is_sheet => gap = Gap::Rule,
                _ if row.may_be_rating() && !first.has_slash_bars() => break,
                _ if is_whole_puzzle || (is_foreign && !is_damaged) => break,
                _ => {
                    self.members.push(GroupMember {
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

    /// Grows to this many members if it can.
    pub(super) fn reach(&mut self, count: usize) {
        while self.members.len() < count && self.grow(true) {}
    }

    /// Forgets the members past this many, which may belong to the next grid.
    pub(super) fn rewind(&mut self, count: usize) {
        self.is_closed &= self.members.len() <= count;
        self.members.truncate(count);
    }
}
