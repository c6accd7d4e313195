//! The names of cells, digits and units, and lists of them.

use ninefold_core::grid::{Cell, Digit, DigitSet, Unit};
use ninefold_core::logic::{Candidate, Part, Role, Step};
use ninefold_core::rules::Variant;

use super::Narrator;

/// The message that joins the last item of a list.
pub(super) const AND: &str = "step-and";
pub(super) const OR: &str = "step-or";

impl Narrator {
    /// The short name of a cell, such as `r1c2`.
    pub(super) fn cell(&self, cell: Cell) -> String {
        say!(
            self,
            "step-cell",
            "row" = cell.row() + 1,
            "column" = cell.column() + 1
        )
    }

    /// A digit's bare symbol.
    fn symbol(&self, digit: Digit) -> String {
        name_in(&self.symbols, digit).unwrap_or_else(|| digit.to_string())
    }

    /// A digit as what a cell is: its [noun](Self::with_nouns), or else its bare symbol.
    pub fn value(&self, digit: Digit) -> String {
        name_in(&self.nouns, digit).unwrap_or_else(|| self.symbol(digit))
    }

    /// A digit as a noun. A numeral gets its article here.
    pub(super) fn digit(&self, digit: Digit) -> String {
        let value = self.value(digit);
        match value.parse::<u8>() {
            Ok(number) => say!(self, "step-numeral", "value" = number),
            Err(_) => value,
        }
    }

    /// What the sets or the colours of a step are called, in the order of its parts.
    pub fn group_names(&self) -> [&'static str; 4] {
        let are_digits_letters = self.symbols.first().is_some_and(|first| first == "A");
        if are_digits_letters {
            ["1", "2", "3", "4"]
        } else {
            ["A", "B", "C", "D"]
        }
    }

    pub(super) fn unit(&self, unit: Unit) -> String {
        let named = |id| say!(self, id, "number" = unit.index() + 1);
        named(match unit {
            Unit::Region(_) => "step-region",
            Unit::Diagonal(0) => "step-falling-diagonal",
            Unit::Diagonal(_) => "step-rising-diagonal",
            Unit::ExtraRegion(_) if self.extra_regions() == Variant::ExtraRegion => {
                "step-extra-region"
            }
            Unit::ExtraRegion(_) => "step-window",
            Unit::DisjointGroup(_) => "step-disjoint-group",
            _ => {
                return say!(
                    self,
                    "step-unit",
                    "unit" = named(&["unit-", unit.kind()].concat())
                );
            }
        })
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

    pub(super) fn symbols(&self, digits: DigitSet) -> String {
        self.list(AND, digits.iter().map(|digit| self.symbol(digit)))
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
            "symbol" = self.symbol(candidate.digit()),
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
            "shared" = self.shared(),
            "value" = self.values(OR, removed_digits(step))
        )
    }
}

fn name_in(names: &[String], digit: Digit) -> Option<String> {
    names.get(usize::from(digit.get()) - 1).cloned()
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
