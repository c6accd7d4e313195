//! The numbers or letters that name rows and columns.

use crate::read::cells::symbol::CellSymbol;
use crate::text::words::{is_number, is_one_of};

/// What may stand before the number of a row or column. R's data frames call their columns `V1`,
/// `V2`.
const PREFIXES: [&str; 7] = ["", "r", "row", "c", "col", "column", "v"];

/// The values of letters, which follow the digits.
const A: u32 = 10;
const H: u32 = A + 7;
const J: u32 = A + 9;

/// The number in a label such as `r1`, `col 2` or `3.`. Any other word stays as it is.
pub(super) fn bare_label(word: &str) -> &str {
    let label = word.strip_suffix('.').unwrap_or(word);
    let (prefix, number) =
        label.split_at(label.bytes().take_while(u8::is_ascii_alphabetic).count());
    let number = if prefix.is_empty() {
        number
    } else {
        number.trim_start_matches([' ', '_'])
    };
    if is_one_of(prefix, &PREFIXES) && is_number(number) {
        number
    } else {
        word
    }
}

/// Whether the labels count up from 0, 1 or `A`, or down from 9. A lettered grid may skip `I`.
pub(super) fn is_sequence<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let value = |label| match CellSymbol::of(bare_label(label)) {
        CellSymbol::Zero => Some(0),
        symbol => symbol.digit_value(),
    };
    let Some(values) = labels.map(value).collect::<Option<Vec<u32>>>() else {
        return false;
    };
    let is_next = |earlier: u32, later: u32| later.checked_sub(earlier) == Some(1);
    let mut pairs = values.windows(2);
    match values[..] {
        [0 | 1, _, ..] => pairs.all(|pair| is_next(pair[0], pair[1])),
        [A, _, ..] => pairs.all(|pair| is_next(pair[0], pair[1]) || pair == [H, J]),
        [9, _, ..] => pairs.all(|pair| is_next(pair[1], pair[0])),
        _ => false,
    }
}
