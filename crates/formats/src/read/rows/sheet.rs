//! A grid saved from a spreadsheet, perhaps with headings, labels, and empty rows and columns
//! around it.

use std::ops::RangeInclusive;

use ninefold_core::grid::Shape;

use super::check::find_damage;
use super::group::{Gap, GroupMember, RowGroup};
use super::heading::starts_with_heading;
use super::label::is_sequence;
use super::record;
use crate::cause::Cause;
use crate::error::ReadError;
use crate::read::cells::size::{COMMON_SIDES, SMALLEST_SIDE, most_common};
use crate::read::cells::symbol::CellSymbol;
use crate::read::context::{Found, ReadContext, ReadResult};

/// The empty rows above a grid that are weighed as its own.
const MAX_MARGIN: usize = 30;

/// Reads the grid that the group begins. `None` means that its first line is no part of one.
pub(super) fn read(group: &mut RowGroup, context: ReadContext) -> Option<Found> {
    if starts_with_heading(group) {
        return None;
    }
    group.reach(SMALLEST_SIDE);
    let width = most_common(group.members.iter().map(|member| member.row.words().len()))?;
    let likely_side = COMMON_SIDES
        .into_iter()
        .rfind(|&side| side <= width)
        .unwrap_or(SMALLEST_SIDE);
    group.reach(likely_side);
    // Twice the width shows whether another grid follows at once.
    let wanted =
        |group: &RowGroup| top_margin(group).min(MAX_MARGIN) + 2 * width.min(Shape::MAX_SIDE);
    while group.members.len() < wanted(group) && group.grow_if_sent() {}

    let margin = top_margin(group);
    let is_only_margin = margin == group.members.len() || margin >= MAX_MARGIN;
    // Lines of tabs alone are white space.
    let is_empty_grid = margin == width
        && width == likely_side
        && context.previous.is_none()
        && !group.members[0].row.line.text.contains('\t');
    if is_only_margin && !is_empty_grid {
        // The last empty rows may yet be the top of a grid.
        return Some(Found::nothing(
            group.members[margin.saturating_sub(Shape::MAX_SIDE + 1)].end,
        ));
    }
    let below_margin = &group.members[margin.min(group.members.len() - 1)..];
    let first = &below_margin[0].row;
    if margin > 0
        && first.may_be_heading()
        && first.words().any(|word| word.eq_ignore_ascii_case("a"))
    {
        return None;
    }
    let columns = SheetColumns::of(below_margin, width, context);
    group.reach(columns.side);
    let filled = group
        .members
        .iter()
        .filter(|member| !member.row.is_empty_sheet_row())
        .count();
    let is_stray_list = filled == 1 && group.members.len() < SMALLEST_SIDE && width != 9;
    (!is_stray_list).then(|| find_window(group, margin, &columns, context))
}

fn top_margin(group: &RowGroup) -> usize {
    group
        .members
        .iter()
        .take_while(|member| member.row.is_empty_sheet_row())
        .count()
}

/// Where in the rows the grid may lie.
struct SheetColumns {
    /// The fields in a row.
    width: usize,
    side: usize,
    /// The fields at which the grid may begin.
    starts: RangeInclusive<usize>,
}

impl SheetColumns {
    fn of(rows: &[GroupMember], width: usize, context: ReadContext) -> Self {
        let labels = usize::from(has_row_labels(rows, width));
        let filled = || {
            let whole_rows = rows
                .iter()
                .take(width)
                .filter(|member| member.row.words().len() == width);
            let fields = whole_rows.flat_map(|member| member.row.words().enumerate().skip(labels));
            fields.filter(|(_, field)| !field.is_empty())
        };
        let first = filled().map(|(column, _)| column).min();
        let last = filled().map(|(column, _)| column).max();
        let used = first.zip(last).map_or(0, |(first, last)| last - first + 1);
        let number = |(_, field)| match CellSymbol::of(field) {
            CellSymbol::Number(number) => number as usize,
            _ => 0,
        };
        let largest = filled().map(number).max().unwrap_or(0);
        let room = width - labels;
        let asked_for = context.side().filter(|side| (used..=room).contains(side));
        let side = asked_for.unwrap_or_else(|| guess_side(room, used, largest, rows.len()));
        let earliest = last
            .map_or(0, |last| (last + 1).saturating_sub(side))
            .max(labels);
        let latest = first.unwrap_or(labels).min(width - side);
        Self {
            width,
            side,
            starts: earliest..=latest,
        }
    }
}

/// Whether the first of `width` fields counts the rows of a grid that the others make.
fn has_row_labels(rows: &[GroupMember], width: usize) -> bool {
    let counts_to = |count: usize| {
        is_sequence(
            rows.iter()
                .take(count)
                .map(|member| member.row.words().next().unwrap_or_default()),
        )
    };
    let side = width - 1;
    let has_one_extra_field = !COMMON_SIDES.contains(&width) && COMMON_SIDES.contains(&side);
    let is_square_with_them = || rows.len() == width && counts_to(width);
    has_one_extra_field && rows.len() >= side && counts_to(side) && !is_square_with_them()
}

/// The side of a grid that has `room` fields to lie in, fills `used` of them, and counts up to
/// `largest`.
fn guess_side(room: usize, used: usize, largest: usize, row_count: usize) -> usize {
    let is_padded_9x9 =
        room > 9 && ![16, 25].contains(&room) && (7..=9).contains(&largest) && used <= 9;
    let fills_room = Shape::with_side(room).is_ok() && row_count == room && largest > 9;
    let fits = |&side: &usize| (used..=room).contains(&side) && (side == room || side >= largest);
    if is_padded_9x9 {
        9
    } else if fills_room {
        room
    } else {
        COMMON_SIDES.into_iter().rfind(fits).unwrap_or(room)
    }
}

/// The rows at which the grid may begin, since empty rows above it may be its own. There is at
/// least one.
fn possible_tops(rows: &[GroupMember], margin: usize, side: usize) -> Vec<usize> {
    let can_end_before = |index: usize| {
        rows.get(index)
            .is_none_or(|member| member.gap != Gap::None || member.row.is_empty_sheet_row())
    };
    let fits = |&top: &usize| {
        let has_grid_below = top == 0 && rows.len() >= 2 * side;
        top + side <= rows.len() && (can_end_before(top + side) || has_grid_below)
    };
    let mut tops: Vec<usize> = (margin.saturating_sub(side - 1)..=margin)
        .filter(fits)
        .collect();
    if tops.is_empty() {
        let has_filled_row = margin < rows.len();
        tops.push(if has_filled_row {
            margin.min(rows.len().saturating_sub(side))
        } else {
            0
        });
    }
    tops
}

/// Reads the grid from the one window that holds all the filled cells, or else the one without a
/// clash.
fn find_window(
    group: &RowGroup,
    margin: usize,
    columns: &SheetColumns,
    context: ReadContext,
) -> Found {
    let (all, side) = (&group.members[..], columns.side);
    // A row's width without the padding. Empty rows below the grid are not rows of it.
    let width_of = |(index, member): (usize, &GroupMember)| {
        let is_bottom_margin = index >= side && member.row.is_empty_sheet_row();
        if is_bottom_margin {
            0
        } else {
            (member.row.words().len() + side).saturating_sub(columns.width)
        }
    };
    let mut readings: Vec<Found> = Vec::new();
    for top in possible_tops(all, margin, side) {
        let rows = &all[top..];
        let widths: Vec<usize> = rows.iter().enumerate().map(width_of).collect();
        let read_from = |start| {
            Found::one(
                rows[side - 1].end,
                read_window(&rows[..side], start, context),
            )
        };
        match find_damage(rows, &widths, side, group.is_closed) {
            Some(damage) => readings.push(damage),
            None => readings.extend(columns.starts.clone().map(read_from)),
        }
    }
    let end = readings
        .iter()
        .map(|reading| reading.lines)
        .max()
        .unwrap_or(all[0].end);
    if readings.len() > 1 && readings.iter().any(|reading| reading.items[0].is_ok()) {
        readings.retain(|reading| {
            reading.items[0]
                .as_ref()
                .is_ok_and(|record| record.grid().clash().is_none())
        });
        if readings.len() > 1 {
            readings.clear();
        }
    }
    let unclear = || Found::one(end, Err(all[0].row.line.error(Cause::UnclearMargins)));
    readings.into_iter().next().unwrap_or_else(unclear)
}

/// Reads the grid that these rows hold from the field `start` on. The first field may be a label.
fn read_window(rows: &[GroupMember], start: usize, context: ReadContext) -> ReadResult {
    let window = start..start + rows.len();
    let mut cells = Vec::new();
    for GroupMember { row, .. } in rows {
        for (column, field) in row.words().enumerate() {
            if window.contains(&column) {
                cells.push(field);
            } else if column > 0 && !field.is_empty() {
                return Err(row.line.error_in(field, Cause::FieldOutsideGrid));
            }
        }
    }
    record::from_rows(context, rows, &cells).map_err(|error| with_field_number(error, rows))
}

/// Adds the number of the field at fault, since a spreadsheet shows no character columns.
fn with_field_number(error: ReadError, rows: &[GroupMember]) -> ReadError {
    let index = rows.iter().find_map(|GroupMember { row, .. }| {
        row.words().position(|field| {
            !field.is_empty() && Some(row.line.location_of(field)) == error.location()
        })
    });
    match index {
        Some(index) => error.within(|cause| Cause::InField {
            number: index + 1,
            cause,
        }),
        None => error,
    }
}
