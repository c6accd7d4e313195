//! JSON objects, and arrays that hold them. Values stay slices of the text, so that errors have a place.

use std::fmt;

use ninefold_core::grid::{DigitSet, Shape};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::collection::{is_solution_name, looks_like_cells, puzzle_rank};
use super::document::tokens;
use super::passage::Passage;
use super::{Context, Item, array, candidates, extends, line, variant};
use crate::{ReadError, ReadOptions, Record};

/// The elements without a puzzle that one array reports, since each may be as short as `{}`.
const MAX_STRAYS: usize = 1000;

/// The puzzles in a value whose brackets are balanced and not too deep.
pub(super) fn read(passage: Passage, text: &str) -> Vec<Item> {
    if !has_object(text) {
        return array::read(passage, text);
    }
    if let Err(error) = serde_json::from_str::<&RawValue>(text) {
        let line = text
            .split('\n')
            .nth(error.line().saturating_sub(1))
            .unwrap_or(text);
        let place = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        return vec![Err(passage.error(place, format!("bad JSON: {cause}")))];
    }
    let items = value(passage, text);
    if items.is_empty() {
        vec![Err(no_puzzle(passage, text))]
    } else {
        items
    }
}

fn no_puzzle(passage: Passage, text: &str) -> ReadError {
    passage.error(
        text,
        "no puzzle in this JSON value; expected a key such as \"puzzle\"",
    )
}

/// Whether the text has a key in double quotes, as JSON does and the arrays of C do not.
fn has_object(text: &str) -> bool {
    tokens(text).any(|(_, range)| {
        text[range.start..].starts_with('"') && text[range.end..].trim_start().starts_with(':')
    })
}

fn value(passage: Passage, text: &str) -> Vec<Item> {
    match text.as_bytes() {
        [b'{', ..] => serde_json::from_str(text)
            .map_or_else(|_| Vec::new(), |Members(members)| object(passage, &members)),
        [b'[', ..] if has_object(text) => list(passage, text),
        [b'[', ..] => array::read(passage, text),
        _ if looks_like_cells(unquoted(text)) => vec![line::from_text(passage, unquoted(text))],
        _ => Vec::new(),
    }
}

fn unquoted(text: &str) -> &str {
    text.trim_matches('"')
}

fn elements(text: &str) -> Vec<&str> {
    serde_json::from_str::<Vec<&RawValue>>(text)
        .unwrap_or_default()
        .into_iter()
        .map(RawValue::get)
        .collect()
}

/// If some elements are puzzles, the others are damaged ones.
fn list(passage: Passage, text: &str) -> Vec<Item> {
    let (mut items, mut strays) = (Vec::new(), 0);
    for element in elements(text) {
        let found = value(passage, element);
        if found.is_empty() && strays < MAX_STRAYS {
            strays += 1;
            items.push(Err(no_puzzle(passage, element)));
        }
        items.extend(found);
    }
    if items.len() == strays {
        Vec::new()
    } else {
        items
    }
}

fn object(passage: Passage, members: &[(String, &str)]) -> Vec<Item> {
    if let Some((name, text, rule)) = members
        .iter()
        .find_map(|(name, text)| Some((name, text, variant::in_field(name, text)?)))
    {
        return vec![Err(
            passage.error(text, variant::refusal(&format!("\"{name:.30}\""), rule))
        )];
    }
    let member = |wanted: &str| {
        members
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
            .map(|member| member.1)
    };
    let own_boxes = match member("box").map(|text| (text, unquoted(text).parse::<Shape>())) {
        Some((text, Err(error))) if text.starts_with('"') => {
            return vec![Err(passage.error(text, error.to_string()))];
        }
        boxes => boxes.and_then(|(_, shape)| shape.ok()),
    };
    let options = ReadOptions {
        boxes: passage.context.options.boxes.or(own_boxes),
        ..passage.context.options.clone()
    };
    let passage = passage.with(Context {
        options: &options,
        ..passage.context
    });

    let found = members
        .iter()
        .filter(|(name, _)| !is_solution_name(name) && !is_progress_name(name))
        .map(|(name, text)| (puzzle_rank(name), value(passage, text)));
    let mut items = puzzles_among(found.collect());
    array::drop_solution(&mut items);
    match (&mut items[..], member("puzzle")) {
        ([], Some(text)) if text.starts_with('"') => vec![line::from_text(passage, unquoted(text))],
        ([Ok(record)], _) => {
            add_progress(passage, record, &member).map_or_else(|error| vec![Err(error)], |()| items)
        }
        _ => items,
    }
}

/// Chooses among what an object's members hold, given the rank of each one's name.
///
/// The single grid with the best name is the puzzle. Another single grid beside it is some state of the same
/// puzzle, unless it has an equally good name and other givens, as `puzzle2` has beside `puzzle1`.
fn puzzles_among(found: Vec<(Option<usize>, Vec<Item>)>) -> Vec<Item> {
    let singles = found
        .iter()
        .enumerate()
        .filter(|(_, (_, items))| items.len() == 1);
    let best = singles
        .filter_map(|(index, (rank, items))| Some(((*rank)?, index, &items[0])))
        .min_by_key(|best| best.0);
    let best = best.map(|(rank, index, item)| {
        (
            rank,
            index,
            item.as_ref().ok().map(|record| record.grid().clone()),
        )
    });
    let is_puzzle =
        |(index, (rank, items)): &(usize, (Option<usize>, Vec<Item>))| match (&best, &items[..]) {
            (Some((best_rank, best_index, puzzle)), [item]) if index != best_index => {
                let is_state = item
                    .as_ref()
                    .ok()
                    .zip(puzzle.as_ref())
                    .is_some_and(|(other, puzzle)| extends(other.grid(), puzzle));
                *rank == Some(*best_rank) && !is_state
            }
            _ => true,
        };
    found
        .into_iter()
        .enumerate()
        .filter(is_puzzle)
        .flat_map(|(_, (_, items))| items)
        .collect()
}

fn is_progress_name(name: &str) -> bool {
    [
        "entries",
        "state",
        "current",
        "marks",
        "candidates",
        "allowed",
        "steps",
    ]
    .contains(&name.to_ascii_lowercase().as_str())
}

fn add_progress<'a>(
    passage: Passage,
    record: &mut Record,
    member: &dyn Fn(&str) -> Option<&'a str>,
) -> Result<(), ReadError> {
    let shape = record.grid().shape();
    if let Some(text) = member("allowed") {
        let allowed = digit_sets(passage, text, shape)?;
        record.restrict(
            &allowed
                .ok_or_else(|| passage.error(text, "expected one list of digits for each cell"))?,
        );
    }
    let entries = member("entries")
        .map(elements)
        .filter(|entries| entries.len() == shape.cell_count());
    let state = ["state", "current"]
        .into_iter()
        .find_map(|name| value(passage, member(name)?).pop());
    if let Some(entries) = entries {
        let entry = |text: &str| {
            text.parse()
                .ok()
                .filter(|&value| usize::from(value) <= shape.side())
        };
        let values = entries
            .iter()
            .map(|text| entry(text).ok_or_else(|| passage.error(text, "expected a digit, or 0")));
        record.set_entries(&values.collect::<Result<Vec<u8>, _>>()?);
    } else if let Some(state) = state
        .transpose()?
        .filter(|state| state.grid().shape() == shape)
    {
        record.set_entries(state.grid().values());
    }
    if let Some(text) = member("marks").or(member("candidates"))
        && let Some(marks) = digit_sets(passage, text, shape)?
    {
        record.set_marks(&marks);
    }
    Ok(())
}

/// One set for each cell, from a list of strings of digits. `null` stands for no set.
fn digit_sets(
    passage: Passage,
    text: &str,
    shape: Shape,
) -> Result<Option<Vec<Option<DigitSet>>>, ReadError> {
    let groups = elements(text);
    if groups.len() != shape.cell_count()
        || !groups
            .iter()
            .all(|group| *group == "null" || group.starts_with('"'))
    {
        return Ok(None);
    }
    let set = |group: &&str| {
        (*group != "null")
            .then(|| candidates::group(passage, unquoted(group), shape))
            .transpose()
    };
    groups.iter().map(set).collect::<Result<_, _>>().map(Some)
}

/// An object's members in their order, repeated keys included.
struct Members<'a>(Vec<(String, &'a str)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = map.next_entry::<String, &RawValue>()? {
            self.0.push((name, value.get()));
        }
        Ok(self)
    }
}
