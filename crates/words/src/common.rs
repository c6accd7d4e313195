//! Names that every front end shows.

use ninefold_core::logic::Technique;

use crate::Words;

impl Words {
    /// The name of a level from 1 to 6, with a capital letter.
    pub fn level_name(self, level: u8) -> String {
        self.get(&format!("level-{level}"))
    }

    /// The name of a technique, with a capital letter.
    pub fn technique_name(self, technique: Technique) -> String {
        self.get(&format!("technique-{technique}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn levels_are_named_in_each_language() {
        assert_eq!(
            Language::ALL.map(|language| Words::new(language).level_name(6)),
            ["Master", "Maestro", "Mestre"]
        );
    }
}
