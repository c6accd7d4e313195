use std::str::FromStr;

use ninefold_core::grid::Shape;

use crate::UnknownName;
pub use crate::native::{Symbols as Alphabet, TooFewSymbols as SymbolsError};

impl Alphabet {
    /// The former name of [`Self::Numbers`].
    #[allow(non_upper_case_globals)]
    pub const Decimal: Self = Self::Numbers;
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

impl Symbols {
    /// The names that `--symbols` takes.
    pub const NAMES: [&str; 4] = ["keep", "digits", "hex", "letters"];

    /// The alphabet in which to write a grid of this shape that was read in `input`.
    #[inline]
    pub fn alphabet(self, input: Alphabet, shape: Shape) -> Result<Alphabet, SymbolsError> {
        let choice = match self {
            Self::Keep => None,
            Self::Digits => Some(Alphabet::Digits),
            Self::Hex => Some(Alphabet::Hex),
            Self::Letters => Some(Alphabet::Letters),
        };
        Alphabet::choose(choice, input, shape)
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
