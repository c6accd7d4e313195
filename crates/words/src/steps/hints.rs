//! The three stages of a hint.

use ninefold_core::logic::Hint;

use super::Narrator;
use super::phrases::AND;

impl Narrator {
    /// The first stage of a hint: where to look, with little given away.
    pub fn hint_look(&self, hint: &Hint) -> String {
        let area = || self.units(AND, &hint.area(&self.rules));
        match hint {
            Hint::Step(step) => self.look(step),
            Hint::WrongEntry(_) => say!(self, "look-wrong-entry", "unit" = area()),
            Hint::WronglyRemoved(_) => say!(self, "look-wrongly-removed", "unit" = area()),
            _ => self.hint_why(hint),
        }
    }

    /// The second stage of a hint: the whole reasoning.
    pub fn hint_why(&self, hint: &Hint) -> String {
        match hint {
            Hint::Step(step) => self.why(step),
            Hint::WrongEntry(entry) => self.about("why-wrong-entry", *entry),
            Hint::WronglyRemoved(removed) => self.about("why-wrongly-removed", *removed),
            Hint::Solved => say!(self, "why-solved"),
            _ => say!(self, "why-stuck"),
        }
    }

    /// The last stage of a hint: the move to make.
    pub fn hint_conclusion(&self, hint: &Hint) -> String {
        match hint {
            Hint::Step(step) => self.conclusion(step),
            Hint::WrongEntry(entry) => self.about("so-wrong-entry", *entry),
            Hint::WronglyRemoved(removed) => self.about("so-wrongly-removed", *removed),
            _ => self.hint_why(hint),
        }
    }
}
