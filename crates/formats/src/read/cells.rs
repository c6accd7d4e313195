//! From cells as they are written to a record: blanks, alphabets and shapes.

use ninefold_core::grid::{Grid, Shape};

use super::Item;
use super::passage::{Passage, is_number};
use crate::record::Layout;
use crate::{Alphabet, ReadError, Record};

/// One cell, before the grid's alphabet is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Blank,
    /// A blank, or the first symbol of hex.
    Zero,
    Number(u32),
    /// A letter, counted from 1. `X` is also a blank.
    Letter(u8),
    Unknown,
}

const X: Symbol = Symbol::Letter(24);

/// Whether the character stands for a blank in any alphabet.
pub(super) fn is_blank_mark(symbol: char) -> bool {
    matches!(
        symbol,
        '.' | '*' | '_' | '-' | '?' | '·' | '•' | '∙' | '⋅' | '□' | '–' | '\u{95}' | '\u{96}'
    )
}

/// Whether the character is a cell of a grid up to 9x9.
pub(super) fn is_plain_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank_mark(symbol) || matches!(symbol, 'x' | 'X')
}

impl Symbol {
    pub(super) fn of(cell: &str) -> Self {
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
        const BLANKS: [&str; 8] = ["-1", "null", "none", "nil", "nan", "na", "..", "--"];
        // Data frames with missing values print whole numbers as `5.0`.
        let number = word.strip_suffix(".0").unwrap_or(word);
        let mut symbols = word.chars();
        if is_number(number) {
            number.parse().map_or(Self::Unknown, |number| {
                if number == 0 {
                    Self::Zero
                } else {
                    Self::Number(number)
                }
            })
        } else if symbols.next().is_some_and(is_blank_mark) && symbols.next().is_none()
            || word == "__"
            || BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(word))
        {
            Self::Blank
        } else {
            Self::Unknown
        }
    }

    /// Whether it is a blank in a grid up to 9x9.
    pub(super) fn is_plain_blank(self) -> bool {
        matches!(self, Self::Blank | Self::Zero | X)
    }

    /// Its value among `1`-`9` and `A`-`Z`, or as a decimal number.
    pub(super) fn digit_value(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Letter(letter) => Some(u32::from(letter) + 9),
            _ => None,
        }
    }
}

/// The side of the grid that has this many cells.
pub(super) fn side_of(cell_count: usize) -> Option<usize> {
    let side = cell_count.isqrt();
    (side * side == cell_count && Shape::with_side(side).is_ok()).then_some(side)
}

/// The shape for a grid of this side: that of `--box`, or else the file's own, or else wide boxes.
pub(super) fn shape(
    passage: Passage,
    at: &str,
    side: usize,
    own: Option<Shape>,
) -> Result<Shape, ReadError> {
    let options = passage.context.options;
    match options.side() {
        Some(wanted) if wanted != side => {
            let flag = if options.boxes.is_some() {
                "--box"
            } else {
                "--size"
            };
            Err(passage.error(
                at,
                format!("the grid is {side}x{side}, but {flag} asks for {wanted}x{wanted}"),
            ))
        }
        _ => match options.boxes.or(own) {
            Some(shape) => Ok(shape),
            None => Shape::with_side(side).map_err(|error| passage.error(at, error.to_string())),
        },
    }
}

/// The record of a square number of cells, in reading order.
pub(super) fn record(passage: Passage, cells: &[&str], own: Option<Shape>) -> Item {
    let side = cells.len().isqrt();
    let shape = shape(passage, cells[0], side, own)?;
    let symbols: Vec<Symbol> = cells.iter().map(|cell| Symbol::of(cell)).collect();
    let reading = Reading::guess(&symbols, side);
    let value = |(&cell, &symbol): (&&str, &Symbol)| {
        reading
            .value(symbol)
            .ok_or_else(|| passage.error(cell, reading.objection(cell, symbol)))
    };
    let values = cells
        .iter()
        .zip(&symbols)
        .map(value)
        .collect::<Result<Vec<u8>, _>>()?;
    placed(passage, cells, shape, &values, reading.alphabet)
}

/// The record of these values, each written at its cell's slice.
pub(super) fn placed(
    passage: Passage,
    cells: &[&str],
    shape: Shape,
    values: &[u8],
    alphabet: Alphabet,
) -> Item {
    let grid = Grid::from_values(shape, values)
        .map_err(|error| passage.error(cells[0], error.to_string()))?;
    let is_one_run = cells
        .windows(2)
        .all(|pair| pair[0].as_ptr().addr() + 1 == pair[1].as_ptr().addr());
    Ok(if is_one_run {
        Record::regular(grid, alphabet, passage.position(cells[0]), Layout::Line)
    } else {
        Record::scattered(
            grid,
            alphabet,
            cells.iter().map(|cell| passage.position(cell)).collect(),
        )
    })
}

/// The values that a reader would take from a grid written in this alphabet.
pub(crate) fn read_back(grid: &Grid, alphabet: Alphabet) -> Option<Vec<u8>> {
    let symbol = |&value: &u8| match (value, alphabet) {
        (0, _) => Symbol::Blank,
        (_, Alphabet::Decimal) => Symbol::Number(value.into()),
        _ => Symbol::of(char::from(alphabet.symbol(value)).encode_utf8(&mut [0; 4])),
    };
    let symbols: Vec<Symbol> = grid.values().iter().map(symbol).collect();
    let reading = Reading::guess(&symbols, grid.shape().side());
    symbols
        .iter()
        .map(|&symbol| reading.value(symbol))
        .collect()
}

/// What the symbols of one grid mean.
struct Reading {
    side: u32,
    alphabet: Alphabet,
    counts_from_zero: bool,
}

impl Reading {
    fn guess(symbols: &[Symbol], side: usize) -> Self {
        let has = |wanted: Symbol| symbols.contains(&wanted);
        let has_number = |least| {
            symbols
                .iter()
                .any(|symbol| matches!(symbol, Symbol::Number(n) if *n >= least))
        };
        let has_letter = symbols
            .iter()
            .any(|&symbol| matches!(symbol, Symbol::Letter(_)) && symbol != X);
        let mut reading = Self {
            side: side as u32,
            alphabet: Alphabet::Digits,
            counts_from_zero: false,
        };
        if has_letter && !has_number(1) {
            reading.alphabet = Alphabet::Letters;
        } else if side > 9 {
            let is_decimal = has_number(10);
            let has_last = symbols
                .iter()
                .any(|symbol| symbol.digit_value() == Some(reading.side));
            let zeros =
                |row: &[Symbol]| row.iter().filter(|&&symbol| symbol == Symbol::Zero).count();
            let zero_repeats = symbols.chunks(side).any(|row| zeros(row) > 1);
            reading.counts_from_zero = has(Symbol::Zero)
                && match has(Symbol::Blank) || has(X) {
                    true => !(is_decimal && zero_repeats),
                    false => !zero_repeats && !has_last,
                };
            reading.alphabet = match (is_decimal, reading.counts_from_zero) {
                (true, _) => Alphabet::Decimal,
                (false, true) => Alphabet::Hex,
                (false, false) => Alphabet::Digits,
            };
        }
        reading
    }

    fn value(&self, symbol: Symbol) -> Option<u8> {
        let shift = u32::from(self.counts_from_zero);
        let value = match (symbol, self.alphabet) {
            (Symbol::Blank, _) => 0,
            (Symbol::Zero, _) => shift,
            (Symbol::Letter(letter), Alphabet::Letters) if u32::from(letter) <= self.side => {
                letter.into()
            }
            (X, _) => 0,
            (Symbol::Letter(_), Alphabet::Letters | Alphabet::Decimal) => return None,
            _ => symbol.digit_value()?.saturating_add(shift),
        };
        (value <= self.side).then_some(value as u8)
    }

    fn objection(&self, cell: &str, symbol: Symbol) -> String {
        let side = self.side;
        let cell: String = cell.chars().take(20).collect();
        match symbol {
            _ if self.counts_from_zero && symbol.digit_value() == Some(side) => {
                let last = match self.alphabet {
                    Alphabet::Decimal => (side - 1).to_string(),
                    _ => char::from(Alphabet::Hex.symbol(side as u8)).to_string(),
                };
                format!(
                    "'{cell}' in a grid that uses 0-{last} with '.' blanks: {} symbols",
                    side + 1
                )
            }
            Symbol::Number(_) => format!("{cell} is out of range for {side}x{side}"),
            Symbol::Letter(_) if side <= 9 && self.alphabet == Alphabet::Digits => {
                let hint = match cell.as_str() {
                    "O" | "o" => " (zero meant?)",
                    "I" | "l" => " (one meant?)",
                    _ => "",
                };
                format!("letter '{cell}' is not a cell{hint}")
            }
            Symbol::Letter(_) => format!("letter '{cell}' is out of range for {side}x{side}"),
            _ if cell == "…" => {
                "'…' is not a cell (an editor may have joined three dots)".to_owned()
            }
            _ => format!("'{cell}' is not a cell"),
        }
    }
}
