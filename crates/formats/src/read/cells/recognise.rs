//! Tells text that is meant as a puzzle, even a damaged one, from words, hashes and comments.

use super::size::{CLASSIC_CELLS, WIDEST_ROW, side_of};
use super::split::{FEWEST_CELLS, cells_of, fields};
use super::symbol::{CellSymbol, fits_4x4, is_plain_cell};
use super::variant_line::VariantLine;
use crate::text::words::{characters, is_number};

/// The share of digits and blanks that a damaged puzzle still has: 69 of 81. A hex hash has about
/// 63%.
const PLAIN_PERCENT: usize = 85;

/// The share of digits, blanks and letters in a damaged puzzle that uses letters.
const LETTERED_PERCENT: usize = 95;

/// The letters in the other case that a puzzle may have, as slips. Base64 and names have more.
const MAX_IN_OTHER_CASE: usize = 2;

/// The length of SHA-512 in hex. A longer run of letters and digits is a large puzzle.
const LONGEST_HASH: usize = 128;

/// A run with no digit is a damaged 9x9 puzzle in `A`-`I` if it is longer than this,
const LETTER_PUZZLE_LENGTH: usize = 70;
/// and has more blanks than this.
const LETTER_PUZZLE_BLANKS: usize = 20;

/// Dots alone are a damaged empty grid if they are this near to 81, and otherwise a dotted line.
const EMPTY_GRID_SLIP: usize = 3;

/// The bytes of a field that are enough to judge it.
const SAMPLE_LENGTH: usize = 4000;

/// Spreadsheets write a number with an exponent from about twelve digits on.
const SMALLEST_ROUNDED_POWER: u8 = 12;

/// The digits of the longest id in `#12 puzzle`.
const MAX_ID_DIGITS: usize = 8;

/// Whether a field of a line is a whole puzzle with nothing between its cells, and too long for a
/// row.
pub(crate) fn is_long_run(field: &str) -> bool {
    field.len() > WIDEST_ROW && is_run_of_cells(field)
}

/// Whether a CSV field or a JSON string is meant as a puzzle. Its cells may be separated.
pub(crate) fn looks_like_puzzle(field: &str) -> bool {
    if is_rounded(field) || VariantLine::find(field).is_some() {
        return true;
    }
    if field.len() < FEWEST_CELLS {
        return false;
    }
    let cells = cells_of(&field[..field.floor_char_boundary(SAMPLE_LENGTH)]);
    (cells.len() > WIDEST_ROW || fits_4x4(&cells)) && is_run_of_cells(&cells.concat())
}

fn is_run_of_cells(text: &str) -> bool {
    let count = |test: fn(char) -> bool| text.chars().filter(|&symbol| test(symbol)).count();
    let length = text.chars().count();
    let is_grid_length = side_of(length).is_some();
    let digits = count(|symbol| symbol.is_ascii_digit());
    let letters = count(|symbol| symbol.is_ascii_alphabetic() && !is_plain_cell(symbol));
    if digits + letters == 0 {
        let is_dots = text.bytes().all(|byte| byte == b'.');
        return is_dots && (is_grid_length || length.abs_diff(CLASSIC_CELLS) <= EMPTY_GRID_SLIP);
    }
    if digits > 0 && is_grid_length && length > WIDEST_ROW && own_blank_in(text).is_some() {
        return true;
    }
    // A `+` marks an entry.
    let plain = count(|symbol| is_plain_cell(symbol) || symbol == '+');
    let strokes = count(|symbol| matches!(symbol, '-' | '_' | '*' | '+'));
    // Such as `------Easy------`.
    let is_titled_rule = strokes + letters == length && !is_grid_length;
    if plain * 100 >= length * PLAIN_PERCENT && !is_titled_rule {
        return true;
    }
    let in_other_case = count(|symbol| symbol.is_ascii_lowercase())
        .min(count(|symbol| symbol.is_ascii_uppercase()));
    let is_lettered =
        in_other_case <= MAX_IN_OTHER_CASE && (plain + letters) * 100 >= length * LETTERED_PERCENT;
    let is_whole_grid = is_grid_length && letters_fit_side(text, length.isqrt());
    let is_damaged_9x9 =
        digits == 0 && length > LETTER_PUZZLE_LENGTH && plain > LETTER_PUZZLE_BLANKS;
    is_lettered && (is_whole_grid || length > LONGEST_HASH || is_damaged_9x9)
}

/// The one character of the text that is no digit, if it is none of the usual blanks.
fn own_blank_in(text: &str) -> Option<char> {
    let mut marks = text.chars().filter(|symbol| !matches!(symbol, '1'..='9'));
    let mark = marks.next().filter(|&mark| !is_plain_cell(mark))?;
    marks.all(|other| other == mark).then_some(mark)
}

/// Whether every letter could be a symbol of a grid with this side.
fn letters_fit_side(text: &str, side: usize) -> bool {
    let before_letters = if text.contains(|symbol| matches!(symbol, '1'..='9')) {
        9
    } else {
        0
    };
    characters(text)
        .map(CellSymbol::of)
        .all(|symbol| match symbol {
            CellSymbol::Letter(letter) => {
                symbol.is_plain_blank() || usize::from(letter) + before_letters <= side
            }
            _ => true,
        })
}

/// Whether a spreadsheet took the puzzle for a number, as in `7.00035E+80`.
pub(super) fn is_rounded(field: &str) -> bool {
    let Some((mantissa, exponent)) = field.split_once(['E', 'e']) else {
        return false;
    };
    let power = exponent
        .strip_prefix('+')
        .and_then(|power| power.parse::<u8>().ok());
    power.is_some_and(|power| power >= SMALLEST_ROUNDED_POWER)
        && is_number(&mantissa.replacen(['.', ','], "", 1))
}

/// Whether the line is a comment, and not an id such as `#12` before a puzzle.
pub(crate) fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    let Some(rest) = text.strip_prefix('#') else {
        return text.starts_with("//") || text.starts_with('%');
    };
    let is_numbered_puzzle =
        rest.split_once([' ', '\t', ':', ',', ';'])
            .is_some_and(|(id, rest)| {
                is_number(id)
                    && id.len() <= MAX_ID_DIGITS
                    && fields(rest).any(|field| field.len() > WIDEST_ROW)
            });
    !is_numbered_puzzle
}
