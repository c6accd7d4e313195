//! What stands for the digits, in files, in the games and on paper.

use std::str::FromStr;

use ninefold_core::grid::{Digit, Shape};
use serde::{Deserialize, Serialize};

use crate::UnknownName;

/// What stands for the digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Symbols {
    /// The numbers 1 to 25.
    #[default]
    Numbers,
    /// `1`-`9`, then `A`-`P`.
    Digits,
    /// `0`-`9`, then `A`-`F`, for sides from 10 to 16.
    Hex,
    /// `A`-`Y`.
    Letters,
    /// A colour for each digit.
    Colours,
    /// Circle, square, triangle, star and so on.
    Figures,
}

/// The side of a grid that has more digits than hex has symbols.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("hex has 16 symbols, too few for a {0}x{0} grid; choose digits or letters")]
pub struct TooFewSymbols(usize);

const IDS: [&str; 6] = ["numbers", "digits", "hex", "letters", "colours", "figures"];

const NUMBERS: [&str; Shape::MAX_SIDE] = [
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17",
    "18", "19", "20", "21", "22", "23", "24", "25",
];

impl Symbols {
    /// Every kind.
    pub const ALL: [Self; 6] = [
        Self::Numbers,
        Self::Digits,
        Self::Hex,
        Self::Letters,
        Self::Colours,
        Self::Figures,
    ];

    /// The kinds that the commands can be asked to write.
    pub const FOR_FILES: [Self; 3] = [Self::Digits, Self::Hex, Self::Letters];

    /// The kinds that the games offer.
    pub const FOR_GAMES: [Self; 4] = [Self::Numbers, Self::Letters, Self::Colours, Self::Figures];

    /// The name in flags, JSON and stored settings.
    pub const fn id(self) -> &'static str {
        IDS[self as usize]
    }

    /// The symbols in which to write a grid: those chosen, or with no choice those that it was read in.
    ///
    /// Hex gives way to digits up to 9x9, where every reader takes `0` for a blank.
    #[inline]
    pub fn choose(
        choice: Option<Self>,
        read_in: Self,
        shape: Shape,
    ) -> Result<Self, TooFewSymbols> {
        match (choice, shape.side()) {
            (None, _) => Ok(read_in),
            (Some(Self::Hex), ..=9) => Ok(Self::Digits),
            (Some(Self::Hex), side @ 17..) => Err(TooFewSymbols(side)),
            (Some(choice), _) => Ok(choice),
        }
    }

    /// Whether these are pictures, which each front end draws in its own way.
    pub const fn are_drawn(self) -> bool {
        matches!(self, Self::Colours | Self::Figures)
    }

    /// A digit as it is written. Pictures are written as numbers.
    pub fn text(self, digit: Digit) -> &'static str {
        let index = usize::from(digit.get()) - 1;
        match self {
            Self::Numbers | Self::Colours | Self::Figures => NUMBERS[index],
            Self::Digits | Self::Hex | Self::Letters => &self.alphabet()[index..=index],
        }
    }

    /// A digit as one character. Numbers and pictures borrow those of [`Digits`](Self::Digits).
    pub fn character(self, digit: Digit) -> char {
        self.symbol(digit.get()).into()
    }

    /// The value, from 1, whose [`character`](Self::character) this is, in either case.
    pub fn value_of(self, character: char) -> Option<u8> {
        let index = self.alphabet().find(character.to_ascii_uppercase())?;
        Some(index as u8 + 1)
    }

    /// The ASCII character of a value from 1 to 25.
    #[inline]
    pub(crate) fn symbol(self, value: u8) -> u8 {
        self.alphabet().as_bytes()[usize::from(value) - 1]
    }

    #[inline]
    const fn alphabet(self) -> &'static str {
        match self {
            Self::Hex => "0123456789ABCDEFGHIJKLMNO",
            Self::Letters => "ABCDEFGHIJKLMNOPQRSTUVWXY",
            Self::Numbers | Self::Digits | Self::Colours | Self::Figures => {
                "123456789ABCDEFGHIJKLMNOP"
            }
        }
    }
}

impl FromStr for Symbols {
    type Err = UnknownName;

    /// Reads an [`id`](Self::id), or the American `colors`.
    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let id = if name == "colors" { "colours" } else { name };
        Self::ALL
            .into_iter()
            .find(|symbols| symbols.id() == id)
            .ok_or(UnknownName(&IDS))
    }
}
