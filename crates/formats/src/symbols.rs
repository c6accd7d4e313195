use std::str::FromStr;

use ninefold_core::grid::{Digit, Shape};

use crate::UnknownName;

/// How a text writes the digits of a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Alphabet {
    /// `1`-`9`, then `A`-`P`.
    #[default]
    Digits,
    /// `0`-`9`, then `A`-`F`, for sides from 10 to 16.
    Hex,
    /// `A`-`Y`.
    Letters,
    /// The numbers 1 to 25, parted by spaces, for sides above 9.
    Decimal,
}

impl Alphabet {
    /// One digit as it is written.
    pub fn text(self, digit: Digit) -> String {
        if self == Self::Decimal {
            digit.to_string()
        } else {
            char::from(self.symbol(digit.get())).into()
        }
    }

    /// The character of a value from 1 to 25. Decimal numbers have none, and get that of `Digits`.
    pub(crate) fn symbol(self, value: u8) -> u8 {
        let symbols: &[u8; Shape::MAX_SIDE] = match self {
            Self::Digits | Self::Decimal => b"123456789ABCDEFGHIJKLMNOP",
            Self::Hex => b"0123456789ABCDEFGHIJKLMNO",
            Self::Letters => b"ABCDEFGHIJKLMNOPQRSTUVWXY",
        };
        symbols[usize::from(value) - 1]
    }
}

/// The choice of `--symbols`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symbols {
    /// Those of the input.
    #[default]
    Keep,
    /// `1`-`9`, then `A`-`P`.
    Digits,
    /// `0`-`F`. Grids up to 9x9 stay in digits, since every reader takes their `0` for a blank.
    Hex,
    /// `A`-`Y`.
    Letters,
}

/// A grid with more digits than the chosen symbols.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "hex has 16 symbols, too few for a {0}x{0} grid; use --symbols digits or --symbols letters"
)]
pub struct SymbolsError(usize);

impl Symbols {
    /// The names that `--symbols` takes.
    pub const NAMES: [&str; 4] = ["keep", "digits", "hex", "letters"];

    /// The alphabet in which to write a grid of this shape that was read in `input`.
    #[inline]
    pub fn alphabet(self, input: Alphabet, shape: Shape) -> Result<Alphabet, SymbolsError> {
        match (self, shape.side()) {
            (Self::Keep, _) => Ok(input),
            (Self::Digits, _) | (Self::Hex, ..=9) => Ok(Alphabet::Digits),
            (Self::Letters, _) => Ok(Alphabet::Letters),
            (Self::Hex, ..=16) => Ok(Alphabet::Hex),
            (Self::Hex, side) => Err(SymbolsError(side)),
        }
    }
}

impl FromStr for Symbols {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        match name {
            "keep" => Ok(Self::Keep),
            "digits" => Ok(Self::Digits),
            "hex" => Ok(Self::Hex),
            "letters" => Ok(Self::Letters),
            _ => Err(UnknownName(&Self::NAMES)),
        }
    }
}
