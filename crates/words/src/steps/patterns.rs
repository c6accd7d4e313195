//! The reasons for singles, intersections, subsets, fish and wings.

use ninefold_core::logic::{Role, Step, Technique};

use super::Narrator;
use super::phrases::{AND, OR, part, parts, removed_digits};

impl Narrator {
    pub(super) fn hidden_single(&self, step: &Step) -> Vec<String> {
        let (unit, digit) = (
            self.units(AND, step.units()),
            self.digits(AND, step.digits()),
        );
        if step.technique() == Technique::FullHouse {
            return vec![say!(self, "why-full-house", "unit" = unit, "digit" = digit)];
        }
        let cells = |role| part(step, role).map(|part| self.cells(AND, part.cells()));
        let others = match (cells(Role::Blocker), cells(Role::RuledOut)) {
            (Some(blockers), None) => Some(say!(self, "why-hidden-blocked", "blockers" = blockers)),
            (None, Some(removed)) => Some(say!(self, "why-hidden-removed", "removed" = removed)),
            (Some(blockers), Some(removed)) => Some(say!(
                self,
                "why-hidden-both",
                "blockers" = blockers,
                "removed" = removed
            )),
            (None, None) => None,
        };
        [say!(
            self,
            "why-hidden-single",
            "unit" = unit,
            "digit" = digit
        )]
        .into_iter()
        .chain(others)
        .collect()
    }

    pub(super) fn naked_single(&self, step: &Step) -> Vec<String> {
        let blocked = part(step, Role::Blocker).map(|part| {
            say!(
                self,
                "why-naked-blocked",
                "digits" = self.digits(AND, part.digits())
            )
        });
        let removed = part(step, Role::RuledOut)
            .map(|part| part.digits())
            .map(|digits| {
                say!(
                    self,
                    "why-naked-removed",
                    "count" = digits.len(),
                    "values" = self.values(AND, digits)
                )
            });
        [self.about("why-naked-single", step.placements()[0])]
            .into_iter()
            .chain(blocked)
            .chain(removed)
            .collect()
    }

    pub(super) fn locked(&self, step: &Step) -> Vec<String> {
        vec![say!(
            self,
            "why-locked",
            "base" = self.units(AND, step.units()),
            "cover" = self.units(AND, step.cover_units()),
            "digit" = self.digits(AND, step.digits()),
            "cells" = self.cells(OR, step.cells()),
        )]
    }

    pub(super) fn subset(&self, id: &str, step: &Step) -> Vec<String> {
        vec![say!(
            self,
            id,
            "unit" = self.units(AND, step.units()),
            "count" = step.digits().len(),
            "digits" = self.digits(AND, step.digits()),
            "cells" = self.cells(AND, step.cells()),
        )]
    }

    pub(super) fn fish(&self, id: &str, step: &Step) -> Vec<String> {
        let fins = part(step, Role::Extra)
            .map(|fins| fins.cells())
            .unwrap_or_default();
        vec![say!(
            self,
            id,
            "bases" = self.units(AND, step.units()),
            "covers" = self.units(OR, step.cover_units()),
            "all-covers" = self.units(AND, step.cover_units()),
            "value" = self.values(AND, step.digits()),
            "digit" = self.digits(AND, step.digits()),
            "box" = self.list(
                AND,
                fins.first().map(|&fin| self.unit(self.rules.box_of(fin)))
            ),
            "fins" = self.cells(AND, fins),
        )]
    }

    pub(super) fn wing(&self, step: &Step) -> Vec<String> {
        let forced = removed_digits(step);
        let (mut sentences, mut holders) = (Vec::new(), Vec::new());
        for part in parts(step, Role::Pivot).chain(parts(step, Role::Pincer)) {
            let cell = self.cells(AND, part.cells());
            sentences.push(if part.role() == Role::Pivot {
                say!(
                    self,
                    "why-wing-pivot",
                    "cell" = cell,
                    "values" = self.values(OR, part.digits())
                )
            } else {
                let [value, forced] =
                    [part.digits() - forced, forced].map(|digits| self.values(OR, digits));
                say!(
                    self,
                    "why-wing-case",
                    "value" = value,
                    "cell" = cell,
                    "forced" = forced
                )
            });
            if !(part.digits() & forced).is_empty() {
                holders.extend(part.cells());
            }
        }
        let sees_all = self.sees_all(holders.len(), step);
        sentences.push(say!(
            self,
            "why-wing-end",
            "cells" = self.cells(OR, holders),
            "value" = self.values(OR, forced)
        ));
        sentences.push(sees_all);
        sentences
    }
}
