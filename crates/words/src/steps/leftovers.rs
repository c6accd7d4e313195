//! The reasons for the law of leftovers and for the units that windows imply.

use ninefold_core::grid::{Cell, Unit};
use ninefold_core::logic::{Role, Step};
use ninefold_core::rules::Rules;

use super::Narrator;
use super::phrases::{AND, OR, part, parts};
use super::room::{by_cell, passage};

/// The cells that are left of a step's units when its cover units are taken away, and the reverse.
pub fn leftover_sides(rules: &Rules, step: &Step) -> [Vec<Cell>; 2] {
    let count = |units: &[Unit], cell| {
        rules
            .units_of(cell)
            .filter(|unit| units.contains(unit))
            .count()
    };
    let (own, others) = (step.units(), step.cover_units());
    [(own, others), (others, own)].map(|(more, fewer)| {
        rules
            .shape()
            .cells()
            .filter(|&cell| count(more, cell) > count(fewer, cell))
            .collect()
    })
}

impl Narrator {
    pub(super) fn leftovers(&self, step: &Step) -> Vec<String> {
        let [own, other] = leftover_sides(&self.rules, step);
        let law = say!(
            self,
            if other.is_empty() {
                "why-implied-unit"
            } else {
                "why-leftovers"
            },
            "units" = self.units(AND, step.units()),
            "others" = self.units(AND, step.cover_units()),
            "own" = self.cells(AND, own),
            "other" = self.cells(AND, other),
        );
        let end = match (part(step, Role::On), part(step, Role::Pattern)) {
            (Some(places), Some(empty)) => {
                let (own, digit) = (
                    self.cells(OR, empty.cells()),
                    self.digits(AND, step.digits()),
                );
                let needed = say!(self, "why-leftovers-required", "own" = own, "digit" = digit);
                let end = match places.cells() {
                    cells if cells != empty.cells() => Some(self.required(places, step)),
                    cells => (cells.len() > 1).then(|| self.sees_all(cells.len(), step)),
                };
                passage([self.known(step, Vec::new()), Some(needed), end])
            }
            _ => {
                let options = parts(step, Role::Pincer).flat_map(by_cell).collect();
                passage([self.known(step, options), Some(self.room("why-room", step))])
            }
        };
        vec![law, end]
    }
}
