//! The sentences of lessons, which take one step in several parts.

use ninefold_core::grid::{Cell, Digit, DigitSet, Unit};
use ninefold_core::logic::{Candidate, Step};

use super::Narrator;
use super::phrases::{AND, OR};

impl Narrator {
    /// That a unit has few empty cells, and which digits it lacks.
    pub fn missing(&self, unit: Unit, digits: &[Digit]) -> String {
        let named = self.digits(AND, digits.iter().copied().collect());
        say!(
            self,
            "teach-missing",
            "unit" = self.unit(unit),
            "count" = digits.len(),
            "digits" = named
        )
    }

    /// Where one of those digits fits.
    pub fn fits(&self, digit: Digit, cells: &[Cell]) -> String {
        let named = self.cells(OR, cells.iter().copied());
        say!(
            self,
            "teach-fits",
            "digit" = self.digit(digit),
            "count" = cells.len(),
            "cells" = named
        )
    }

    /// The start of a trial: a cell's choices, and the one that is tried.
    pub fn supposition(&self, supposed: Candidate, choices: DigitSet) -> String {
        let (cell, values) = (self.cell(supposed.cell()), self.values(OR, choices));
        say!(
            self,
            "teach-suppose",
            "cell" = cell,
            "values" = values,
            "digit" = self.digit(supposed.digit())
        )
    }

    /// One of the steps that follow inside a trial.
    pub fn follows(&self, step: &Step) -> String {
        say!(self, "teach-then", "consequence" = self.consequence(step))
    }

    /// The end of a trial that leaves its cell one other candidate.
    pub fn refuted(&self, supposed: Candidate, other: Digit) -> String {
        say!(
            self,
            "teach-refuted",
            "cell" = self.cell(supposed.cell()),
            "value" = self.value(supposed.digit()),
            "other" = self.value(other)
        )
    }
}
