//! Names and rules that every front end shows.

use ninefold_core::logic::Technique;
use ninefold_core::rules::Rules;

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

    /// Some rules, one short sentence each. They hold for any style of symbols.
    pub fn rules_of(self, rules: &Rules) -> Vec<String> {
        debug_assert!(rules.is_classic(), "no sentences for {rules:?}");
        let shape = rules.shape();
        let arguments = [
            ("side", shape.side().into()),
            ("height", shape.box_height().into()),
            ("width", shape.box_width().into()),
        ];
        [
            "rules-goal",
            "rules-row",
            "rules-column",
            "rules-box",
            "rules-givens",
        ]
        .map(|id| self.format(id, &arguments))
        .into()
    }
}

#[cfg(test)]
mod tests {
    use ninefold_core::grid::Shape;

    use super::*;
    use crate::Language;

    #[test]
    fn rules_name_the_shape_without_isolation_marks() {
        let rules =
            Words::new(Language::English).rules_of(&Rules::classic(Shape::new(2, 3).unwrap()));
        assert_eq!(rules[3], "Each box of 2 by 3 cells holds each symbol once.");
    }

    #[test]
    fn levels_are_named_in_each_language() {
        assert_eq!(
            Language::ALL.map(|language| Words::new(language).level_name(6)),
            ["Master", "Maestro", "Mestre"]
        );
    }
}
