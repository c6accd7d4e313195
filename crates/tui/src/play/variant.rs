//! A variant's rules in words, for both modes.

use ninefold_core::grid::{Cell, DigitSet, Unit};
use ninefold_core::rules::Cage;
use ninefold_formats::native::Symbols;
use ninefold_words::Noun;

use super::session::Session;
use crate::rule_marks::{RuleMarks, cage_name};
use crate::symbols::TerminalSymbols;

impl Session {
    pub(super) fn has_cages(&self) -> bool {
        !RuleMarks::of(self.rules()).cages.is_empty()
    }

    /// The rules, one sentence each. A puzzle with cages gets this message about how they are drawn.
    pub(super) fn rule_sentences(&self, cage_legend: &str) -> Vec<String> {
        let rules = self.rules();
        let mut sentences = match self.symbols() {
            _ if rules.is_classic() => self.words.rules_of(rules),
            Symbols::Numbers => self.words.brief_rules(rules, Noun::Digit),
            _ => self.words.brief_rules(rules, Noun::Symbol),
        };
        sentences.extend(self.has_cages().then(|| self.words.get(cage_legend)));
        sentences
    }

    /// The region, the signs and the cage that the board shows for a cell.
    pub(super) fn memberships(&self, cell: Cell) -> Vec<String> {
        let marks = RuleMarks::of(self.rules());
        let with = |id, value: String| self.words.format(id, &[("value", value.into())]);
        let mut parts = Vec::new();
        if let Unit::Region(index) = self.rules().box_of(cell) {
            parts.push(with("cell-in-region", (index + 1).to_string()));
        }
        parts.extend(marks.signs(cell).iter().map(|&(_, id)| self.words.get(id)));
        parts.extend(
            marks
                .cage_index(cell)
                .map(|index| with("cell-in-cage", cage_name(index))),
        );
        parts
    }

    pub(super) fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        RuleMarks::of(self.rules()).cage_of(cell)
    }

    /// The sum and size of a cell's cage, and the sets of digits that can still fill it.
    pub(super) fn cage_summary(&self, cell: Cell) -> [String; 2] {
        let words = self.words;
        let Some(cage) = self.cage_of(cell) else {
            return [words.get("cell-no-cage"), String::new()];
        };
        let Some(sum) = cage.sum else {
            return [words.get("cell-sumless-cage"), String::new()];
        };
        let glyphs =
            |set: &DigitSet| String::from_iter(set.iter().map(|digit| self.symbols().glyph(digit)));
        let combinations = match self.game().combinations(cage).as_deref() {
            None => words.get("cell-many-combinations"),
            Some([]) => words.get("cell-no-combination"),
            Some(sets) => Vec::from_iter(sets.iter().map(glyphs)).join(" "),
        };
        let arguments = [("sum", sum.into()), ("count", cage.cells.len().into())];
        [words.format("cell-cage", &arguments), combinations]
    }

    pub(super) fn cage_line(&self, cell: Cell) -> String {
        self.cage_summary(cell).join(" ").trim_end().to_owned()
    }
}
