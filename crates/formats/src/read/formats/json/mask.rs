//! A mask beside a saved board, which tells its givens from the player's entries.

use ninefold_core::grid::Shape;

use super::members::{JsonMembers, is_string, unquoted};
use super::rules::unknown_key;
use super::tokens::{Token, tokens};
use crate::cause::Cause;
use crate::error::ReadError;
use crate::read::cells::names::{marks_givens, puzzle_rank};
use crate::read::cells::size::side_of;
use crate::read::context::Span;
use crate::record::Record;
use crate::text::words::characters;

/// The flags of a value that holds only booleans, or only 0 and 1, however they are nested.
fn flags(value: &str) -> Option<Vec<bool>> {
    let flag = |word: &str| match word {
        "true" | "1" => Some(true),
        "false" | "0" => Some(false),
        _ => None,
    };
    let most = Shape::MAX_SIDE * Shape::MAX_SIDE + 1;
    let atoms = tokens(value).filter(|(token, _)| *token == Token::Atom);
    let words = atoms.flat_map(|(_, range)| match &value[range] {
        string if is_string(string) => characters(unquoted(string)).take(most).collect(),
        word => vec![word],
    });
    words.take(most).map(flag).collect()
}

/// Whether the value has a digit for each cell of some grid, and mostly blanks.
fn is_like_puzzle(value: &str) -> bool {
    let blanks = value
        .bytes()
        .filter(|byte| matches!(byte, b'0' | b'.'))
        .count();
    let digits = value
        .bytes()
        .filter(|byte| matches!(byte, b'1'..=b'9'))
        .count();
    digits > 0 && blanks > digits && side_of(blanks + digits).is_some()
}

/// Whether the member is a mask. Under a key such as `givens` or `fixed` it may be the puzzle
/// instead, but that has no more ones than rows.
pub(super) fn is_mask(key: &str, value: &str) -> bool {
    let is_no_puzzle = || puzzle_rank(key).is_none() && !is_like_puzzle(value);
    marks_givens(key).is_some()
        && (flags(value).is_some_and(|flags| has_many(&flags))
            || is_no_puzzle()
            || names_cells(value))
}

/// Whether more flags are set than a grid has rows.
fn has_many(flags: &[bool]) -> bool {
    flags.iter().filter(|&&is_set| is_set).count() > flags.len().isqrt()
}

/// Whether the value is a list of rows and columns, or of indices too large for digits.
fn names_cells(value: &str) -> bool {
    let are_indices = |indices: Vec<usize>| {
        indices
            .iter()
            .filter(|&&index| index > Shape::MAX_SIDE)
            .count()
            * 2
            > indices.len()
    };
    serde_json::from_str::<Vec<[usize; 2]>>(value).is_ok()
        || serde_json::from_str(value).is_ok_and(are_indices)
}

/// The flags of a list of cells, each of which is an index or a row and a column, counted from 0.
fn listed_cells(value: &str, side: usize) -> Option<Vec<bool>> {
    let pairs = || {
        let pairs: Vec<[usize; 2]> = serde_json::from_str(value).ok()?;
        let index =
            |[row, column]: [usize; 2]| (row < side && column < side).then(|| row * side + column);
        pairs.into_iter().map(index).collect()
    };
    let indices: Vec<usize> = serde_json::from_str(value).ok().or_else(pairs)?;
    let mut flags = vec![false; side * side];
    for index in indices {
        *flags.get_mut(index)? = true;
    }
    Some(flags)
}

/// Turns the digits that a mask does not call givens into entries.
pub(super) fn apply(
    span: Span,
    record: &mut Record,
    members: &JsonMembers,
) -> Result<(), ReadError> {
    let (board, shape) = (record.grid().clone(), record.grid().shape());
    let whole_flags = |value: &str| flags(value).filter(|flags| flags.len() == shape.cell_count());
    let mut masks = members.0.iter().filter(|(key, value)| {
        let is_long = value.len() >= shape.cell_count();
        is_mask(key, value) && (value.starts_with('[') || (is_string(value) && is_long))
    });
    let Some(&(key, value)) = masks.find(|(_, value)| *value != "[]") else {
        // A mask under another name may mean anything.
        let is_unknown = |value: &str| whole_flags(value).is_some_and(|flags| has_many(&flags));
        let unknown = members
            .0
            .iter()
            .filter(|&&(key, value)| puzzle_rank(key).is_none() && is_unknown(value));
        record.add_warnings(&mut unknown.map(|(key, _)| unknown_key(span, key)).collect());
        return Ok(());
    };
    let Some(flags) = whole_flags(value).or_else(|| listed_cells(value, shape.side())) else {
        record.add_warnings(&mut vec![unknown_key(span, key)]);
        return Ok(());
    };
    let set_is_given = marks_givens(key) == Some(true);
    for (cell, is_set) in shape.cells().zip(flags) {
        if is_set != set_is_given {
            record.grid_mut().set(cell, None);
        } else if board.get(cell).is_none() {
            return Err(span.error(value, Cause::BlankGiven(cell.to_string())));
        }
    }
    record.set_entries(board.values());
    Ok(())
}
