//! Arrays, in JSON or pasted from code: rows of cells, one flat list, rows as strings, or lists of
//! those.

use ninefold_core::grid::Shape;

use super::tokens::{OPENING_BRACKETS, QUOTES, Token, tokens};
use crate::cause::Cause;
use crate::read::cells::compare::completes;
use crate::read::cells::recognise::looks_like_puzzle;
use crate::read::cells::size::{SMALLEST_SIDE, WIDEST_ROW, most_common};
use crate::read::cells::split::cells_of;
use crate::read::cells::symbol::{CellSymbol, fits_4x4, is_plain_cell};
use crate::read::cells::{assemble, one_line};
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
    if let Some(cells) = flat_cells(list) {
        let is_grid = cells.len() > Shape::MAX_SIDE || fits_4x4(&cells);
        return if is_grid {
            vec![one_line::from_cells(span, list, &cells)]
        } else {
            Vec::new()
        };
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
    if are_mostly_rows && !are_4x4_puzzles {
        return vec![from_rows(span, list, &first_parts, &rows)];
    }

    // Among several puzzles in strings, even a short string of cells is a damaged one.
    let has_puzzle_string = first_parts
        .iter()
        .any(|part| !is_list(part) && looks_like_puzzle(bare(part)));
    let is_list_of_puzzles = has_puzzle_string && list.starts_with('[') && first_parts.len() > 2;
    let is_puzzle = |string: &str| {
        looks_like_puzzle(string) || (is_list_of_puzzles && string.chars().all(is_plain_cell))
    };
    let mut items = Vec::new();
    for part in lists_and_strings(list) {
        if is_list(part) {
            items.extend(read(span, part));
        } else if is_puzzle(bare(part)) {
            items.push(one_line::from_text(span, bare(part)));
        }
    }
    drop_solution(&mut items);
    items
}

/// Whether the list is flat and no longer than a row, as a loop over a grid prints it.
pub(super) fn is_row(list: &str) -> bool {
    flat_cells(list).is_some_and(|cells| cells.len() <= Shape::MAX_SIDE) && !list.contains(':')
}

/// Of a pair in which one solves the other, keeps the puzzle.
pub(super) fn drop_solution(items: &mut Vec<ReadResult>) {
    match &items[..] {
        [Ok(first), Ok(second)] if completes(second.grid(), first.grid()) => items.truncate(1),
        [Ok(first), Ok(second)] if completes(first.grid(), second.grid()) => drop(items.remove(0)),
        _ => {}
    }
}

/// The elements between the outer brackets. A list keeps its brackets, and a string its quotes.
fn elements(list: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut start) = (0_usize, 0);
    tokens(list).skip(1).filter_map(move |(token, range)| {
        if depth == 0 {
            start = range.start;
        }
        match token {
            Token::Open => depth += 1,
            Token::Close => depth = depth.checked_sub(1)?,
            Token::Atom => {}
        }
        (depth == 0).then(|| &list[start..range.end])
    })
}

/// The elements, less the words and empty brackets of `vec![…]` and `new int[] {…}`.
fn lists_and_strings(list: &str) -> impl Iterator<Item = &str> {
    elements(list).filter(|&part| (is_list(part) || part.starts_with(QUOTES)) && part != "[]")
}

fn is_list(element: &str) -> bool {
    element.starts_with(OPENING_BRACKETS)
}

/// An element without its quotes, or the point that NumPy prints after a whole number.
fn bare(element: &str) -> &str {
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
    if element.len() > MAX_ROW_LENGTH {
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
    let mut cells = Vec::new();
    for (part, row) in parts.iter().zip(rows) {
        match row {
            Some(row) if row.len() == side => cells.extend(row),
            Some(row) => {
                return Err(span.error(
                    part,
                    Cause::RowWidth {
                        found: row.len(),
                        needed: side,
                    },
                ));
            }
            None => return Err(span.error(part, Cause::NotARow { side })),
        }
    }
    if rows.len() != side {
        let place = parts.get(side).copied().unwrap_or(end_of(list));
        return Err(span.error(
            place,
            Cause::ArrayNotSquare {
                rows: rows.len(),
                side,
            },
        ));
    }
    assemble::from_cells(span, &cells, None)
}
