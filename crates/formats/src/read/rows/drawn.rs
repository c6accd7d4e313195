//! Grids with one row a line: bare, spaced or framed, with digits or pencil marks.

use ninefold_core::grid::Shape;

use super::check::find_damage;
use super::classify::RowKind;
use super::group::{Gap, GroupMember, RowGroup};
use super::heading::starts_with_heading;
use super::label_columns::LabelColumns;
use super::{lone_row, record, spaces};
use crate::cause::Cause;
use crate::read::cells::size::{SLIP, SMALLEST_SIDE, most_common};
use crate::read::cells::symbol::{CellSymbol, count_above_four, fits_4x4, is_plain_blank};
use crate::read::context::{Found, ReadContext};
use crate::text::words::{characters, is_number};

/// The rows and possible rules of one grid. A 25x25 with a rule between each two rows has fewer.
const MAX_MEMBERS: usize = 60;

/// The members among which a grid shows two rows that are not blank.
const MAX_OPENING: usize = 12;

/// Reads the grid that the group begins. `None` means that its first line is no part of one.
pub(super) fn read(group: &mut RowGroup, context: ReadContext) -> Option<Found> {
    // The first two rows that are surely rows tell whether a grid begins here at all.
    let is_sure = |member: &&GroupMember| member.row.kind == RowKind::Cells;
    while group.members.iter().filter(is_sure).count() < 2
        && group.members.len() < MAX_OPENING
        && group.grow(true)
    {}
    if group.members[0].row.kind != RowKind::Cells && !begins_with_blank_row(group) {
        return None;
    }
    let gathered = group.members.len();
    if starts_with_heading(group) {
        return None;
    }
    group.rewind(gathered);
    if is_alone(group) {
        let first = &group.members[0];
        return lone_row::error(&first.row, context).map(|error| Found::one(first.end, Err(error)));
    }
    loop {
        if let Some(found) = with_space_blanks(group, context) {
            return Some(found);
        }
        let rows = rows_of(group);
        let is_complete = !rows.is_empty()
            && rows.len() >= RowCutter::of(&rows).width
            && !may_have_space_blanks(group);
        let may_go_on = !is_complete || labels_may_be_cells(&rows);
        // A whole 9x9 grid is answered at once, though a 10x10 might be coming.
        let is_whole_9x9 = is_complete && rows.len() == 9;
        if !may_go_on || group.members.len() >= MAX_MEMBERS || !group.grow(!is_whole_9x9) {
            return finish(group, context);
        }
    }
}

/// How the rows of one grid are cut into cells.
struct RowCutter {
    is_spaced: bool,
    labels: LabelColumns,
    width: usize,
}

impl RowCutter {
    fn of(rows: &[GroupMember]) -> Self {
        let spaced = rows.iter().filter(|member| member.row.is_spaced).count();
        let mut cutter = Self {
            is_spaced: spaced * 2 >= rows.len(),
            labels: LabelColumns::of(rows),
            width: 0,
        };
        let usual_width = |cutter: &Self| {
            most_common(rows.iter().map(|member| cutter.cells(member).len())).unwrap_or(0)
        };
        // One row too many for labels: the first column merely counts up.
        if cutter.labels.left && rows.len() == usual_width(&cutter) + 1 {
            cutter.labels.left = false;
        }
        cutter.width = usual_width(&cutter).max(SMALLEST_SIDE);
        cutter
    }

    fn cells<'a>(&self, member: &'a GroupMember) -> Vec<&'a str> {
        let words = self.labels.strip(&member.row);
        if self.is_spaced {
            words.collect()
        } else {
            words.flat_map(characters).collect()
        }
    }
}

/// The members that are rows, if blanks have a sign.
fn rows_of(group: &RowGroup) -> Vec<GroupMember> {
    select_rows(group, false)
}

/// The members that are rows, if blanks are spaces, so that a line of bars alone is a row.
fn rows_with_space_blanks(group: &RowGroup) -> Vec<GroupMember> {
    select_rows(group, true)
}

/// A line of one mark is a row if it has a row's width and other rows use the mark. Otherwise it is
/// a rule.
fn select_rows(group: &RowGroup, has_space_blanks: bool) -> Vec<GroupMember> {
    let sure = || {
        group
            .members
            .iter()
            .map(|member| &member.row)
            .filter(|row| row.kind == RowKind::Cells)
    };
    let width = most_common(sure().map(|row| row.width()));
    let is_used = |mark| sure().any(|row| row.cells().iter().any(|cell| cell.chars().eq([mark])));
    let (mut rows, mut follows_rule) = (Vec::new(), false);
    for member in &group.members {
        let is_row = match member.row.kind {
            RowKind::RuleOrBlanks(' ') => has_space_blanks,
            RowKind::RuleOrBlanks(mark) => width == Some(member.row.width()) && is_used(mark),
            _ => true,
        };
        if is_row {
            let gap = if follows_rule { Gap::Rule } else { member.gap };
            rows.push(GroupMember {
                gap,
                ..member.clone()
            });
        }
        follows_rule = !is_row;
    }
    rows
}

/// Whether the first line, which has no digit, is a row of blanks and not a rule.
fn begins_with_blank_row(group: &mut RowGroup) -> bool {
    if group.members[0].row.kind == RowKind::RuleOrBlanks(' ') {
        // The empty header of a Markdown table has a rule below it, and the next row has none.
        group.reach(4);
        let rows = rows_with_space_blanks(group);
        let is_header = rows.len() > 2
            && rows[1].gap == Gap::Rule
            && rows[2].gap == Gap::None
            && !is_one_row_short(group);
        return !is_header && rows.len() > 1 && spaces::may_apply(&rows);
    }
    let is_like_a_row = rows_of(group)
        .first()
        .is_some_and(|first| first.end == group.members[0].end);
    // An empty line sets it apart, unless all the rows are double-spaced.
    let follows_space = |index: usize| {
        group
            .members
            .get(index)
            .is_some_and(|member| member.gap == Gap::Space)
    };
    is_like_a_row && group.members.len() > 1 && (!follows_space(1) || follows_space(2))
}

/// Whether the rows below the header of a table are one too few for a grid.
fn is_one_row_short(group: &mut RowGroup) -> bool {
    let (gathered, side) = (group.members.len(), group.members[0].row.bars.len() - 1);
    // The rule below the header is a member too.
    group.reach(side.min(Shape::MAX_SIDE) + 2);
    let rows = rows_with_space_blanks(group);
    let count = rows
        .iter()
        .skip(2)
        .take_while(|member| member.gap == Gap::None)
        .count()
        + 2;
    group.rewind(gathered);
    count == side
}

/// Whether no row like the first follows it.
fn is_alone(group: &RowGroup) -> bool {
    let rows = rows_with_space_blanks(group);
    let [
        GroupMember { row: first, .. },
        GroupMember {
            row: second, gap, ..
        },
        ..,
    ] = &rows[..]
    else {
        return true;
    };
    let is_damaged_4x4 =
        first.width() != 16 && count_above_four(&first.cells()) == 0 && fits_4x4(&second.cells());
    let has_same_bars = first.bars.len() > 1 && first.bars.len() == second.bars.len();
    let may_be_id = is_number(first.line.text.trim()) && (*gap != Gap::None || second.is_spaced);
    let tolerance = if may_be_id { 0 } else { SLIP };
    is_damaged_4x4 || (!has_same_bars && first.width().abs_diff(second.width()) > tolerance)
}

/// Whether a first column that counts up may belong to a grid one larger, which has a row to come.
fn labels_may_be_cells(rows: &[GroupMember]) -> bool {
    let (cutter, row) = (RowCutter::of(rows), &rows[0].row);
    let has_bar_after_label =
        row.bars
            .first()
            .zip(row.words().nth(1))
            .is_some_and(|(&bar, second_word)| {
                bar < row.line.offset_of(second_word)
                    && row.line.text[..bar].contains(char::is_alphanumeric)
            });
    let is_a_row_short = rows.len() == cutter.width && Shape::with_side(cutter.width + 1).is_ok();
    cutter.labels.left && cutter.is_spaced && !has_bar_after_label && is_a_row_short
}

/// Whether the rows so far have holes that only spaces can explain.
fn may_have_space_blanks(group: &RowGroup) -> bool {
    let rows = rows_with_space_blanks(group);
    let (cutter, count) = (RowCutter::of(&rows), rows.len());
    let widths = || rows.iter().map(|member| cutter.cells(member).len());
    let is_ragged = widths().min() != widths().max() || widths().max() < Some(count);
    // Four rows with four digits each are no 4x4 grid if one of the digits is a 7.
    let is_too_large =
        |cell: &&str| cell.len() == 1 && CellSymbol::of(cell).digit_value() > Some(count as u32);
    let has_large_digit = count < 9
        && rows
            .iter()
            .any(|member| cutter.cells(member).iter().any(is_too_large));
    count <= Shape::MAX_SIDE && (is_ragged || has_large_digit) && spaces::may_apply(&rows)
}

fn with_space_blanks(group: &RowGroup, context: ReadContext) -> Option<Found> {
    if group.members[0].row.bars.len() < 2 {
        return None;
    }
    let rows = rows_with_space_blanks(group);
    if !spaces::may_apply(&rows) {
        return None;
    }
    let cells = spaces::cells(&rows)?;
    Some(Found::one(
        rows.last()?.end,
        record::from_rows(context, &rows, &cells),
    ))
}

/// Reads the rows that were gathered as a grid, or says what is wrong with them.
fn finish(group: &mut RowGroup, context: ReadContext) -> Option<Found> {
    if may_have_space_blanks(group) {
        let rows = rows_with_space_blanks(group);
        let cause = Cause::MisalignedRows {
            rows: rows.len(),
            first_line: rows[0].row.line.number,
        };
        return rows
            .last()
            .map(|last| Found::one(last.end, Err(last.row.line.error(cause))));
    }
    let mut rows = rows_of(group);
    if rows.is_empty() {
        return None;
    }
    let cutter = RowCutter::of(&rows);
    let side = cutter.width;
    // What has already arrived shows whether the grid runs on.
    while rows.len() < 2 * side && group.members.len() < 2 * MAX_MEMBERS && group.grow_if_sent() {
        rows = rows_of(group);
        if rows.iter().skip(side).any(|member| member.gap != Gap::None) {
            break;
        }
    }
    let cells: Vec<Vec<&str>> = rows.iter().map(|member| cutter.cells(member)).collect();
    let widths: Vec<usize> = cells.iter().map(Vec::len).collect();
    if let Some(damage) = find_damage(&rows, &widths, side, group.is_closed) {
        let has_blank_mark = cells
            .iter()
            .flatten()
            .any(|&cell| is_plain_blank(cell) && cell != "0");
        let are_numbers_in_prose = rows.len() < SMALLEST_SIDE && side != 9 && !has_blank_mark;
        return (!are_numbers_in_prose).then_some(damage);
    }
    let item = record::from_rows(context, &rows[..side], &cells[..side].concat());
    Some(Found::one(rows[side - 1].end, item))
}
