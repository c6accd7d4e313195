//! Positions with removed candidates: HoDoKu's library lines, `:technique:digits:grid:removed:…`,
//! and the short form `grid:removed`. In the grid, `+` comes before each entry.

use ninefold_core::grid::{Cell, Digit, DigitSet, Shape};

use crate::cause::Cause;
use crate::read::cells::candidates::removed_candidate;
use crate::read::cells::one_line;
use crate::read::cells::size::CLASSIC_CELLS;
use crate::read::cells::split::fields;
use crate::read::context::{Found, ReadContext, ReadResult, Span};
use crate::record::Record;
use crate::text::{Line, Lines};

pub(super) fn read(_: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    let (span, text) = (Span::of_line(first, context), first.text.trim());
    let item = library_line(span, text).or_else(|| short_form(span, text))?;
    Some(Found::one(1, item))
}

fn library_line(span: Span, text: &str) -> Option<ReadResult> {
    let mut fields = text.strip_prefix(':')?.split(':');
    let (technique, grid) = (fields.next()?, fields.nth(1)?);
    let removed = fields.next().unwrap_or_default();
    let is_library_line = technique.starts_with(|symbol: char| symbol.is_ascii_digit())
        && grid.len() > CLASSIC_CELLS / 2;
    is_library_line.then(|| position(span, grid, removed))
}

fn short_form(span: Span, text: &str) -> Option<ReadResult> {
    let mut pairs = text.split(':').zip(text.split(':').skip(1));
    let (grid, removed) = pairs.find_map(|(before, after)| {
        let grid = fields(before).last()?;
        (grid.len() - grid.matches('+').count() == CLASSIC_CELLS).then_some((grid, after))
    })?;
    let removed = removed.split(['#', '"', ',', ';']).next()?;
    let mut candidates = removed
        .split_whitespace()
        .map(str::as_bytes)
        .map(removed_candidate);
    let (cell, digit) = candidates.next().flatten()?;
    // A lone number that is no candidate is an id or a rating.
    let state = one_line::with_entries(span, grid).ok()?.state();
    let is_candidate = state.get(cell).is_none() && state.candidates(cell).contains(digit);
    let is_list = candidates
        .next()
        .map_or(is_candidate, |second| second.is_some());
    is_list.then(|| position(span, grid, removed))
}

fn position(span: Span, grid: &str, removed: &str) -> ReadResult {
    let mut record = one_line::with_entries(span, grid)?;
    let expected = |word| {
        span.error(
            word,
            Cause::Expected("a removed candidate: digit, row and column"),
        )
    };
    let removed = removed
        .split_whitespace()
        .map(|word| removed_candidate(word.as_bytes()).ok_or_else(|| expected(word)))
        .collect::<Result<Vec<_>, _>>()?;
    if record.grid().clue_count() == 0 {
        make_clues(&mut record, &removed);
    }
    record.mark_all_except(&removed);
    Ok(record)
}

/// With no givens, the placed digits and the removed candidates are all that defines the puzzle.
fn make_clues(record: &mut Record, removed: &[(Cell, Digit)]) {
    let state = record.state();
    *record.grid_mut() = state.clone();
    record.set_entries(state.values());
    let allowed = |cell| {
        let removed_here = removed.iter().filter(|&&(place, _)| place == cell);
        let digits: DigitSet = removed_here.map(|&(_, digit)| digit).collect();
        state
            .get(cell)
            .is_none()
            .then(|| state.allowed(cell) - digits)
    };
    record.restrict(&Shape::CLASSIC.cells().map(allowed).collect::<Vec<_>>());
}
