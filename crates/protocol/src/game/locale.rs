use ninefold_core::grid::Digit;
use ninefold_core::rules::Rules;
use ninefold_formats::native::Symbols;
use ninefold_words::{Language, Narrator, Words};
use serde::Deserialize;

/// A name is repeated all over an explanation, so one with more characters than this is cut.
const MAX_NAME_LENGTH: usize = 32;

/// The language and the symbols that an answer is written in.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Locale {
    /// A language's tag. An unknown one gives English.
    lang: String,
    pub symbols: Symbols,
    /// What sentences call each digit, from 1. One that is missing is called by its number.
    names: Vec<String>,
    /// The same names with their articles. Numerals need none.
    nouns: Vec<String>,
}

impl Locale {
    pub fn words(&self) -> Words {
        Words::new(Language::first_known([self.lang.as_str()]))
    }

    /// What a sentence calls a digit, with its article if it has one.
    #[cfg(feature = "tournament")]
    pub fn noun(&self, digit: Digit) -> String {
        let noun = self.nouns.get(usize::from(digit.get()) - 1);
        noun.map_or_else(|| digit.to_string(), |noun| shortened(noun))
    }

    /// Rules that add or compare digits are told in numbers, as their board is drawn.
    pub fn narrator(&self, rules: &Rules) -> Narrator {
        if rules.needs_numbers() {
            return Narrator::for_rules(self.words(), rules, |digit| digit.to_string());
        }
        let name = |digit: Digit| match self.names.get(usize::from(digit.get()) - 1) {
            Some(name) => shortened(name),
            None => digit.to_string(),
        };
        let nouns = self.nouns.iter().take(rules.shape().side());
        Narrator::for_rules(self.words(), rules, name)
            .with_nouns(nouns.map(|noun| shortened(noun)).collect())
    }
}

fn shortened(name: &str) -> String {
    name.chars().take(MAX_NAME_LENGTH).collect()
}
