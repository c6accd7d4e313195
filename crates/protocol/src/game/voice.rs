use ninefold_core::grid::{Digit, Shape};
use ninefold_words::{Language, Narrator, Words};
use serde::Deserialize;

/// How a request wants to be spoken to.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Voice {
    /// A language's tag. One that ninefold does not speak gives English.
    lang: String,
    /// `numbers`, `letters`, `colours` or `figures`.
    pub symbols: Symbols,
    /// What sentences call each digit, from 1. One that is missing is called by its number.
    names: Vec<String>,
}

/// A name is repeated all over an explanation, so a long one is cut.
const MAX_NAME: usize = 32;

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Symbols {
    #[default]
    Numbers,
    Letters,
    Colours,
    Figures,
}

impl Voice {
    pub fn words(&self) -> Words {
        Words::new(Language::first_known([self.lang.as_str()]))
    }

    pub fn narrator(&self, shape: Shape) -> Narrator {
        let name = |digit: Digit| match self.names.get(usize::from(digit.get()) - 1) {
            Some(name) => name.chars().take(MAX_NAME).collect(),
            None => digit.to_string(),
        };
        Narrator::new(self.words(), shape, name)
    }
}
