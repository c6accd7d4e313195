use ninefold_core::grid::{Digit, Shape};
use ninefold_words::Words;

/// How digits are drawn. Whatever the style, the keys 1 to 9 enter the first nine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symbols {
    /// `1`-`9`, then `A`-`P`.
    #[default]
    Numbers,
    /// `A`-`Y`.
    Letters,
    /// A colour for each number, up to 9x9.
    Colours,
    /// `●`, `▲`, `■` and so on, up to 9x9.
    Figures,
}

const FIGURES: [char; 9] = ['●', '▲', '■', '★', '♥', '♦', '♣', '♠', '✚'];

impl Symbols {
    /// Every style.
    pub const ALL: [Self; 4] = [Self::Numbers, Self::Letters, Self::Colours, Self::Figures];

    /// The name that the command line and the store use.
    pub const fn id(self) -> &'static str {
        ["numbers", "letters", "colours", "figures"][self as usize]
    }

    /// The style with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|symbols| symbols.id() == id)
    }

    pub(crate) fn name(self, words: Words) -> String {
        words.get(&format!("symbols-{}", self.id()))
    }

    /// This style, or numbers if it has too few symbols for the shape.
    pub(crate) fn on(self, shape: Shape) -> Self {
        match self {
            Self::Colours | Self::Figures if shape.side() > FIGURES.len() => Self::Numbers,
            style => style,
        }
    }

    /// The next style that suits the shape.
    pub(crate) fn next(self, shape: Shape) -> Self {
        Self::ALL[(self.on(shape) as usize + 1) % Self::ALL.len()].on(shape)
    }

    pub(crate) fn glyph(self, digit: Digit) -> char {
        let index = digit.get() - 1;
        match (self, FIGURES.get(usize::from(index))) {
            (Self::Figures, Some(&figure)) => figure,
            (Self::Letters, _) => char::from(b'A' + index),
            (_, Some(_)) => char::from(b'1' + index),
            (_, None) => char::from(b'A' + index - 9),
        }
    }

    /// Some digits, parted by spaces.
    pub(crate) fn list(self, digits: impl Iterator<Item = Digit>) -> String {
        digits
            .map(|digit| self.glyph(digit).to_string())
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Which key gives which symbol, as `1=● 2=▲`, where that is not plain to see.
    pub(crate) fn legend(self, shape: Shape) -> Option<String> {
        let pairs = shape
            .digits()
            .iter()
            .map(|digit| format!("{digit}={}", self.glyph(digit)));
        (self == Self::Figures).then(|| pairs.collect::<Vec<_>>().join(" "))
    }

    /// The number that a typed character stands for, which may be 0 or too large for the grid.
    pub(crate) fn value_of(self, typed: char, shape: Shape) -> Option<usize> {
        let uses_letters = self == Self::Letters || shape.side() > 9;
        let value = match typed.to_ascii_uppercase() {
            digit @ '0'..='9' => digit as u8 - b'0',
            letter @ 'A'..='Z' if self == Self::Letters => letter as u8 - b'A' + 1,
            letter @ 'A'..='Z' if uses_letters => letter as u8 - b'A' + 10,
            _ => {
                return FIGURES
                    .iter()
                    .position(|&figure| figure == typed)
                    .map(|index| index + 1);
            }
        };
        Some(value.into())
    }

    /// The digit of this shape that a typed character stands for.
    pub(crate) fn digit_of(self, typed: char, shape: Shape) -> Option<Digit> {
        let value = self.value_of(typed, shape)?;
        shape
            .digits()
            .iter()
            .find(|digit| usize::from(digit.get()) == value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_reads_back_as_its_digit() {
        for shape in [4, 9, 16, 25].map(|side| Shape::with_side(side).unwrap()) {
            for symbols in Symbols::ALL.map(|symbols| symbols.on(shape)) {
                for digit in shape.digits().iter() {
                    assert_eq!(
                        symbols.digit_of(symbols.glyph(digit).to_ascii_lowercase(), shape),
                        Some(digit)
                    );
                }
            }
        }
    }
}
