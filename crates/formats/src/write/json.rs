use ninefold_core::grid::{Cell, Digit, DigitSet, Shape};

use super::group;
use super::line::push_cells;
use crate::{Alphabet, Record};

/// Appends one object. No value in it needs escaping.
pub(super) fn write(out: &mut Vec<u8>, record: &Record, alphabet: Alphabet) {
    let grid = record.grid();
    let shape = grid.shape();
    out.extend_from_slice(br#"{"puzzle":""#);
    push_cells(out, grid.values(), alphabet);
    out.extend_from_slice(br#"","status":"ok""#);
    if shape != Shape::CLASSIC {
        out.extend_from_slice(format!(r#","box":"{shape}""#).as_bytes());
    }
    let mut push_list = |key: &str, element: &dyn Fn(Cell) -> String| {
        let elements: Vec<String> = shape.cells().map(element).collect();
        out.extend_from_slice(format!(r#","{key}":[{}]"#, elements.join(",")).as_bytes());
    };
    let set = |digits: Option<DigitSet>| {
        digits.map_or("null".to_owned(), |digits| format!("\"{}\"", group(digits)))
    };
    if grid.is_restricted() {
        let is_narrowed = |cell| grid.get(cell).is_none() && grid.allowed(cell) != shape.digits();
        push_list("allowed", &|cell| {
            set(is_narrowed(cell).then(|| grid.allowed(cell)))
        });
    }
    if let Some(progress) = record.progress() {
        if progress.entries().next().is_some() {
            push_list("entries", &|cell| {
                progress.entry(cell).map_or(0, Digit::get).to_string()
            });
        }
        if progress.marks().next().is_some() {
            push_list("marks", &|cell| set(progress.marks_in(cell)));
        }
    }
    out.extend_from_slice(b"}\n");
}
