//! The names of cells, digits and units, and lists of them.

use ninefold_core::grid::{Cell, Digit, DigitSet, Unit};
use ninefold_core::logic::{Candidate, Part, Role, Step};

use super::Narrator;

/// The message that joins the last item of a list.
pub(super) const AND: &str = "step-and";
pub(super) const OR: &str = "step-or";

impl Narrator {
    /// The short name of a cell, such as `r1c2`.
    pub fn cell(&self, cell: Cell) -> String {
        say!(
            self,
            "step-cell",
            "row" = cell.row() + 1,
            "column" = cell.column() + 1
        )
    }

    /// A digit's bare symbol.
    pub fn value(&self, digit: Digit) -> String {
        self.symbols
            .get(usize::from(digit.get()) - 1)
            .cloned()
            .unwrap_or_else(|| digit.to_string())
    }

    /// A digit as a noun. Only numerals take an article, since the gender of other symbols is unknown.
    pub(super) fn digit(&self, digit: Digit) -> String {
        let value = self.value(digit);
        match value.parse::<u8>() {
            Ok(number) => say!(self, "step-numeral", "value" = number),
            Err(_) => value,
        }
    }

    pub(super) fn unit(&self, unit: Unit) -> String {
        let id = ["unit-", unit.kind()].concat();
        let name = say!(self, &id, "number" = unit.index() + 1);
        say!(self, "step-unit", "unit" = name)
    }

    pub(super) fn list(&self, joiner: &str, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        match items.pop() {
            Some(last) if !items.is_empty() => {
                say!(self, joiner, "most" = items.join(", "), "last" = last)
            }
            only => only.unwrap_or_default(),
        }
    }

    pub(super) fn cells(&self, joiner: &str, cells: impl IntoIterator<Item = Cell>) -> String {
        self.list(joiner, cells.into_iter().map(|cell| self.cell(cell)))
    }

    pub(super) fn values(&self, joiner: &str, digits: DigitSet) -> String {
        self.list(joiner, digits.iter().map(|digit| self.value(digit)))
    }

    pub(super) fn digits(&self, joiner: &str, digits: DigitSet) -> String {
        self.list(joiner, digits.iter().map(|digit| self.digit(digit)))
    }

    pub(super) fn units(&self, joiner: &str, units: &[Unit]) -> String {
        self.list(joiner, units.iter().map(|&unit| self.unit(unit)))
    }

    /// That a candidate, or one of a group, is true; or that none is.
    pub(super) fn statement(&self, group: &[Candidate], is_true: bool) -> String {
        say!(
            self,
            if is_true { "step-is" } else { "step-is-not" },
            "count" = group.len(),
            "cells" = self.cells(AND, group.iter().map(|member| member.cell())),
            "value" = self.value(group[0].digit()),
        )
    }

    /// A message about one candidate, which may spell out its row and column.
    pub(super) fn about(&self, id: &str, candidate: Candidate) -> String {
        let cell = candidate.cell();
        say!(
            self,
            id,
            "cell" = self.cell(cell),
            "row" = cell.row() + 1,
            "column" = cell.column() + 1,
            "value" = self.value(candidate.digit()),
            "digit" = self.digit(candidate.digit()),
        )
    }

    /// A step's eliminations, with the digits that leave the same cells named together.
    pub(super) fn removals(&self, step: &Step) -> String {
        let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
        for digit in removed_digits(step).iter() {
            let removed = step
                .eliminations()
                .iter()
                .filter(|removed| removed.digit() == digit);
            let cells: Vec<Cell> = removed.map(|removed| removed.cell()).collect();
            match groups.iter_mut().find(|(_, known)| *known == cells) {
                Some((digits, _)) => digits.insert(digit),
                None => groups.push((digit.into(), cells)),
            }
        }
        let clause = |(digits, cells)| {
            say!(
                self,
                "step-removal",
                "digits" = self.digits(AND, digits),
                "cells" = self.cells(AND, cells)
            )
        };
        groups
            .into_iter()
            .map(clause)
            .collect::<Vec<_>>()
            .join("; ")
    }

    /// That a cell which sees all of `count` cells cannot hold the digit that a step removes.
    pub(super) fn sees_all(&self, count: usize, step: &Step) -> String {
        say!(
            self,
            "step-sees-all",
            "count" = count,
            "value" = self.values(OR, removed_digits(step))
        )
    }
}

pub(super) fn removed_digits(step: &Step) -> DigitSet {
    step.eliminations()
        .iter()
        .map(|removed| removed.digit())
        .collect()
}

pub(super) fn parts(step: &Step, role: Role) -> impl Iterator<Item = &Part> {
    step.parts().iter().filter(move |part| part.role() == role)
}

pub(super) fn part(step: &Step, role: Role) -> Option<&Part> {
    parts(step, role).next()
}
