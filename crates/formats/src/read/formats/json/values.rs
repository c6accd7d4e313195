//! The outermost values in a text, which may have prose or code around them.

use super::tokens::{Closing, Nesting, OPENING_BRACKETS, tokens};
use super::{array, object};
use crate::cause::Cause;
use crate::error::ReadError;
use crate::read::context::{ReadResult, Span};
use crate::text::Line;

/// The bytes after a bracket in which its first element is looked for.
const LOOKAHEAD: usize = 1000;

/// The start of the first value from this byte on, and what becomes of its bracket.
pub(super) fn next(text: &str, from: usize) -> Option<(usize, Closing)> {
    let mut brackets = text[from..]
        .match_indices(OPENING_BRACKETS)
        .map(|(offset, _)| from + offset);
    let start = brackets.find(|&start| opens_data(text, start))?;
    Some((start, Nesting::default().follow(&text[start..])))
}

/// The puzzles in a whole value. A single row is left to the readers of rows.
pub(super) fn read(span: Span, value: &str) -> Vec<ReadResult> {
    if array::is_row(value) {
        Vec::new()
    } else {
        object::read(span, value)
    }
}

pub(super) fn too_deep(line: &Line, offset: usize) -> ReadError {
    line.error_at(offset, Cause::TooDeep("brackets"))
}

/// Whether the bracket at `start` may open data, and is not part of prose, a program or a damaged
/// puzzle.
fn opens_data(text: &str, start: usize) -> bool {
    let (before, inside) = (&text[..start], text[start + 1..].trim_start());
    let follows_cell = before.ends_with(|symbol: char| symbol.is_ascii_digit() || symbol == '.');
    let is_escape_sequence = before.ends_with(|symbol: char| symbol.is_control() && symbol != '\t');
    if follows_cell || is_escape_sequence {
        return false;
    }
    let rest_of_line = &inside[..inside.floor_char_boundary(LOOKAHEAD)];
    let ends_line = tokens(rest_of_line).next().is_none();
    let first_token = tokens(rest_of_line)
        .next()
        .map_or(inside, |(_, range)| &inside[range.start..]);
    let is_tuple = || before.trim_end().ends_with('=') || inside.starts_with('(');
    ends_line || (starts_like_data(first_token) && (!text[start..].starts_with('(') || is_tuple()))
}

pub(super) fn starts_like_data(text: &str) -> bool {
    // MiniZinc begins a row with `|`, and writes `_` or `<>` for a blank.
    let text = text.trim_start().trim_start_matches(['|', ' ']);
    text.starts_with(|symbol: char| symbol.is_ascii_digit() || "[{(\"'.-".contains(symbol))
        || ["null", "None", "nan", "vec![", "_,", "_ ", "<>"]
            .iter()
            .any(|word| text.starts_with(word))
}
