//! A grid's clues as text.

use ninefold_core::grid::{Cell, DigitSet, Grid};

use super::symbols::Symbols;

/// The givens as one line, with `.` for a blank.
pub fn cells_text(grid: &Grid, symbols: Symbols) -> String {
    let mut text = Vec::new();
    push_line(&mut text, grid, symbols);
    String::from_utf8(text).expect("every symbol is ASCII")
}

/// Appends [`cells_text`].
#[inline]
pub(crate) fn push_line(out: &mut Vec<u8>, grid: &Grid, symbols: Symbols) {
    match grid.values().try_into() {
        Ok(values) if symbols == Symbols::Digits => {
            // One more, for the end of the line.
            out.reserve(82);
            out.extend_from_slice(&classic_symbols(values, b'.'));
        }
        _ => push_cells(out, grid.values(), symbols),
    }
}

/// The 81 characters of a 9x9 grid in digits.
#[inline]
pub(crate) fn classic_symbols(values: &[u8; 81], blank: u8) -> [u8; 81] {
    let mut symbols = [0; 81];
    for (symbol, &value) in symbols.iter_mut().zip(values) {
        *symbol = if value == 0 { blank } else { value | b'0' };
    }
    symbols
}

/// Appends some cells, with `.` for a blank. Numbers are separated by spaces.
pub(crate) fn push_cells(out: &mut Vec<u8>, values: &[u8], symbols: Symbols) {
    for (index, &value) in values.iter().enumerate() {
        if symbols == Symbols::Numbers && index > 0 {
            out.push(b' ');
        }
        match (value, symbols) {
            (0, _) => out.push(b'.'),
            (10.., Symbols::Numbers) => out.extend([b'0' + value / 10, b'0' + value % 10]),
            _ => out.push(symbols.symbol(value)),
        }
    }
}

/// A set of digits as one word, in `1`-`9` and `A`-`P`.
pub(crate) fn digits_text(digits: DigitSet) -> String {
    digits
        .iter()
        .map(|digit| Symbols::Digits.character(digit))
        .collect()
}

/// The digits to which the clues restrict a cell that has no given, if they do.
pub(crate) fn restriction(clues: &Grid, cell: Cell) -> Option<DigitSet> {
    let allowed = clues.allowed(cell);
    (clues.get(cell).is_none() && allowed != clues.shape().digits()).then_some(allowed)
}
