//! A puzzle as a list of its cells: objects such as `{"row": 1, "col": 3, "value": 2}`, triples such
//! as `[1, 3, 2]`, or members such as `"1,3": 2`.

use ninefold_core::grid::Shape;

use super::array::bare;
use super::tokens::{elements, members};
use crate::read::cells::listed::{self, ListedCell};
use crate::read::context::{ReadResult, Span};
use crate::text::words::{is_number, is_one_of, without_point};

/// More cells than any grid has.
const MAX_CELLS: usize = Shape::MAX_SIDE * Shape::MAX_SIDE + 1;

/// The puzzles in a list of cells, or in a list of such lists.
pub(super) fn read(span: Span, text: &str) -> Vec<ReadResult> {
    let puzzle = |text| listed::read(span, text, &cells(text)?);
    match puzzle(text) {
        Some(item) => vec![item],
        None if text.starts_with('[') => elements(text).filter_map(puzzle).collect(),
        None => Vec::new(),
    }
}

fn cells(text: &str) -> Option<Vec<ListedCell<'_>>> {
    if text.starts_with('{') {
        let cell = |(key, value)| {
            let mut cell = from_object(value).unwrap_or_else(|| ListedCell::of(bare(value)));
            cell.place_by_name(key).then_some(cell)
        };
        return members(text).take(MAX_CELLS).map(cell).collect();
    }
    let mut cells = Vec::new();
    for element in elements(text).take(MAX_CELLS) {
        match from_object(element).or_else(|| from_triple(element)) {
            Some(cell) => cells.push(cell),
            None if element.starts_with('[') => {
                for inner in elements(element).take(MAX_CELLS) {
                    cells.push(from_object(inner)?);
                }
            }
            None => return None,
        }
    }
    // More cells than a grid has, or a cell twice in a nested list, belong to several puzzles.
    let is_nested = cells.len() > elements(text).count();
    (!is_nested || !listed::repeats_a_place(&cells)).then_some(cells)
}

fn from_triple(text: &str) -> Option<ListedCell<'_>> {
    let numbers: Vec<&str> = elements(text).take(4).map(without_point).collect();
    let [row, column, value] = numbers[..] else {
        return None;
    };
    let mut cell = ListedCell::of(value);
    cell.set("row", row);
    cell.set("column", column);
    numbers.into_iter().all(is_number).then_some(cell)
}

fn from_object(text: &str) -> Option<ListedCell<'_>> {
    text.strip_prefix('{')?;
    let mut cell = ListedCell::of(&text[..0]);
    for (key, value) in members(text) {
        if is_one_of(key, &["position", "pos", "cell"]) && value.starts_with('{') {
            members(value).for_each(|(key, value)| cell.set(key, bare(value)));
        } else {
            cell.set(key, bare(value));
        }
    }
    Some(cell)
}
