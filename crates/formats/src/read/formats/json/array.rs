//! Arrays, in JSON or pasted from code: rows of cells, one flat list, rows as strings, or lists of
//! those.

use ninefold_core::grid::Shape;

use super::rules;
use super::tokens::{OPENING_BRACKETS, QUOTES, elements, members};
use crate::cause::Cause;
use crate::error::ReadError;
use crate::read::cells::compare::completes;
use crate::read::cells::recognise::looks_like_puzzle;
use crate::read::cells::size::{SMALLEST_SIDE, WIDEST_ROW, most_common};
use crate::read::cells::split::cells_of;
use crate::read::cells::symbol::{CellSymbol, fits_4x4, is_plain_cell};
use crate::read::cells::{assemble, one_line, variant};
use crate::read::context::{ReadResult, Span};
use crate::text::words::end_of;

/// The elements of a flat list that are looked at, which is more than any puzzle has.
const MAX_FLAT_ELEMENTS: usize = 2000;

/// The bytes of the longest row, with room for one indented cell a line.
const MAX_ROW_LENGTH: usize = 2000;

/// The bytes of the longest cell that is not a word for a blank, such as `5.0`.
const MAX_CELL_LENGTH: usize = 3;

/// The share of a damaged flat list that is still cells.
const CELL_PERCENT: usize = 75;

/// A damaged 4x4 grid still has so many rows, and a damaged row so many cells.
const DAMAGED_SIDE: usize = SMALLEST_SIDE - 1;

/// The puzzles in a list. A list of anything else gives nothing.
pub(super) fn read(span: Span, list: &str) -> Vec<ReadResult> {
    as_grid(span, list).unwrap_or_else(|| {
        let parts = ListParts::of(list);
        let mut items = elements(list)
            .flat_map(|part| parts.read(span, part))
            .collect();
        drop_solution(&mut items);
        under_keys(span, list, items).unwrap_or_else(|error| vec![Err(error)])
    })
}

/// The items, unless they are in a Python dictionary whose keys ask for other rules.
fn under_keys(
    span: Span,
    list: &str,
    mut items: Vec<ReadResult>,
) -> Result<Vec<ReadResult>, ReadError> {
    let kept = variant::kept(span.context, items.iter().flatten());
    if list.starts_with('{')
        && let Some(record) = items.iter_mut().flatten().next()
    {
        let keys = members(list).map(|(key, value)| (key, bare(value)));
        let named = keys.filter(|(key, _)| !is_list(key));
        record.add_warnings(&mut rules::check(span, named, &kept)?);
    }
    Ok(items)
}

/// What the list gives as a whole, if it holds cells or rows.
pub(super) fn as_grid(span: Span, list: &str) -> Option<Vec<ReadResult>> {
    if let Some(cells) = flat_cells(list) {
        let is_grid = cells.len() > Shape::MAX_SIDE || fits_4x4(&cells);
        return Some(Vec::from_iter(
            is_grid.then(|| one_line::from_cells(span, list, &cells)),
        ));
    }
    let first_parts: Vec<&str> = lists_and_strings(list).take(2 * Shape::MAX_SIDE).collect();
    let rows: Vec<Option<Vec<&str>>> = first_parts.iter().map(|part| row_cells(part)).collect();
    let row_count = rows
        .iter()
        .flatten()
        .filter(|cells| cells.len() >= SMALLEST_SIDE)
        .count();
    let are_mostly_rows = row_count >= DAMAGED_SIDE && row_count * 2 > rows.len();
    let are_4x4_puzzles =
        span.context.side() != Some(16) && rows.iter().flatten().all(|cells| fits_4x4(cells));
    (are_mostly_rows && !are_4x4_puzzles).then(|| vec![from_rows(span, list, &first_parts, &rows)])
}

/// How to read the elements of a list that is no grid itself.
pub(super) struct ListParts {
    /// Among several puzzles in strings, even a short string of cells is a damaged one.
    are_puzzles: bool,
}

impl ListParts {
    pub(super) fn of(list: &str) -> Self {
        let first_parts = || lists_and_strings(list).take(2 * Shape::MAX_SIDE);
        let is_puzzle_string = |part: &str| !is_list(part) && looks_like_puzzle(bare(part));
        let are_puzzles = list.starts_with('[')
            && first_parts().nth(2).is_some()
            && first_parts().any(is_puzzle_string);
        Self { are_puzzles }
    }

    pub(super) fn read(&self, span: Span, part: &str) -> Vec<ReadResult> {
        if is_list(part) {
            return read(span, part);
        }
        if !part.starts_with(QUOTES) {
            return Vec::new();
        }
        let string = bare(part);
        if looks_like_puzzle(string) || (self.are_puzzles && string.chars().all(is_plain_cell)) {
            vec![one_line::from_text(span, string)]
        } else {
            Vec::from_iter(span.read_code(string))
        }
    }
}

/// Whether the list is flat and no longer than a row, as a loop over a grid prints it.
pub(super) fn is_row(list: &str) -> bool {
    !list.contains(':') && flat_cells(list).is_some_and(|cells| cells.len() <= Shape::MAX_SIDE)
}

/// Of a pair in which one solves the other, keeps the puzzle.
pub(super) fn drop_solution(items: &mut Vec<ReadResult>) {
    match &items[..] {
        [Ok(first), Ok(second)] if completes(second.grid(), first.grid()) => items.truncate(1),
        [Ok(first), Ok(second)] if completes(first.grid(), second.grid()) => drop(items.remove(0)),
        _ => {}
    }
}

/// The elements, less the words and empty brackets of `vec![…]` and `new int[] {…}`.
fn lists_and_strings(list: &str) -> impl Iterator<Item = &str> {
    elements(list).filter(|&part| (is_list(part) || part.starts_with(QUOTES)) && part != "[]")
}

fn is_list(element: &str) -> bool {
    element.starts_with(OPENING_BRACKETS)
}

/// An element without its quotes, or the point that NumPy prints after a whole number.
pub(super) fn bare(element: &str) -> &str {
    match element.strip_prefix(QUOTES) {
        Some(string) => string.strip_suffix(&element[..1]).unwrap_or(string),
        None => element
            .strip_suffix('.')
            .filter(|number| !number.is_empty())
            .unwrap_or(element),
    }
}

fn is_cell(element: &str) -> bool {
    !is_list(element)
        && (bare(element).len() <= MAX_CELL_LENGTH
            || CellSymbol::of(bare(element)) == CellSymbol::Blank)
}

/// The cells of a list that mostly holds cells.
fn flat_cells(list: &str) -> Option<Vec<&str>> {
    let elements: Vec<&str> = elements(list).take(MAX_FLAT_ELEMENTS).collect();
    let cells = elements.iter().filter(|element| is_cell(element)).count();
    (cells > 0 && cells * 100 >= elements.len() * CELL_PERCENT)
        .then(|| elements.into_iter().map(bare).collect())
}

/// The cells of a list or a string, if it may be a row.
fn row_cells(element: &str) -> Option<Vec<&str>> {
    let is_object = element.starts_with('{') && element.contains(':');
    if element.len() > MAX_ROW_LENGTH || is_object {
        return None;
    }
    let cells = if is_list(element) {
        flat_cells(element)?
    } else {
        cells_of(bare(element))
    };
    let is_digit_or_blank = |cell: &&&str| {
        matches!(
            CellSymbol::of(cell),
            CellSymbol::Blank | CellSymbol::Zero | CellSymbol::Number(_)
        )
    };
    // Such as a level's name. Capitals are a grid's letters.
    let is_word = element.contains(char::is_lowercase)
        && cells.iter().filter(is_digit_or_blank).count() * 2 < cells.len();
    ((DAMAGED_SIDE..=WIDEST_ROW).contains(&cells.len()) && !is_word).then_some(cells)
}

fn from_rows(span: Span, list: &str, parts: &[&str], rows: &[Option<Vec<&str>>]) -> ReadResult {
    let side = most_common(rows.iter().flatten().map(Vec::len)).unwrap_or(0);
    if let Some(index) = rows.iter().position(Option::is_none) {
        return Err(span.error(parts[index], Cause::NotARow { side }));
    }
    let rows: Vec<_> = parts
        .iter()
        .copied()
        .zip(rows.iter().flatten().cloned())
        .collect();
    assemble::from_rows(span, end_of(list), &rows)
}
