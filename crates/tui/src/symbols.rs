//! Digits on a terminal: one character each. Whatever the symbols, the keys 1 to 9 enter the first nine.

use ninefold_core::grid::{Digit, Shape};
use ninefold_formats::native::Symbols;
use ninefold_words::Words;

const FIGURES: [char; 9] = ['●', '▲', '■', '★', '♥', '♦', '♣', '♠', '✚'];

/// What the terminal does with [`Symbols`].
pub(crate) trait TerminalSymbols {
    fn name(self, words: Words) -> String;

    /// These symbols, or numbers if there are too few of them for the shape.
    fn fitted_to(self, shape: Shape) -> Symbols;

    /// The next style that suits the shape.
    fn next(self, shape: Shape) -> Symbols;

    fn glyph(self, digit: Digit) -> char;

    /// Some digits, separated by spaces.
    fn list(self, digits: impl IntoIterator<Item = Digit>) -> String;

    /// Which key gives which symbol, as `1=● 2=▲`, where that is not plain to see.
    fn legend(self, shape: Shape) -> Option<String>;

    /// The number that a typed character stands for, which may be 0 or too large for the grid.
    fn typed_number(self, typed: char, shape: Shape) -> Option<usize>;

    /// The digit of this shape that a typed character stands for.
    fn typed_digit(self, typed: char, shape: Shape) -> Option<Digit>;

    /// Whether letters are left for commands and for moving, because none of them is a digit.
    fn leave_letters_free(self, shape: Shape) -> bool;
}

impl TerminalSymbols for Symbols {
    fn name(self, words: Words) -> String {
        words.get(&format!("symbols-{}", self.id()))
    }

    fn fitted_to(self, shape: Shape) -> Self {
        if self.are_drawn() && shape.side() > FIGURES.len() {
            Self::Numbers
        } else {
            self
        }
    }

    fn next(self, shape: Shape) -> Self {
        let current = self.fitted_to(shape);
        let mut later = Self::FOR_GAMES
            .into_iter()
            .skip_while(|&style| style != current);
        later.nth(1).unwrap_or(Self::Numbers).fitted_to(shape)
    }

    fn glyph(self, digit: Digit) -> char {
        match (self, FIGURES.get(usize::from(digit.get() - 1))) {
            (Self::Figures, Some(&figure)) => figure,
            _ => self.character(digit),
        }
    }

    fn list(self, digits: impl IntoIterator<Item = Digit>) -> String {
        let glyphs = digits
            .into_iter()
            .map(|digit| self.glyph(digit).to_string());
        glyphs.collect::<Vec<_>>().join(" ")
    }

    fn legend(self, shape: Shape) -> Option<String> {
        let pair = |digit| format!("{digit}={}", self.glyph(digit));
        let pairs: Vec<String> = shape.digits().iter().map(pair).collect();
        (self == Self::Figures).then(|| pairs.join(" "))
    }

    fn typed_number(self, typed: char, shape: Shape) -> Option<usize> {
        match typed {
            '0'..='9' => typed.to_digit(10).map(|number| number as usize),
            _ if typed.is_ascii() && self.leave_letters_free(shape) => None,
            _ if typed.is_ascii() => self.value_of(typed).map(usize::from),
            _ => Some(FIGURES.iter().position(|&figure| figure == typed)? + 1),
        }
    }

    fn typed_digit(self, typed: char, shape: Shape) -> Option<Digit> {
        let number = self.typed_number(typed, shape)?;
        let mut digits = shape.digits().iter();
        digits.find(|digit| usize::from(digit.get()) == number)
    }

    fn leave_letters_free(self, shape: Shape) -> bool {
        let mut digits = shape.digits().iter();
        !digits.any(|digit| self.character(digit).is_ascii_alphabetic())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_reads_back_as_its_digit() {
        for shape in [4, 9, 16, 25].map(|side| Shape::with_side(side).unwrap()) {
            for symbols in Symbols::FOR_GAMES.map(|symbols| symbols.fitted_to(shape)) {
                for digit in shape.digits().iter() {
                    let typed = symbols.glyph(digit).to_ascii_lowercase();
                    assert_eq!(symbols.typed_digit(typed, shape), Some(digit));
                }
            }
        }
    }

    #[test]
    fn the_styles_go_round_and_skip_those_with_too_few_symbols() {
        for (side, round) in [
            (9, ["letters", "colours", "figures", "numbers"]),
            (12, ["letters", "numbers", "letters", "numbers"]),
        ] {
            let mut symbols = Symbols::Numbers;
            for id in round {
                symbols = symbols.next(Shape::with_side(side).unwrap());
                assert_eq!(symbols.id(), id);
            }
        }
    }
}
