//! A grid saved from a spreadsheet, perhaps with headings, labels, and empty rows and columns around it.

use ninefold_core::grid::Shape;

use super::block::{Block, Gap, Member};
use super::labels::{self, is_sequence};
use super::{assemble, most_common};
use crate::read::cells::Symbol;
use crate::read::{Context, Found, Item};

/// The sides that a padded sheet is taken to have.
const COMMON_SIDES: [usize; 6] = [4, 6, 9, 12, 16, 25];

/// The empty rows above a grid that are weighed as its own.
const MAX_MARGIN: usize = 30;

/// Reads the grid that the block begins. `None` means that its first line is no part of one.
pub(super) fn read(block: &mut Block, context: Context) -> Option<Found> {
    if labels::starts_with_heading(block) {
        return None;
    }
    block.reach(4, true);
    let width = most_common(block.members.iter().map(|member| member.row.words().len()))?;
    let least_side = COMMON_SIDES
        .into_iter()
        .rfind(|&side| side <= width)
        .unwrap_or(4);
    block.reach(least_side, true);
    let margin = |block: &Block| {
        block
            .members
            .iter()
            .take_while(|member| member.row.is_empty_sheet_row())
            .count()
    };
    while block.members.len() < margin(block).min(MAX_MARGIN) + 2 * width.min(Shape::MAX_SIDE)
        && block.grow(false)
    {}
    let margin = margin(block);
    if margin == block.members.len() || margin >= MAX_MARGIN {
        let is_empty_grid = margin == width
            && width == least_side
            && context.previous.is_none()
            && !block.members[0].row.line.text.contains('\t');
        if !is_empty_grid {
            return Some(Found::nothing(
                block.members[margin.saturating_sub(Shape::MAX_SIDE + 1)].end,
            ));
        }
    }
    let first = &block.members[margin.min(block.members.len() - 1)].row;
    if margin > 0
        && labels::is_heading(first)
        && first.words().any(|word| word.eq_ignore_ascii_case("a"))
    {
        return None;
    }
    let columns = Columns::of(
        &block.members[margin.min(block.members.len() - 1)..],
        width,
        context,
    );
    block.reach(columns.side, true);
    let rows = &block.members;
    let filled = rows
        .iter()
        .filter(|member| !member.row.is_empty_sheet_row())
        .count();
    if filled == 1 && rows.len() < 4 && width != 9 {
        return None;
    }
    Some(place(block, margin, &columns, context))
}

/// Where in the rows the grid may lie.
struct Columns {
    width: usize,
    side: usize,
    /// The fields at which it may begin.
    starts: std::ops::RangeInclusive<usize>,
}

impl Columns {
    fn of(rows: &[Member], width: usize, context: Context) -> Self {
        let first_fields = |count: usize| {
            rows.iter()
                .take(count)
                .map(|member| member.row.words().next().unwrap_or_default())
        };
        let is_labelled = !COMMON_SIDES.contains(&width)
            && COMMON_SIDES.contains(&(width - 1))
            && rows.len() >= width - 1
            && is_sequence(first_fields(width - 1))
            && !(rows.len() == width && is_sequence(first_fields(width)));
        let skipped = usize::from(is_labelled);
        let filled = || {
            let fields = rows
                .iter()
                .take(width)
                .filter(|member| member.row.words().len() == width)
                .flat_map(|member| member.row.words().enumerate().skip(skipped));
            fields.filter(|(_, field)| !field.is_empty())
        };
        let (first, last) = (
            filled().map(|(column, _)| column).min(),
            filled().map(|(column, _)| column).max(),
        );
        let span = first.zip(last).map_or(0, |(first, last)| last - first + 1);
        let number = |(_, field)| {
            if let Symbol::Number(number) = Symbol::of(field) {
                number as usize
            } else {
                0
            }
        };
        let largest = filled().map(number).max().unwrap_or(0);
        let room = width - skipped;
        let is_own_side = Shape::with_side(room).is_ok() && rows.len() == room && largest > 9;
        let padded = COMMON_SIDES.into_iter().rfind(|&side| {
            side <= room && side >= span && (side == room || side >= largest) && !is_own_side
        });
        let classic =
            (room > 9 && room != 16 && room != 25 && (7..=9).contains(&largest) && span <= 9)
                .then_some(9);
        let side = context
            .options
            .side()
            .filter(|side| (span..=room).contains(side))
            .or(classic)
            .or(padded)
            .unwrap_or(room);
        let earliest = last
            .map_or(0, |last| (last + 1).saturating_sub(side))
            .max(skipped);
        Self {
            width,
            side,
            starts: earliest..=first.unwrap_or(skipped).min(width - side),
        }
    }
}

/// Reads the grid from the one window that holds all the filled cells, or else the one without a clash.
fn place(block: &Block, margin: usize, columns: &Columns, context: Context) -> Found {
    let (all, side) = (&block.members[..], columns.side);
    let is_free = |index: usize| {
        all.get(index)
            .is_none_or(|member| member.gap != Gap::None || member.row.is_empty_sheet_row())
    };
    let fits = |top: &usize| {
        top + side <= all.len() && (is_free(top + side) || *top == 0 && all.len() >= 2 * side)
    };
    let mut tops: Vec<usize> = (margin.saturating_sub(side - 1)..=margin)
        .filter(fits)
        .collect();
    if tops.is_empty() {
        tops.push(if all.len() > side && margin < all.len() {
            margin.min(all.len() - side)
        } else {
            0
        });
    }
    let mut readings: Vec<(usize, Item)> = Vec::new();
    for top in tops {
        let rows = &all[top..];
        let width_of = |(index, member): (usize, &Member)| match member.row.words().len() {
            _ if index >= side && member.row.is_empty_sheet_row() => 0,
            width => (width + side).saturating_sub(columns.width),
        };
        if let Err((end, error)) = block.check(
            rows,
            &rows.iter().enumerate().map(width_of).collect::<Vec<_>>(),
            side,
        ) {
            readings.push((end, Err(error)));
            continue;
        }
        for start in columns.starts.clone() {
            readings.push((rows[side - 1].end, window(&rows[..side], start, context)));
        }
    }
    let end = readings
        .iter()
        .map(|reading| reading.0)
        .max()
        .unwrap_or(all[0].end);
    if readings.len() > 1 && readings.iter().any(|reading| reading.1.is_ok()) {
        readings.retain(|reading| {
            reading
                .1
                .as_ref()
                .is_ok_and(|record| record.grid().clash().is_none())
        });
        if readings.len() != 1 {
            readings.clear();
        }
    }
    let unclear = "the empty rows or columns around the grid leave its place unclear; remove them, or fill its blanks with 0";
    match readings.into_iter().next() {
        Some((end, item)) => Found::one(end, item),
        None => Found::one(end, Err(all[0].row.line.error(0, unclear))),
    }
}

fn window(rows: &[Member], start: usize, context: Context) -> Item {
    let side = rows.len();
    for member in rows {
        let mut outside = member
            .row
            .words()
            .enumerate()
            .filter(|(column, _)| *column > 0 && !(start..start + side).contains(column));
        if let Some((_, field)) = outside.find(|(_, field)| !field.is_empty()) {
            return Err(member.row.line.error(
                member.row.line.offset_of(field).unwrap_or(0),
                "a field lies outside the grid",
            ));
        }
    }
    let cells: Vec<&str> = rows
        .iter()
        .flat_map(|member| member.row.words().skip(start).take(side))
        .collect();
    assemble(context, rows, &cells).map_err(|error| {
        let position = error.position();
        let is_at_fault = |member: &Member, field: &str| {
            member
                .row
                .line
                .offset_of(field)
                .map(|offset| member.row.line.position(offset))
                == position
        };
        let field = rows.iter().find_map(|member| {
            member
                .row
                .words()
                .position(|field| !field.is_empty() && is_at_fault(member, field))
        });
        match field {
            Some(index) => error.prefixed(&format!("field {}: ", index + 1)),
            None => error,
        }
    })
}
