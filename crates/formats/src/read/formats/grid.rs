//! A grid with one row a line, drawn or saved from a spreadsheet.
//!
//! Simple Sudoku writes more after it: the moves of a saved game, or more grids of the same puzzle.

use ninefold_core::grid::{Cell, Digit, DigitSet, Shape};

use crate::read::cells::compare::extends;
use crate::read::context::{Found, ReadContext};
use crate::read::rows::{self, RowKind, TextRow};
use crate::record::Record;
use crate::text::words::is_number;
use crate::text::{Line, Lines};

/// More moves than any game has, which bounds the look-ahead.
const MAX_MOVES: usize = 10_000;

/// The frame and empty lines that may come between two parts.
const MAX_GAP: usize = 6;

pub(super) fn read(lines: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    // A move whose grid was damaged would pass for a row.
    if SavedMove::parse(first).is_some() {
        return None;
    }
    let mut found = rows::read(lines, 0, context)?;
    if let [Ok(record)] = &mut found.items[..]
        && record.grid().shape() == Shape::CLASSIC
    {
        found.lines = add_progress(lines, found.lines, context, record);
    }
    Some(found)
}

/// A line of a saved game: a letter, the cell's index in two digits, then the digit.
enum SavedMove {
    /// `I046`. The digit 0 erases.
    Enter(Cell, Option<Digit>),
    /// `E27002`.
    Eliminate(Cell, Option<Digit>),
}

impl SavedMove {
    fn parse(line: &Line) -> Option<Self> {
        let (letter, number) = line.text.trim().split_at_checked(1)?;
        let kind = match (letter, number.len()) {
            ("I" | "i", 3) if is_number(number) => Self::Enter,
            ("E" | "e", 5) if is_number(number) => Self::Eliminate,
            _ => return None,
        };
        let (index, value): (usize, u8) = (number[..2].parse().ok()?, number[2..].parse().ok()?);
        let cell = Shape::CLASSIC.cell(index / 9, index % 9)?;
        (value <= 9).then(|| kind(cell, Digit::new(value)))
    }
}

/// Adds what belongs to the grid that ends at `end`, as far as it has arrived, and returns the new
/// end.
fn add_progress(lines: &mut Lines, end: usize, context: ReadContext, record: &mut Record) -> usize {
    let next = skip_gap(lines, end);
    if lines
        .peek_if_sent(next)
        .is_some_and(|line| SavedMove::parse(&line).is_some())
    {
        return add_moves(lines, next, record);
    }
    let has_star_frame = next > end
        && lines
            .peek_if_sent(end)
            .is_some_and(|line| line.text.trim_start().starts_with("*-"));
    if has_star_frame {
        add_clipboard_grids(lines, end, context, record)
    } else {
        end
    }
}

/// The clipboard holds the givens, then the current state, then the candidates.
fn add_clipboard_grids(
    lines: &mut Lines,
    mut end: usize,
    context: ReadContext,
    record: &mut Record,
) -> usize {
    let mut has_state = false;
    while let Some((later, later_end)) = next_grid(lines, end, context)
        && extends(later.grid(), record.grid())
    {
        if let Some(progress) = later.progress() {
            // A lone digit there may be a last candidate, so only the second grid gives entries.
            let marks = |cell| {
                progress
                    .marks_in(cell)
                    .or(later.grid().get(cell).map(DigitSet::from))
            };
            record.set_marks(&Shape::CLASSIC.cells().map(marks).collect::<Vec<_>>());
            return later_end;
        }
        if has_state {
            break;
        }
        record.set_entries(later.grid().values());
        (has_state, end) = (true, later_end);
    }
    end
}

/// The grid after the gap at `start`, if it has begun to arrive, and its end.
fn next_grid(lines: &mut Lines, start: usize, context: ReadContext) -> Option<(Record, usize)> {
    let start = skip_gap(lines, start);
    lines.peek_if_sent(start)?;
    let mut found = rows::read(lines, start, context)?;
    Some((found.items.pop()?.ok()?, found.lines))
}

/// The next line that is neither empty nor a rule.
fn skip_gap(lines: &mut Lines, start: usize) -> usize {
    let is_gap = |line| matches!(TextRow::parse(line).kind, RowKind::Empty | RowKind::Rule);
    let last = start + MAX_GAP;
    (start..last)
        .find(|&index| !lines.peek_if_sent(index).is_some_and(is_gap))
        .unwrap_or(last)
}

fn add_moves(lines: &mut Lines, start: usize, record: &mut Record) -> usize {
    let (mut state, mut removed, mut next) = (record.grid().clone(), Vec::new(), start);
    while next < start + MAX_MOVES
        && let Some(line) = lines.peek_if_sent(next)
    {
        match SavedMove::parse(&line) {
            Some(SavedMove::Enter(cell, digit)) => state.set(cell, digit),
            Some(SavedMove::Eliminate(cell, digit)) => {
                removed.extend(digit.map(|digit| (cell, digit)))
            }
            None if line.is_blank() => {}
            None => break,
        }
        next += 1;
    }
    record.set_entries(state.values());
    record.mark_all_except(&removed);
    next
}
