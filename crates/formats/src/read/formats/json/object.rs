//! Finds the puzzles in JSON objects, and in arrays that hold objects.

use ninefold_core::grid::Shape;
use serde_json::value::RawValue;

use super::members::{JsonMembers, elements, is_string, unquoted};
use super::tokens::tokens;
use super::{array, cell_list, fpuzzles, mask, progress, rules};
use crate::cause::Cause;
use crate::error::ReadError;
use crate::read::cells::compare::extends;
use crate::read::cells::names::{is_solution_name, marks_givens, puzzle_rank};
use crate::read::cells::recognise::looks_like_puzzle;
use crate::read::cells::rules::WrittenRules;
use crate::read::cells::{one_line, variant};
use crate::read::context::{ReadResult, Span};

/// The elements without a puzzle that one array reports, since each may be as short as `{}`.
pub(super) const MAX_STRAYS: usize = 1000;

/// The puzzles in a value whose brackets are balanced and not too deep.
pub(super) fn read(span: Span, text: &str) -> Vec<ReadResult> {
    // Splitting an object into its members checks its syntax too.
    let members = JsonMembers::of_whole(text);
    if members.is_none()
        && let Err(error) = check_syntax(span, text)
    {
        return vec![Err(error)];
    }
    if !has_object(text) {
        return or_cell_list(span, text, array::read(span, text));
    }
    let items = match members {
        Some(members) => in_object(span, &members).unwrap_or_else(|error| vec![Err(error)]),
        None => puzzles_in(span, text),
    };
    let items = or_cell_list(span, text, items);
    if items.is_empty() {
        vec![Err(span.error(text, Cause::NoPuzzleInJson))]
    } else {
        items
    }
}

/// Lists of cells are tried last, since a list of puzzles may have keys such as `number` too.
fn or_cell_list(span: Span, text: &str, items: Vec<ReadResult>) -> Vec<ReadResult> {
    if items.is_empty() {
        cell_list::read(span, text)
    } else {
        items
    }
}

/// A value with objects must be valid JSON. Arrays may be in any language.
pub(super) fn check_syntax(span: Span, text: &str) -> Result<(), ReadError> {
    match serde_json::from_str::<&RawValue>(text) {
        Err(error) if has_object(text) => Err(syntax_error(span, text, &error)),
        _ => Ok(()),
    }
}

/// serde_json counts from the start of the value, so its place gives way to the place in the file.
fn syntax_error(span: Span, text: &str, error: &serde_json::Error) -> ReadError {
    let line = text
        .split('\n')
        .nth(error.line().saturating_sub(1))
        .unwrap_or(text);
    let place = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
    let own_place = format!(" at line {} column {}", error.line(), error.column());
    let detail = error.to_string().replace(&own_place, "");
    span.error(
        place,
        Cause::Syntax {
            language: "JSON",
            detail,
        },
    )
}

/// Whether the text has a key in double quotes, as JSON does and the arrays of C do not.
pub(super) fn has_object(text: &str) -> bool {
    tokens(text).any(|(_, range)| {
        is_string(&text[range.start..]) && text[range.end..].trim_start().starts_with(':')
    })
}

/// The puzzles in a valid JSON value, at any depth.
pub(super) fn puzzles_in(span: Span, text: &str) -> Vec<ReadResult> {
    match text.as_bytes() {
        [b'{', ..] => {
            in_object(span, &JsonMembers::of(text)).unwrap_or_else(|error| vec![Err(error)])
        }
        [b'[', ..] if has_object(text) => in_list(span, text),
        [b'[', ..] => array::read(span, text),
        _ if looks_like_puzzle(unquoted(text)) => vec![one_line::from_text(span, unquoted(text))],
        _ => Vec::new(),
    }
}

/// If some elements are puzzles, the others are damaged ones.
fn in_list(span: Span, text: &str) -> Vec<ReadResult> {
    let (mut items, mut strays) = (Vec::new(), 0);
    for element in elements(text) {
        let found = puzzles_in(span, element);
        if found.is_empty() && strays < MAX_STRAYS {
            strays += 1;
            items.push(Err(span.error(element, Cause::NoPuzzleInJson)));
        }
        items.extend(found);
    }
    if items.len() == strays {
        Vec::new()
    } else {
        items
    }
}

/// An error is about the object as a whole.
fn in_object(span: Span, members: &JsonMembers) -> Result<Vec<ReadResult>, ReadError> {
    if let Some(item) = fpuzzles::read(span, members) {
        return Ok(vec![item]);
    }
    let is_written = |&(key, value): &(&str, &str)| rules::is_written(key, value);
    let mut others = JsonMembers(members.0.clone());
    let written = others
        .0
        .iter()
        .position(is_written)
        .map(|index| others.0.remove(index));
    let written = written
        .map(|(_, text)| WrittenRules::parse(span, unquoted(text)))
        .transpose()?;
    let items = with_boxes(span, members.get("box"))
        .and_then(|span| in_members(span, &others, written.as_ref()));
    let kept = variant::kept(span.context, items.iter().flatten().flatten());
    let is_refused = |item: &ReadResult| {
        item.as_ref()
            .is_err_and(|error| error.kind().is_about_rules())
    };
    let mut warnings = match &items {
        // The puzzle's own fault says more than the name of its variant would.
        Ok(items) if !items.is_empty() && items.iter().all(is_refused) => Vec::new(),
        _ => rules::check(span, others.0.iter().copied(), &kept)?,
    };
    let mut items = items?;
    if let Some(record) = items.iter_mut().flatten().next() {
        record.add_warnings(&mut warnings);
    }
    Ok(items)
}

/// Takes the boxes that the value of the key `box` states.
pub(super) fn with_boxes<'a>(span: Span<'a>, value: Option<&str>) -> Result<Span<'a>, ReadError> {
    let boxes = value.filter(|text| is_string(text)).map(|text| {
        unquoted(text)
            .parse::<Shape>()
            .map_err(|error| span.error(text, error))
    });
    Ok(span.with_boxes(boxes.transpose()?))
}

/// The puzzles in some members, under the rules that stand beside them. Signs of others are not checked.
pub(super) fn in_members(
    span: Span,
    members: &JsonMembers,
    rules: Option<&WrittenRules>,
) -> Result<Vec<ReadResult>, ReadError> {
    let span = rules.map_or(span, |rules| rules.for_cells(span));
    let found = members
        .0
        .iter()
        .filter(|(key, _)| !is_solution_name(key) && !progress::is_progress_key(key))
        .filter(|(key, text)| !mask::is_mask(key, text))
        .map(|(key, text)| {
            // A grid under a key such as `fixed` is surely the givens.
            let rank = puzzle_rank(key).or_else(|| marks_givens(key)?.then_some(0));
            let items = match rank {
                Some(_) => or_cell_list(span, text, puzzles_in(span, text)),
                None => puzzles_in(span.without_codes(), text),
            };
            MemberGrids { rank, items }
        });
    let mut items = choose_puzzles(found.collect());
    array::drop_solution(&mut items);
    if let ([], Some(text)) = (
        &items[..],
        members.get("puzzle").filter(|text| is_string(text)),
    ) {
        // The string is too damaged to look like a puzzle, and reading it says how.
        items.push(one_line::from_text(span, unquoted(text)));
    }
    if let Some(rules) = rules {
        items = items
            .into_iter()
            .map(|item| rules.apply(span, item?))
            .collect();
    }
    if let [Ok(record)] = &mut items[..] {
        let state = progress::STATE_KEYS
            .iter()
            .find_map(|key| puzzles_in(span, members.get(key)?).pop());
        mask::apply(span, record, members)?;
        progress::add(span, record, members, state)?;
    }
    Ok(items)
}

/// The grids that one member of an object holds, and the rank of its key.
struct MemberGrids {
    rank: Option<usize>,
    items: Vec<ReadResult>,
}

/// Chooses among the grids that an object's members hold.
///
/// The single grid with the best key is the puzzle. Another single grid beside it is some state of
/// the same puzzle, unless it has an equally good key and other givens, as `puzzle2` has beside
/// `puzzle1`.
fn choose_puzzles(members: Vec<MemberGrids>) -> Vec<ReadResult> {
    let is_single = |&index: &usize| members[index].items.len() == 1;
    let ranked = (0..members.len())
        .filter(is_single)
        .filter(|&index| members[index].rank.is_some());
    let best = ranked.min_by_key(|&index| members[index].rank);
    let is_state_of =
        |other: &MemberGrids, puzzle: &MemberGrids| match (&other.items[0], &puzzle.items[0]) {
            _ if other.rank != puzzle.rank => true,
            (Ok(other), Ok(puzzle)) => extends(other.grid(), puzzle.grid()),
            _ => false,
        };
    let is_state = |index| {
        is_single(&index)
            && best
                .is_some_and(|best| best != index && is_state_of(&members[index], &members[best]))
    };
    let are_states: Vec<bool> = (0..members.len()).map(is_state).collect();
    let puzzles = members
        .into_iter()
        .zip(are_states)
        .filter(|&(_, is_state)| !is_state);
    puzzles.flat_map(|(member, _)| member.items).collect()
}
