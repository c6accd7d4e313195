//! What Simple Sudoku writes after a grid: the moves of a saved game, or more grids of the same puzzle.

use ninefold_core::grid::{Cell, Digit, DigitSet, Shape};

use super::passage::is_number;
use super::rows::{self, Row, RowKind};
use super::{Context, Found, extends};
use crate::Record;
use crate::input::Lines;

/// More moves than any game has, which bounds the look-ahead.
const MAX_MOVES: usize = 10_000;

/// The frame and empty lines that may come between two parts.
const MAX_GAP: usize = 6;

/// A move: whether it enters the digit (`I046`) or removes it as a candidate (`E27002`), the cell, the digit.
pub(super) fn parse_move(text: &str) -> Option<(bool, Cell, Option<Digit>)> {
    let (kind, number) = text.trim().split_at_checked(1)?;
    let is_entry = match (kind, number.len()) {
        ("I" | "i", 3) if is_number(number) => true,
        ("E" | "e", 5) if is_number(number) => false,
        _ => return None,
    };
    let (index, value): (usize, u8) = (number[..2].parse().ok()?, number[2..].parse().ok()?);
    (value <= 9).then_some((
        is_entry,
        Shape::CLASSIC.cell(index / 9, index % 9)?,
        Digit::new(value),
    ))
}

/// Adds to a 9x9 grid whatever belongs to it in the lines that have already arrived.
pub(super) fn add_progress(lines: &mut Lines, context: Context, found: &mut Found) {
    let [Ok(record)] = &mut found.items[..] else {
        return;
    };
    if record.grid().shape() != Shape::CLASSIC {
        return;
    }
    let (mut next, has_star_frame) = skip_gap(lines, found.lines);
    if lines
        .peek_if_sent(next)
        .is_some_and(|line| parse_move(&line.text).is_some())
    {
        found.lines = add_moves(lines, next, record);
        return;
    }
    // The clipboard holds the givens, then the current state, then the candidates.
    let mut has_state = false;
    while has_star_frame
        && lines.peek_if_sent(next).is_some()
        && let Some(Found { lines: end, items }) = rows::read(lines, next, context)
        && let [Ok(later)] = &items[..]
        && extends(later.grid(), record.grid())
    {
        if let Some(progress) = later.progress() {
            // A lone digit there may be a last candidate, so only the second grid gives entries.
            let mut marks: Vec<_> = later
                .grid()
                .values()
                .iter()
                .map(|&value| Digit::new(value).map(DigitSet::from))
                .collect();
            progress
                .marks()
                .for_each(|(cell, digits)| marks[Shape::CLASSIC.index_of(cell)] = Some(digits));
            record.set_marks(&marks);
            found.lines = end;
            return;
        }
        if std::mem::replace(&mut has_state, true) {
            return;
        }
        record.set_entries(later.grid().values());
        found.lines = end;
        next = skip_gap(lines, end).0;
    }
}

/// The next line that is neither empty nor a rule, and whether a rule on the way had Simple Sudoku's stars.
fn skip_gap(lines: &mut Lines, start: usize) -> (usize, bool) {
    let (mut next, mut has_stars) = (start, false);
    while next < start + MAX_GAP
        && let Some(line) = lines.peek_if_sent(next)
        && matches!(
            Row::parse(line.clone()).kind,
            RowKind::Empty | RowKind::Rule
        )
    {
        has_stars |= next == start && line.text.trim_start().starts_with("*-");
        next += 1;
    }
    (next, has_stars)
}

fn add_moves(lines: &mut Lines, start: usize, record: &mut Record) -> usize {
    let (mut state, mut removals, mut next) = (record.grid().clone(), Vec::new(), start);
    while next < start + MAX_MOVES
        && let Some(line) = lines.peek_if_sent(next)
    {
        match parse_move(&line.text) {
            Some((true, cell, digit)) => state.set(cell, digit),
            Some((false, cell, digit)) => removals.extend(digit.map(|digit| (cell, digit))),
            None if line.text.trim().is_empty() => {}
            None => break,
        }
        next += 1;
    }
    record.set_entries(state.values());
    remove_marks(record, &removals);
    next
}

/// Marks every candidate that the filled cells leave, except these. With none, it marks nothing.
pub(super) fn remove_marks(record: &mut Record, removals: &[(Cell, Digit)]) {
    if removals.is_empty() {
        return;
    }
    let state = record.state();
    let removed_at = |cell| {
        removals
            .iter()
            .filter(|removal| removal.0 == cell)
            .map(|removal| removal.1)
            .collect()
    };
    let marks: Vec<_> = state
        .shape()
        .cells()
        .map(|cell| Some(state.candidates(cell) - removed_at(cell)))
        .collect();
    record.set_marks(&marks);
}
