//! Why a learner's move is not the one that an exercise asks for.

use ninefold_core::grid::{Cell, Digit, DigitSet, Unit};
use ninefold_core::logic::{Candidate, Technique};

use super::Narrator;
use super::phrases::OR;

impl Narrator {
    /// That a move is true, but takes another technique than the exercise's, or more than one step.
    pub fn true_but(&self, technique: Option<Technique>) -> String {
        match technique.map(|technique| self.words.technique_name(technique)) {
            Some(name) => say!(self, "verdict-other-technique", "technique" = name),
            None => say!(self, "verdict-unproven"),
        }
    }

    /// That a unit already has a digit, in this cell.
    pub fn repeats(&self, unit: Unit, copy: Candidate) -> String {
        say!(
            self,
            "verdict-repeats",
            "unit" = self.unit(unit),
            "digit" = self.digit(copy.digit()),
            "cell" = self.cell(copy.cell())
        )
    }

    /// That a cage already has a digit, in this cell.
    pub fn repeats_in_cage(&self, copy: Candidate) -> String {
        self.about("verdict-repeats-in-cage", copy)
    }

    /// That a placed digit makes its cage add up to `total`, and not to its `sum`.
    pub fn wrong_sum(&self, placed: Candidate, total: u16, sum: u16) -> String {
        say!(
            self,
            "verdict-wrong-sum",
            "cell" = self.cell(placed.cell()),
            "digit" = self.digit(placed.digit()),
            "total" = total,
            "sum" = sum
        )
    }

    /// That the rule of 45 gives a cell another digit than the one placed.
    pub fn miscounted(&self, placed: Candidate) -> String {
        self.about("verdict-miscounted", placed)
    }

    /// That a digit could also go in these cells of a unit.
    pub fn other_places(&self, digit: Digit, unit: Unit, cells: &[Cell]) -> String {
        say!(
            self,
            "verdict-other-places",
            "unit" = self.unit(unit),
            "digit" = self.digit(digit),
            "cells" = self.cells(OR, cells.iter().copied())
        )
    }

    /// That a cell could also hold these digits.
    pub fn other_digits(&self, cell: Cell, digits: DigitSet) -> String {
        say!(
            self,
            "verdict-other-digits",
            "cell" = self.cell(cell),
            "digits" = self.digits(OR, digits)
        )
    }

    /// That a placed digit is not the solution's.
    pub fn not_the_answer(&self, placed: Candidate) -> String {
        self.about("verdict-not-answer", placed)
    }

    /// That a removed candidate is the solution's digit.
    pub fn removes_answer(&self, removed: Candidate) -> String {
        self.about("verdict-removes-answer", removed)
    }

    /// That a move's cell is not empty.
    pub fn filled(&self, moved: Candidate) -> String {
        self.about("verdict-filled", moved)
    }

    /// That a move's cell lacks its candidate.
    pub fn no_candidate(&self, moved: Candidate) -> String {
        self.about("verdict-no-candidate", moved)
    }
}
