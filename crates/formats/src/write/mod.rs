//! Writers. Each appends whole lines to a buffer.

mod format;
mod grid;
mod json;
mod line;
mod pencil;
mod sdk;

pub use format::{Loss, OutputFormat};
pub use grid::{write_grid, write_judge};
pub use line::write_line;

use ninefold_core::grid::DigitSet;

use crate::Alphabet;

/// The 81 characters of a 9x9 grid in digits.
#[inline]
fn classic_symbols(values: &[u8; 81], blank: u8) -> [u8; 81] {
    let mut symbols = [0; 81];
    for (symbol, &value) in symbols.iter_mut().zip(values) {
        *symbol = if value == 0 { blank } else { value | b'0' };
    }
    symbols
}

/// Appends one cell. A decimal number is padded to two columns if `is_padded`.
fn push_cell(out: &mut Vec<u8>, value: u8, alphabet: Alphabet, blank: u8, is_padded: bool) {
    if alphabet == Alphabet::Decimal && value >= 10 {
        out.extend([b'0' + value / 10, b'0' + value % 10]);
        return;
    }
    if alphabet == Alphabet::Decimal && is_padded {
        out.push(b' ');
    }
    out.push(if value == 0 {
        blank
    } else {
        alphabet.symbol(value)
    });
}

/// A set of candidates as one word, in `1`-`9` and `A`-`P`.
fn group(digits: DigitSet) -> String {
    digits
        .iter()
        .map(|digit| char::from(Alphabet::Digits.symbol(digit.get())))
        .collect()
}
