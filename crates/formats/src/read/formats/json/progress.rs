//! The keys beside a puzzle that hold its restrictions and the player's progress.

use ninefold_core::grid::{DigitSet, Shape};

use super::members::{JsonMembers, elements, is_string, unquoted};
use crate::cause::Cause;
use crate::error::ReadError;
use crate::read::cells::candidates;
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
    if let Some(entries) = members
        .get("entries")
        .and_then(|text| one_for_each_cell(text, shape))
    {
        let entry = |text: &str| {
            let value = text
                .parse()
                .ok()
                .filter(|&value| usize::from(value) <= shape.side());
            value.ok_or_else(|| span.error(text, Cause::Expected("a digit, or 0")))
        };
        record.set_entries(
            &entries
                .into_iter()
                .map(entry)
                .collect::<Result<Vec<u8>, _>>()?,
        );
    } else if let Some(state) = state
        .transpose()?
        .filter(|state| state.grid().shape() == shape)
    {
        record.set_entries(state.grid().values());
    }
    let marks = members.get("marks").or(members.get("candidates"));
    if let Some(marks) = marks.and_then(|text| groups(text, shape)) {
        record.set_marks(&digit_sets(span, &marks, shape)?);
    }
    Ok(())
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
