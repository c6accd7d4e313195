//! Grids with one row a line: bare, spaced or framed, with digits or pencil marks.

use ninefold_core::grid::Shape;

use super::block::{Block, Gap, Member};
use super::labels::{self, Labels};
use super::{RowKind, assemble, most_common, spaces};
use crate::read::cells::Symbol;
use crate::read::passage::{characters, is_number};
use crate::read::{Context, Found, sixteen};

/// Rows and doubtful rules together: a 25x25 grid with a rule between each two rows has fewer.
const MAX_MEMBERS: usize = 60;

/// Reads the grid that the block begins. `None` means that its first line is no part of one.
pub(super) fn read(block: &mut Block, context: Context) -> Option<Found> {
    // The first two rows that are surely rows tell whether a grid begins here at all.
    let is_sure = |member: &&Member| member.row.kind == RowKind::Cells;
    while block.members.iter().filter(is_sure).count() < 2
        && block.members.len() < 12
        && block.grow(true)
    {}
    if block.members[0].row.kind != RowKind::Cells && !begins_with_blank_row(block) {
        return None;
    }
    let gathered = block.members.len();
    if labels::starts_with_heading(block) {
        return None;
    }
    block.rewind(gathered);
    if is_alone(block) {
        return lone_row(block, context);
    }
    loop {
        if let Some(found) = with_space_blanks(block, context) {
            return Some(found);
        }
        let rows = rows_of(block, false);
        let is_complete = !rows.is_empty()
            && rows.len() >= Layout::of(&rows).width
            && !may_have_space_blanks(block);
        let may_go_on = !is_complete || mistakes_cells_for_labels(&rows);
        if !may_go_on
            || block.members.len() >= MAX_MEMBERS
            || !block.grow(!is_complete || rows.len() != 9)
        {
            return finish(block, context);
        }
    }
}

/// How the rows of one grid are cut into cells.
struct Layout {
    is_spaced: bool,
    labels: Labels,
    width: usize,
}

impl Layout {
    fn of(rows: &[Member]) -> Self {
        let spaced = rows.iter().filter(|member| member.row.is_spaced).count();
        let mut layout = Self {
            is_spaced: spaced * 2 >= rows.len(),
            labels: Labels::of(rows),
            width: 0,
        };
        let width = |layout: &Self| {
            most_common(rows.iter().map(|member| layout.cells(member).len())).unwrap_or(0)
        };
        // One row too many for labels: the first column merely counts up.
        if layout.labels.left && rows.len() == width(&layout) + 1 {
            layout.labels.left = false;
        }
        layout.width = width(&layout).max(4);
        layout
    }

    fn cells<'a>(&self, member: &'a Member) -> Vec<&'a str> {
        let words = self.labels.strip(&member.row);
        if self.is_spaced {
            words.collect()
        } else {
            words.flat_map(characters).collect()
        }
    }
}

/// The members that are rows. A line of one mark is a row if it has a row's width and other rows use the mark.
fn rows_of(block: &Block, has_space_blanks: bool) -> Vec<Member> {
    let sure = || {
        block
            .members
            .iter()
            .map(|member| &member.row)
            .filter(|row| row.kind == RowKind::Cells)
    };
    let width = most_common(sure().map(|row| row.own_cells().len()));
    let (mut rows, mut follows_rule) = (Vec::new(), false);
    for member in &block.members {
        let is_row = match member.row.kind {
            RowKind::Doubtful(' ') => has_space_blanks,
            RowKind::Doubtful(mark) => {
                let is_used =
                    sure().any(|row| row.own_cells().iter().any(|cell| cell.chars().eq([mark])));
                is_used && width == Some(member.row.own_cells().len())
            }
            _ => true,
        };
        if is_row {
            rows.push(Member {
                gap: if follows_rule { Gap::Rule } else { member.gap },
                ..member.clone()
            });
        }
        follows_rule = !is_row;
    }
    rows
}

/// Whether the first line, which has no digit, is a row of blanks and not a rule.
fn begins_with_blank_row(block: &mut Block) -> bool {
    let first_end = block.members[0].end;
    if block.members[0].row.kind == RowKind::Doubtful(' ') {
        // The empty header of a Markdown table has a rule below it, and the next row has none.
        block.reach(4, true);
        let rows = rows_of(block, true);
        let is_header = rows.len() > 2 && rows[1].gap == Gap::Rule && rows[2].gap == Gap::None;
        return !is_header && rows.len() > 1 && spaces::may_apply(&rows);
    }
    rows_of(block, false)
        .first()
        .is_some_and(|first| first.end == first_end)
        && block.members.get(1).is_some_and(|second| {
            second.gap != Gap::Space
                || block
                    .members
                    .get(2)
                    .is_some_and(|third| third.gap == Gap::Space)
        })
}

/// Whether no row like the first follows it.
fn is_alone(block: &Block) -> bool {
    let rows = rows_of(block, true);
    let [first, second, ..] = &rows[..] else {
        return true;
    };
    let widths = [first, second].map(|member| member.row.own_cells().len());
    let has_same_bars = first.row.bars.len() > 1 && first.row.bars.len() == second.row.bars.len();
    let is_number_above =
        is_number(first.row.line.text.trim()) && (second.gap != Gap::None || second.row.is_spaced);
    let is_short_list = widths[1] == 16
        && widths[0] != 16
        && sixteen::large_symbols(&second.row.own_cells()) == 0
        && sixteen::large_symbols(&first.row.own_cells()) == 0;
    is_short_list
        || !has_same_bars && widths[0].abs_diff(widths[1]) > if is_number_above { 0 } else { 2 }
}

/// A line with no rows around it is prose, unless it looks much like a piece of a puzzle.
fn lone_row(block: &Block, context: Context) -> Option<Found> {
    let Member { row, end, .. } = &block.members[0];
    let cells = row.own_cells();
    let count =
        |test: fn(Symbol) -> bool| cells.iter().filter(|cell| test(Symbol::of(cell))).count();
    let (blanks, digits) = (
        count(Symbol::is_plain_blank),
        count(|symbol| matches!(symbol, Symbol::Number(_))),
    );
    let is_only_cells = row.line.text.chars().all(|symbol| !symbol.is_alphabetic())
        && blanks + digits == cells.len();
    let is_mixed = blanks >= 2 && digits >= 1;
    let has_dots = row.line.text.contains("..");
    let is_piece = is_mixed
        && (cells.len() >= 14 && (is_only_cells || row.words().len() == 1)
            || is_only_cells && (cells.len() == 9 || has_dots));
    let is_cut_line = context.previous.is_some()
        && is_only_cells
        && row.words().len() == 1
        && digits > 0
        && (Symbol::of(cells[0]).is_plain_blank() && cells[0] != "-"
            || row.line.text.contains("000"));
    if !is_piece && !is_cut_line {
        return None;
    }
    let cause = match (cells.len(), context.likely_side()) {
        (width @ 9, _) | (width @ (16 | 25), None) => format!("grid ends after 1 of {width} rows"),
        (length, Some(side)) => format!("{length} cells, {} needed", side * side),
        (length, None) => {
            format!(
                "{length} cells, {} needed",
                if length.abs_diff(16) <= 2 { 16 } else { 81 }
            )
        }
    };
    Some(Found::one(
        *end,
        Err(row.line.error(row.line.text.trim_end().len(), cause)),
    ))
}

/// Whether a first column that counts up may belong to a grid one larger, which has a row to come.
fn mistakes_cells_for_labels(rows: &[Member]) -> bool {
    let layout = Layout::of(rows);
    let row = &rows[0].row;
    let second_word = row.words().nth(1).and_then(|word| row.line.offset_of(word));
    let is_set_off = row
        .bars
        .first()
        .zip(second_word)
        .is_some_and(|(&bar, word)| {
            bar < word && row.line.text[..bar].contains(char::is_alphanumeric)
        });
    layout.labels.left
        && layout.is_spaced
        && !is_set_off
        && rows.len() == layout.width
        && Shape::with_side(layout.width + 1).is_ok()
}

/// Whether the rows so far have holes that only spaces can explain.
fn may_have_space_blanks(block: &Block) -> bool {
    let rows = rows_of(block, true);
    let layout = Layout::of(&rows);
    let widths = || rows.iter().map(|member| layout.cells(member).len());
    let is_ragged = widths().min() != widths().max() || widths().max() < Some(rows.len());
    let is_too_large = |cell: &&str| {
        cell.len() == 1
            && Symbol::of(cell).digit_value() > Some(rows.len() as u32)
            && rows.len() < 9
    };
    let has_large_digit = rows
        .iter()
        .any(|member| layout.cells(member).iter().any(is_too_large));
    rows.len() <= Shape::MAX_SIDE && (is_ragged || has_large_digit) && spaces::may_apply(&rows)
}

fn with_space_blanks(block: &Block, context: Context) -> Option<Found> {
    let rows = (block.members[0].row.bars.len() > 1).then(|| rows_of(block, true))?;
    let cells = spaces::may_apply(&rows).then(|| spaces::cells(&rows))??;
    Some(Found::one(
        rows[rows.len() - 1].end,
        assemble(context, &rows, &cells),
    ))
}

fn finish(block: &mut Block, context: Context) -> Option<Found> {
    let rows = rows_of(block, false);
    let layout = Layout::of(&rows);
    if may_have_space_blanks(block) {
        let rows = rows_of(block, true);
        let last = &rows[rows.len() - 1];
        let cause = format!(
            "the {} rows from line {} on do not line up into a whole grid",
            rows.len(),
            rows[0].row.line.number
        );
        return Some(Found::one(last.end, Err(last.row.line.error(0, cause))));
    }
    rows.first()?;
    let side = layout.width;
    // What has already arrived shows whether the grid runs on.
    while rows_of(block, false).len() < 2 * side
        && block.members.len() < 2 * MAX_MEMBERS
        && block.grow(false)
    {
        if rows_of(block, false)
            .iter()
            .skip(side)
            .any(|member| member.gap != Gap::None)
        {
            break;
        }
    }
    let rows = rows_of(block, false);
    let cells: Vec<Vec<&str>> = rows.iter().map(|member| layout.cells(member)).collect();
    let widths: Vec<usize> = cells.iter().map(Vec::len).collect();
    let is_numbers_in_prose = rows.len() < 4
        && rows.len() < side
        && !cells
            .iter()
            .flatten()
            .any(|cell| Symbol::of(cell).is_plain_blank() && *cell != "0")
        && side != 9;
    Some(match block.check(&rows, &widths, side) {
        Err(_) if is_numbers_in_prose => return None,
        Err((end, error)) => Found::one(end, Err(error)),
        Ok(()) => Found::one(
            rows[side - 1].end,
            assemble(context, &rows[..side], &cells[..side].concat()),
        ),
    })
}
