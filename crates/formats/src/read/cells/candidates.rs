//! Candidates: the 729-character form, and the cells of pencil-mark and .sdx grids.

use ninefold_core::grid::{Cell, Digit, DigitSet, Shape};

use super::assemble;
use super::size::{CLASSIC_CELLS, choose_shape};
use super::symbol::{CellSymbol, entry_of, is_plain_blank};
use crate::cause::Cause;
use crate::error::ReadError;
use crate::native::Symbols;
use crate::read::context::{CandidateRole, ReadResult, Span};
use crate::text::words::{characters, has_point};

/// What one cell of a pencil-mark grid holds.
#[derive(Clone, Copy)]
enum PencilCell {
    Given(Digit),
    Entry(Digit),
    Candidates(DigitSet),
    Unmarked,
}

/// The first digit that is not in its own place, where each cell has nine places.
pub(crate) fn misplaced<'a>(places: &[&'a str]) -> Option<&'a str> {
    let is_misplaced =
        |place, own| !is_plain_blank(place) && CellSymbol::of(place) != CellSymbol::Number(own);
    let mut with_own_digits = places.iter().copied().zip((1..=9).cycle());
    with_own_digits.find_map(|(place, own)| is_misplaced(place, own).then_some(place))
}

/// Reads 729 places. A cell with one candidate is a given, and removed candidates are clues.
pub(crate) fn from_places(span: Span, places: &[&str]) -> ReadResult {
    if let Some(place) = misplaced(places) {
        return Err(span.error(place, Cause::MisplacedCandidate(place.to_owned())));
    }
    let content = |places: &[&str]| {
        let filled = places
            .iter()
            .zip(1..)
            .filter(|(place, _)| !is_plain_blank(place));
        let digits: DigitSet = filled.filter_map(|(_, own)| Digit::new(own)).collect();
        match digits.iter().next() {
            Some(digit) if digits.len() == 1 => PencilCell::Given(digit),
            _ => PencilCell::Candidates(digits),
        }
    };
    let contents: Vec<PencilCell> = places.chunks(9).map(content).collect();
    let cells: Vec<&str> = places.iter().step_by(9).copied().collect();
    let shape = choose_shape(span, cells[0], 9, None)?;
    to_record(span, &cells, shape, &contents, CandidateRole::Clues)
}

/// What the groups of a grid are known to be. Only a saved game has entries.
fn known_role(span: Span, words: &[&str]) -> Option<CandidateRole> {
    let has_entry = words.iter().any(|word| entry_of(word).is_some());
    has_entry
        .then_some(CandidateRole::Marks)
        .or(span.context.candidates)
}

/// A blank. In a pencil-mark grid `?` is not one, but a cell with no candidate left.
fn is_unmarked(word: &str) -> bool {
    word != "?" && is_plain_blank(word)
}

/// Whether the words of a grid are groups of candidates, where `12` is not twelve.
pub(crate) fn are_groups(span: Span, words: &[&str]) -> bool {
    let is_group = |word: &&str| word.len() > 1 && !has_point(word) && !is_plain_blank(word);
    let is_digits = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let may_be_decimal = words.len() > CLASSIC_CELLS && words.iter().all(is_digits);
    let has_blank = words.iter().any(|word| is_unmarked(word));
    words.iter().any(is_group)
        && !may_be_decimal
        && (!has_blank || known_role(span, words).is_some())
}

/// Reads a grid of groups. In an .sdx game they are the player's marks; elsewhere they are clues.
pub(crate) fn from_groups(span: Span, words: &[&str], boxes: Option<Shape>) -> ReadResult {
    let shape = choose_shape(span, words[0], words.len().isqrt(), boxes)?;
    let contents: Vec<PencilCell> = words
        .iter()
        .map(|word| content(span, word, shape))
        .collect::<Result<_, _>>()?;
    let role = known_role(span, words).unwrap_or(CandidateRole::Clues);
    to_record(span, words, shape, &contents, role)
}

fn content(span: Span, word: &str, shape: Shape) -> Result<PencilCell, ReadError> {
    if is_unmarked(word) {
        return Ok(PencilCell::Unmarked);
    }
    let digits = group(span, entry_of(word).unwrap_or(word), shape)?;
    match digits.iter().next() {
        None if word != "?" => Err(span.error(word, Cause::NoCandidate)),
        Some(digit) if entry_of(word).is_some() => Ok(PencilCell::Entry(digit)),
        // `5?` is a last candidate.
        Some(digit) if digits.len() == 1 && !word.ends_with('?') => Ok(PencilCell::Given(digit)),
        _ => Ok(PencilCell::Candidates(digits)),
    }
}

/// The digits of a group, in any order. The signs and letters that forums add to show a pattern are
/// skipped.
pub(crate) fn group(span: Span, word: &str, shape: Shape) -> Result<DigitSet, ReadError> {
    let side = shape.side();
    let mut digits = DigitSet::EMPTY;
    for symbol in characters(word) {
        let value = match CellSymbol::of(symbol) {
            CellSymbol::Blank | CellSymbol::Unknown => continue,
            CellSymbol::Letter(_) if side <= 9 => continue,
            symbol => symbol.digit_value().filter(|&value| value as usize <= side),
        };
        match value.and_then(|value| Digit::new(value as u8)) {
            Some(digit) if !digits.contains(digit) => digits.insert(digit),
            _ => {
                return Err(span.error(
                    word,
                    Cause::OutOfRange {
                        number: word.to_owned(),
                        side,
                    },
                ));
            }
        }
    }
    Ok(digits)
}

fn to_record(
    span: Span,
    cells: &[&str],
    shape: Shape,
    contents: &[PencilCell],
    role: CandidateRole,
) -> ReadResult {
    let count = contents.len();
    let (mut givens, mut entries, mut marks) = (vec![0; count], vec![0; count], vec![None; count]);
    for (index, &content) in contents.iter().enumerate() {
        match content {
            PencilCell::Given(digit) => givens[index] = digit.get(),
            PencilCell::Entry(digit) => entries[index] = digit.get(),
            PencilCell::Candidates(digits) => marks[index] = Some(digits),
            PencilCell::Unmarked => {}
        }
    }
    let mut record = assemble::from_values(span, cells, shape, &givens, Symbols::Digits)?;
    if role == CandidateRole::Clues {
        record.restrict(&marks);
    }
    record.set_entries(&entries);
    record.set_marks(&marks);
    Ok(record)
}

/// A removed candidate as HoDoKu writes it: `421` is the digit 4 in row 2, column 1.
pub(crate) fn removed_candidate(word: &[u8]) -> Option<(Cell, Digit)> {
    let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word else {
        return None;
    };
    Some((
        Cell::new((row - b'1').into(), (column - b'1').into()),
        Digit::new(digit - b'0')?,
    ))
}

/// The candidates of a 9x9 cell from a number whose lowest bit is the digit 1.
pub(crate) fn digits_of_mask(mask: u16) -> DigitSet {
    (1..=9)
        .filter(|value| (mask >> (value - 1)) & 1 == 1)
        .filter_map(Digit::new)
        .collect()
}
