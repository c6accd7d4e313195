//! Arrays, in JSON or pasted from code: rows of cells, one flat list, rows as strings, or lists of those.

use super::cells::{self, Symbol};
use super::collection::looks_like_cells;
use super::document::{Token, tokens};
use super::passage::{Passage, end_of};
use super::{Item, completes, line, sixteen};
use ninefold_core::grid::Shape;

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

fn is_list(element: &str) -> bool {
    element.starts_with(['[', '{', '('])
}

/// An element without its quotes, or the point that NumPy prints after a whole number.
fn bare(element: &str) -> &str {
    match element.strip_prefix(['"', '\'']) {
        Some(string) => string.strip_suffix(&element[..1]).unwrap_or(string),
        None => element
            .strip_suffix('.')
            .filter(|number| !number.is_empty())
            .unwrap_or(element),
    }
}

fn is_cell(element: &str) -> bool {
    !is_list(element) && (bare(element).len() <= 3 || Symbol::of(bare(element)) == Symbol::Blank)
}

/// The cells of a list that mostly holds cells. A list of thousands gives only its start.
fn flat_cells(list: &str) -> Option<Vec<&str>> {
    let elements: Vec<&str> = elements(list).take(2000).collect();
    let cells = elements.iter().filter(|element| is_cell(element)).count();
    (cells > 0 && cells * 4 >= elements.len() * 3).then(|| elements.into_iter().map(bare).collect())
}

/// Whether the list is flat and no longer than a row.
pub(super) fn is_row(list: &str) -> bool {
    flat_cells(list).is_some_and(|cells| cells.len() <= Shape::MAX_SIDE) && !list.contains(':')
}

/// The cells of an element that may be a row: a flat list, or a string.
fn row_cells(element: &str) -> Option<Vec<&str>> {
    let cells = match element {
        _ if element.len() > 2000 => return None,
        list if is_list(list) => flat_cells(list)?,
        string if string.starts_with(['"', '\'']) => line::cells_of(bare(string)),
        _ => return None,
    };
    let known = cells
        .iter()
        .filter(|cell| {
            matches!(
                Symbol::of(cell),
                Symbol::Blank | Symbol::Zero | Symbol::Number(_)
            )
        })
        .count();
    let is_cells =
        known * 2 >= cells.len() || !element.contains(|symbol: char| symbol.is_lowercase());
    ((3..=line::WIDEST_ROW).contains(&cells.len()) && is_cells).then_some(cells)
}

/// The puzzles in a list. A list of anything else gives nothing.
pub(super) fn read(passage: Passage, list: &str) -> Vec<Item> {
    if let Some(cells) = flat_cells(list) {
        let is_grid = cells.len() > Shape::MAX_SIDE
            || cells.len() == 16 && sixteen::large_symbols(&cells) == 0;
        return is_grid
            .then(|| line::from_cells(passage, list, &cells))
            .into_iter()
            .collect();
    }
    // The words of `vec![…]` and `new int[] {…}` are no elements.
    let parts = || {
        elements(list).filter(|part| part.starts_with(['[', '{', '(', '"', '\'']) && *part != "[]")
    };
    let first_parts: Vec<&str> = parts().take(2 * Shape::MAX_SIDE).collect();
    let rows: Vec<Option<Vec<&str>>> = first_parts.iter().map(|part| row_cells(part)).collect();
    let is_small_puzzle =
        |cells: &Vec<&str>| cells.len() == 16 && sixteen::large_symbols(cells) == 0;
    let are_puzzles =
        passage.context.options.side() != Some(16) && rows.iter().flatten().all(is_small_puzzle);
    let row_count = rows
        .iter()
        .flatten()
        .filter(|cells| cells.len() >= 4)
        .count();
    if row_count >= 3 && row_count * 2 > rows.len() && !are_puzzles {
        return vec![grid(passage, list, &first_parts, &rows)];
    }
    let has_strings = first_parts
        .iter()
        .any(|part| !is_list(part) && looks_like_cells(bare(part)));
    let is_all_strings = has_strings && list.starts_with('[') && first_parts.len() > 2;
    let mut items: Vec<Item> = Vec::new();
    for part in parts() {
        if is_list(part) {
            items.extend(read(passage, part));
        } else if looks_like_cells(bare(part))
            || is_all_strings && bare(part).chars().all(cells::is_plain_cell)
        {
            items.push(line::from_text(passage, bare(part)));
        }
    }
    drop_solution(&mut items);
    items
}

/// Of a pair in which one solves the other, keeps the puzzle.
pub(super) fn drop_solution(items: &mut Vec<Item>) {
    match &items[..] {
        [Ok(first), Ok(second)] if completes(second.grid(), first.grid()) => items.truncate(1),
        [Ok(first), Ok(second)] if completes(first.grid(), second.grid()) => drop(items.remove(0)),
        _ => {}
    }
}

fn grid(passage: Passage, list: &str, parts: &[&str], rows: &[Option<Vec<&str>>]) -> Item {
    let side = super::rows::most_common(rows.iter().flatten().map(Vec::len)).unwrap_or(0);
    let mut cells = Vec::new();
    for (part, row) in parts.iter().zip(rows) {
        match row {
            Some(row) if row.len() == side => cells.extend(row),
            Some(row) => {
                return Err(
                    passage.error(part, format!("row has {} cells, {side} needed", row.len()))
                );
            }
            None => return Err(passage.error(part, format!("expected a row of {side} cells"))),
        }
    }
    if rows.len() != side {
        let cause = format!("the array has {} rows of {side} cells", rows.len());
        return Err(passage.error(parts.get(side).unwrap_or(&end_of(list)), cause));
    }
    cells::record(passage, &cells, None)
}
