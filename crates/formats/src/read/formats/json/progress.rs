//! The keys beside a puzzle that hold its restrictions and the player's progress.

use ninefold_core::grid::{DigitSet, Shape};

use super::members::{JsonMembers, elements, is_string, unquoted};
use super::rules::unknown_key;
use crate::cause::Cause;
use crate::error::ReadError;
use crate::read::cells::attempt::Attempt;
use crate::read::cells::candidates;
use crate::read::cells::variant::is_unset;
use crate::read::context::{ReadResult, Span};
use crate::record::Record;
use crate::text::words::is_one_of;

/// The keys that hold the grid with the player's entries filled in.
pub(super) const STATE_KEYS: [&str; 2] = ["state", "current"];

#[rustfmt::skip]
const NOT_PUZZLES: [&str; 13] = [
    "entries", "marks", "candidates", "allowed", "steps", "step", "notes", "pencilmarks", "moves",
    "undo", "redo", "placements", "eliminations",
];

/// Whether the value of this key is never a puzzle, though it may look like one.
pub(super) fn is_progress_key(key: &str) -> bool {
    is_one_of(key, &STATE_KEYS) || is_one_of(key, &NOT_PUZZLES)
}

/// Adds what the members say to the record. `state` is the grid under one of the [`STATE_KEYS`].
pub(super) fn add(
    span: Span,
    record: &mut Record,
    members: &JsonMembers,
    state: Option<ReadResult>,
) -> Result<(), ReadError> {
    let shape = record.grid().shape();
    if let Some(text) = members.get("allowed") {
        let expected = || span.error(text, Cause::Expected("one list of digits for each cell"));
        record.restrict(&digit_sets(
            span,
            &groups(text, shape).ok_or_else(expected)?,
            shape,
        )?);
    }
    let entries = members
        .get("entries")
        .map(|text| entries(span, text, record));
    let entries = entries.transpose()?.flatten();
    if let Some(entries) = &entries {
        record.set_entries(entries);
    } else if let Some(state) = state
        .transpose()?
        .filter(|state| state.grid().shape() == shape)
    {
        record.set_entries(state.grid().values());
    }
    let marks = members.get("marks").or(members.get("candidates"));
    let marks = marks.and_then(|text| groups(text, shape));
    if let Some(marks) = &marks {
        record.set_marks(&digit_sets(span, marks, shape)?);
    }
    // Other programs use these keys for other things, so another form is no error.
    let unread = members.0.iter().filter(|&&(key, text)| {
        let is_unread = |name: &str, is_read: bool| key.eq_ignore_ascii_case(name) && !is_read;
        (is_unread("entries", entries.is_some()) || is_unread("marks", marks.is_some()))
            && !is_unset(unquoted(text))
    });
    record.add_warnings(&mut unread.map(|(key, _)| unknown_key(span, key)).collect());
    Ok(())
}

/// The values of a list of numbers, of rows of them, or of a string in the puzzle's symbols, if it
/// has one for each cell.
fn entries(span: Span, text: &str, record: &Record) -> Result<Option<Vec<u8>>, ReadError> {
    let shape = record.grid().shape();
    if is_string(text) {
        let cells = Attempt::from_text(unquoted(text), record.grid(), record.symbols());
        let is_whole = cells.first_stray().is_none() && cells.values().len() == shape.cell_count();
        return Ok(is_whole.then(|| cells.values().to_vec()));
    }
    let entry = |text: &str| {
        let value = if text == "null" {
            Some(0)
        } else {
            text.parse().ok()
        };
        value
            .filter(|&value| usize::from(value) <= shape.side())
            .ok_or_else(|| span.error(text, Cause::Expected("a digit or 0 in \"entries\"")))
    };
    if let Some(cells) = one_for_each_cell(text, shape) {
        return cells
            .into_iter()
            .map(entry)
            .collect::<Result<_, _>>()
            .map(Some);
    }
    let rows = Vec::from_iter(elements(text).into_iter().map(elements));
    let is_square = rows.len() == shape.side() && rows.iter().all(|row| row.len() == shape.side());
    let values = rows.into_iter().flatten().map(|text| entry(text).ok());
    Ok(values.collect::<Option<_>>().filter(|_| is_square))
}

fn one_for_each_cell(text: &str, shape: Shape) -> Option<Vec<&str>> {
    Some(elements(text)).filter(|elements| elements.len() == shape.cell_count())
}

/// The elements of an array that has a string of digits or `null` for each cell.
fn groups(text: &str, shape: Shape) -> Option<Vec<&str>> {
    one_for_each_cell(text, shape).filter(|groups| {
        groups
            .iter()
            .all(|&group| group == "null" || is_string(group))
    })
}

fn digit_sets(
    span: Span,
    groups: &[&str],
    shape: Shape,
) -> Result<Vec<Option<DigitSet>>, ReadError> {
    let digits = |&group: &&str| match group {
        "null" => Ok(None),
        _ => candidates::group(span, unquoted(group), shape).map(Some),
    };
    groups.iter().map(digits).collect()
}
