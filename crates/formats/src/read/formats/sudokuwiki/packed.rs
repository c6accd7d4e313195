//! SudokuWiki's packed strings, which have two characters for each cell.
//!
//! | Form | Base | A cell's number |
//! |---|---|---|
//! | 162 characters | 32 | The bits of its candidates, shifted left by one. The low bit marks a given |
//! | `S9B`, then 162 | 36 | 1 to 9 for a given, 10 to 18 for an entry, or 18 and its candidates' bits |

use ninefold_core::grid::Shape;

use crate::cause::Cause;
use crate::error::ReadError;
use crate::native::Symbols;
use crate::read::cells::assemble;
use crate::read::cells::candidates::digits_of_mask;
use crate::read::cells::size::{CLASSIC_CELLS, choose_shape};
use crate::read::context::{ReadResult, Span};

pub(super) const FORMAT: &str = "a SudokuWiki link";
pub(super) const LENGTH: usize = 2 * CLASSIC_CELLS;
const ALL_CANDIDATES: u16 = 0x1ff;

/// A cell's given, entry and bits of candidates, each of which may be 0.
type PackedCell = (u8, u8, u16);

pub(super) fn version_a(pair: &str) -> Option<PackedCell> {
    let number = u16::from_str_radix(pair, 32).ok()?;
    let (bits, is_given) = (number >> 1, number & 1 == 1);
    let digit = bits
        .is_power_of_two()
        .then(|| bits.trailing_zeros() as u8 + 1);
    match digit {
        Some(digit) if is_given => Some((digit, 0, 0)),
        Some(digit) => Some((0, digit, 0)),
        None => (!is_given).then_some((0, 0, bits)),
    }
}

pub(super) fn version_b(pair: &str) -> Option<PackedCell> {
    match u16::from_str_radix(pair, 36).ok()? {
        given @ 0..=9 => Some((given as u8, 0, 0)),
        entry @ 10..=18 => Some((0, entry as u8 - 9, 0)),
        number => (number - 18 <= ALL_CANDIDATES).then_some((0, 0, number - 18)),
    }
}

/// The two characters of each cell, in a text of the right length.
pub(super) fn pairs(text: &str) -> Vec<&str> {
    (0..CLASSIC_CELLS)
        .map(|index| &text[2 * index..][..2])
        .collect()
}

pub(super) fn record(span: Span, text: &str, unpack: fn(&str) -> Option<PackedCell>) -> ReadResult {
    let cells = unpack_all(span, text, unpack)?;
    // With no givens, the candidates are all that defines the puzzle.
    let are_clues = cells.iter().all(|&(given, ..)| given == 0);
    position(span, text, &cells, are_clues)
}

/// A killer needs no givens, so its candidates are the player's. Untouched cells have them all.
pub(super) fn killer_position(span: Span, text: &str) -> ReadResult {
    let mut cells = unpack_all(span, text, version_a)?;
    for (_, _, bits) in cells.iter_mut().filter(|cell| cell.2 == ALL_CANDIDATES) {
        *bits = 0;
    }
    position(span, text, &cells, false)
}

fn unpack_all(
    span: Span,
    text: &str,
    unpack: fn(&str) -> Option<PackedCell>,
) -> Result<Vec<PackedCell>, ReadError> {
    let cell =
        |pair| unpack(pair).ok_or_else(|| span.error(pair, Cause::meaningless(pair, FORMAT)));
    pairs(text).into_iter().map(cell).collect()
}

fn position(span: Span, text: &str, cells: &[PackedCell], are_all_clues: bool) -> ReadResult {
    let givens: Vec<u8> = cells.iter().map(|cell| cell.0).collect();
    let entries: Vec<u8> = cells.iter().map(|cell| cell.1).collect();
    let marks = Vec::from_iter(
        cells
            .iter()
            .map(|cell| (cell.2 != 0).then(|| digits_of_mask(cell.2))),
    );
    let shape = choose_shape(span, text, 9, Some(Shape::CLASSIC))?;
    let values = if are_all_clues { &entries } else { &givens };
    let mut record = assemble::from_values(span, &pairs(text), shape, values, Symbols::Digits)?;
    if are_all_clues {
        record.restrict(&marks);
    }
    record.set_entries(&entries);
    record.set_marks(&marks);
    Ok(record)
}
