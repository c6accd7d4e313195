//! Candidates: the 729-character form, and the cells of pencil-mark and .sdx grids.

use ninefold_core::grid::{Digit, DigitSet, Shape};

use super::cells::{self, Symbol};
use super::passage::{Passage, characters};
use super::{Context, Found, Item, line};
use crate::input::Lines;
use crate::{Alphabet, InputFormat, ReadError};

/// Nine places for each cell of a 9x9 grid.
pub(super) const PLACES: usize = 729;

/// The first digit that is not in its own place.
fn misplaced<'a>(places: &[&'a str]) -> Option<&'a str> {
    let is_in_place = |place: &str, own| {
        Symbol::of(place).is_plain_blank() || Symbol::of(place) == Symbol::Number(own)
    };
    places
        .iter()
        .zip((1..=9).cycle())
        .find(|&(place, own)| !is_in_place(place, own))
        .map(|(&place, _)| place)
}

/// Reads 729 places. A cell with one candidate is a given, and removed candidates are clues.
pub(super) fn from_places(passage: Passage, places: &[&str]) -> Item {
    if let Some(place) = misplaced(places) {
        return Err(passage.error(
            place,
            format!("'{place}' is not in its own place among 729 candidates"),
        ));
    }
    let digit = |place: &&str| {
        Digit::new(
            Symbol::of(place)
                .digit_value()
                .filter(|&value| value <= 9)? as u8,
        )
    };
    let cell = |places: &[&str]| match places.iter().filter_map(digit).collect::<DigitSet>() {
        digits if digits.len() == 1 => digits
            .iter()
            .next()
            .map_or(Content::Unmarked, Content::Given),
        digits => Content::Candidates(digits),
    };
    let contents: Vec<Content> = places.chunks(9).map(cell).collect();
    let cells: Vec<&str> = places.iter().step_by(9).copied().collect();
    assemble(
        passage,
        &cells,
        cells::shape(passage, cells[0], 9, None)?,
        &contents,
        true,
    )
}

/// Reads 729 places wrapped into nine lines, given the 81 cells of the first.
pub(super) fn wrapped(lines: &mut Lines, context: Context, first: &[&str]) -> Option<Found> {
    let filled = first
        .iter()
        .filter(|place| !Symbol::of(place).is_plain_blank())
        .count();
    if first.len() != 81
        || filled < 9
        || misplaced(first).is_some()
        || !context.options.allows(InputFormat::Pencil)
    {
        return None;
    }
    // More than nine digits in their own places clash, so they are no puzzle and waiting does no harm.
    let peek = |index| {
        if filled > 9 {
            lines.peek(index)
        } else {
            lines.peek_if_sent(index)
        }
    };
    let rows = (0..9).map(peek).collect::<Option<Vec<_>>>()?;
    let places: Vec<&str> = rows
        .iter()
        .flat_map(|row| line::cells_of(&row.text))
        .collect();
    (places.len() == PLACES && misplaced(&places).is_none())
        .then(|| Found::one(9, from_places(Passage::new(&rows, context), &places)))
}

/// What one cell of a pencil-mark grid holds.
#[derive(Clone, Copy)]
enum Content {
    Given(Digit),
    Entry(Digit),
    Candidates(DigitSet),
    Unmarked,
}

/// The digit of `u5`, which is a player's entry.
pub(super) fn entry_of(word: &str) -> Option<&str> {
    word.strip_prefix(['u', 'U'])
        .filter(|rest| rest.len() == 1 && Symbol::of(rest).digit_value().is_some())
}

fn is_sdx(passage: Passage, words: &[&str]) -> bool {
    let options = passage.context.options;
    let is_named_sdx = options
        .file_name
        .as_ref()
        .is_some_and(|name| name.to_ascii_lowercase().ends_with(".sdx"));
    match options.from {
        Some(InputFormat::Sdx) => true,
        None if is_named_sdx => true,
        _ => words.iter().any(|word| entry_of(word).is_some()),
    }
}

/// Whether the words of a grid are groups of candidates, where `12` is not twelve.
pub(super) fn are_groups(passage: Passage, words: &[&str]) -> bool {
    let is_group =
        |word: &&str| word.len() > 1 && !word.ends_with(".0") && !Symbol::of(word).is_plain_blank();
    let has_blank = words
        .iter()
        .any(|&word| word != "?" && Symbol::of(word).is_plain_blank());
    let is_asked_for =
        passage.context.options.from == Some(InputFormat::Pencil) || is_sdx(passage, words);
    let may_be_decimal = words.len() > 81
        && words
            .iter()
            .all(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
    words.iter().any(is_group) && !may_be_decimal && (is_asked_for || !has_blank)
}

/// Reads a grid of groups. In an .sdx game they are the player's marks; elsewhere they are clues.
pub(super) fn from_groups(passage: Passage, words: &[&str], own: Option<Shape>) -> Item {
    let shape = cells::shape(passage, words[0], words.len().isqrt(), own)?;
    let contents = words
        .iter()
        .map(|word| content(passage, word, shape))
        .collect::<Result<Vec<_>, _>>()?;
    assemble(passage, words, shape, &contents, !is_sdx(passage, words))
}

fn content(passage: Passage, word: &str, shape: Shape) -> Result<Content, ReadError> {
    if word != "?" && Symbol::of(word).is_plain_blank() {
        return Ok(Content::Unmarked);
    }
    let digits = group(passage, entry_of(word).unwrap_or(word), shape)?;
    match digits.iter().next() {
        None if word != "?" => {
            Err(passage.error(word, "a cell with no digit in a pencil-mark grid"))
        }
        Some(digit) if entry_of(word).is_some() => Ok(Content::Entry(digit)),
        Some(digit) if digits.len() == 1 && !word.ends_with('?') => Ok(Content::Given(digit)),
        _ => Ok(Content::Candidates(digits)),
    }
}

/// The digits of a group, in any order. The signs and letters that forums add to show a pattern are skipped.
pub(super) fn group(passage: Passage, word: &str, shape: Shape) -> Result<DigitSet, ReadError> {
    let side = shape.side();
    let mut digits = DigitSet::EMPTY;
    for symbol in characters(word) {
        let value = match Symbol::of(symbol) {
            Symbol::Blank | Symbol::Unknown => continue,
            Symbol::Letter(_) if side <= 9 => continue,
            symbol => symbol.digit_value().filter(|&value| value as usize <= side),
        };
        match value.and_then(|value| Digit::new(value as u8)) {
            Some(digit) if !digits.contains(digit) => digits.insert(digit),
            _ => {
                return Err(passage.error(
                    word,
                    format!("{word:.30} is out of range for {side}x{side}"),
                ));
            }
        }
    }
    Ok(digits)
}

fn assemble(
    passage: Passage,
    cells: &[&str],
    shape: Shape,
    contents: &[Content],
    are_clues: bool,
) -> Item {
    let (mut givens, mut entries, mut marks) = (Vec::new(), Vec::new(), Vec::new());
    for &content in contents {
        givens.push(if let Content::Given(digit) = content {
            digit.get()
        } else {
            0
        });
        entries.push(if let Content::Entry(digit) = content {
            digit.get()
        } else {
            0
        });
        marks.push(if let Content::Candidates(digits) = content {
            Some(digits)
        } else {
            None
        });
    }
    let mut record = cells::placed(passage, cells, shape, &givens, Alphabet::Digits)?;
    if are_clues {
        record.restrict(&marks);
    }
    record.set_entries(&entries);
    record.set_marks(&marks);
    Ok(record)
}
