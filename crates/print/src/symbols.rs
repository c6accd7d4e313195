use ninefold_core::grid::{Digit, Shape};

/// What stands for the digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symbols {
    /// 1 to 25.
    #[default]
    Numbers,
    /// 1 to 9, then A to P.
    Digits,
    /// 0 to 9, then A to O.
    Hex,
    /// A to Y.
    Letters,
    /// Coloured squares, each with its own small figure.
    Colours,
    /// Circle, square, triangle, star and so on.
    Figures,
}

const NUMBERS: [&str; Shape::MAX_SIDE] = [
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17",
    "18", "19", "20", "21", "22", "23", "24", "25",
];

impl Symbols {
    /// A digit's text, or `None` when it is drawn.
    pub(crate) fn label(self, digit: Digit) -> Option<&'static str> {
        let index = usize::from(digit.get()) - 1;
        match self {
            Self::Numbers => Some(NUMBERS[index]),
            Self::Digits => "123456789ABCDEFGHIJKLMNOP".get(index..=index),
            Self::Hex => "0123456789ABCDEFGHIJKLMNO".get(index..=index),
            Self::Letters => "ABCDEFGHIJKLMNOPQRSTUVWXY".get(index..=index),
            Self::Colours | Self::Figures => None,
        }
    }

    pub(crate) fn are_drawn(self) -> bool {
        matches!(self, Self::Colours | Self::Figures)
    }

    /// The size of type for each point of a cell's side. Two-figure numbers need more room.
    pub(crate) fn size_in_cell(self, shape: Shape) -> f32 {
        if self == Self::Numbers && shape.side() > 9 {
            0.56
        } else {
            0.66
        }
    }
}
