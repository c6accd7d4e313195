//! What one written cell may mean.

use crate::text::words::{is_number, is_one_of, without_point};

/// The words that programs and spreadsheets write for a blank.
const BLANK_WORDS: [&str; 10] = [
    "-1", "null", "none", "nil", "nan", "na", "..", "--", "__", "<>",
];

/// One cell, before the grid's symbols are known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CellSymbol {
    Blank,
    /// A blank, or the first symbol of hex.
    Zero,
    Number(u32),
    /// A letter, counted from 1.
    Letter(u8),
    Unknown,
}

impl CellSymbol {
    /// A blank, unless the grid is in letters and large enough to need it.
    pub(crate) const X: Self = Self::Letter(24);

    pub(crate) fn of(cell: &str) -> Self {
        match *cell.as_bytes() {
            [] | [b'.' | b' '] => Self::Blank,
            [b'0'] => Self::Zero,
            [digit @ b'1'..=b'9'] => Self::Number((digit - b'0').into()),
            [letter] if letter.is_ascii_alphabetic() => {
                Self::Letter(letter.to_ascii_uppercase() - b'A' + 1)
            }
            _ => Self::of_word(cell),
        }
    }

    fn of_word(word: &str) -> Self {
        let number = without_point(word);
        if is_number(number) {
            match number.parse() {
                Ok(0) => Self::Zero,
                Ok(number) => Self::Number(number),
                Err(_) => Self::Unknown,
            }
        } else if word.parse().is_ok_and(is_blank_mark) || is_one_of(word, &BLANK_WORDS) {
            Self::Blank
        } else {
            Self::Unknown
        }
    }

    /// Whether it is a blank in a grid up to 9x9.
    pub(crate) fn is_plain_blank(self) -> bool {
        matches!(self, Self::Blank | Self::Zero | Self::X)
    }

    /// Its value among `1`-`9` and `A`-`Z`, or as a decimal number.
    pub(crate) fn digit_value(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Letter(letter) => Some(u32::from(letter) + 9),
            _ => None,
        }
    }
}

/// Whether the character stands for a blank among any symbols.
pub(crate) fn is_blank_mark(symbol: char) -> bool {
    matches!(
        symbol,
        '.' | '*' | '_' | '-' | '?' | '·' | '•' | '∙' | '⋅' | '□' | '–'
    )
}

/// Whether the character is a cell of a grid up to 9x9.
pub(crate) fn is_plain_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank_mark(symbol) || matches!(symbol, 'x' | 'X')
}

/// Whether the cell is a blank in a grid up to 9x9.
pub(crate) fn is_plain_blank(cell: &str) -> bool {
    CellSymbol::of(cell).is_plain_blank()
}

/// The digit of `u5`, which is how SudoCue writes a player's entry.
pub(crate) fn entry_of(word: &str) -> Option<&str> {
    word.strip_prefix(['u', 'U'])
        .filter(|rest| rest.len() == 1 && CellSymbol::of(rest).digit_value().is_some())
}

/// How many cells no 4x4 grid has, in `1`-`4` or in `A`-`D`.
pub(crate) fn count_above_four(cells: &[&str]) -> usize {
    let filled = || {
        cells
            .iter()
            .map(|cell| CellSymbol::of(cell))
            .filter(|symbol| !symbol.is_plain_blank())
    };
    let as_digits = filled().filter(|symbol| !matches!(symbol, CellSymbol::Number(..=4)));
    let as_letters = filled().filter(|symbol| !matches!(symbol, CellSymbol::Letter(..=4)));
    as_digits.count().min(as_letters.count())
}

/// Whether the cells can be a whole 4x4 puzzle, and need not be a row of a 16x16 grid.
pub(crate) fn fits_4x4(cells: &[&str]) -> bool {
    cells.len() == 16 && count_above_four(cells) == 0
}
