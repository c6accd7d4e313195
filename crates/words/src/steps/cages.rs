//! The reasons for what one cage can hold, alone or beside another.

use ninefold_core::grid::{Cell, Digit, DigitSet};
use ninefold_core::logic::{Role, Step, Sum, Technique};

use super::Narrator;
use super::phrases::{AND, OR, part, parts};
use super::room::{by_cell, changes, passage, pattern};
use super::sums::Equation;

impl Narrator {
    /// Sets of digits, such as "6+9 or 7+8".
    fn sets(&self, joiner: &str, sets: &[DigitSet]) -> String {
        let set =
            |set: &DigitSet| Vec::from_iter(set.iter().map(|digit| digit.to_string())).join("+");
        self.list(joiner, sets.iter().map(set))
    }

    pub(super) fn cage(&self, step: &Step) -> Vec<String> {
        use Technique::*;
        let sum = &step.sums()[0];
        let cage = say!(
            self,
            "why-cage",
            "first" = self.cell(sum.added()[0]),
            "count" = sum.added().len(),
            "sum" = sum.total(),
        );
        let opening = passage([Some(cage), self.sum_rest(sum, step)]);
        let mut all = [sum.combinations(), sum.ruled_out()].concat();
        all.sort_by_key(|set| Vec::from_iter(set.iter()));
        let sets = |id| say!(self, id, "count" = all.len(), "sets" = self.sets(AND, &all));
        let rest = match step.technique() {
            CageLastCell => return vec![opening],
            CageSingleCombination => sets("why-cage-single"),
            CagePartners => [sets("why-cage-sets"), self.room("why-cage-partners", step)].join(" "),
            CageBounds => self.cage_bounds(step),
            CageCombinations => [sets("why-cage-sets"), say!(self, "why-cage-no-other")].join(" "),
            CageLocked | CageLayout => {
                [sets("why-cage-sets"), self.of_combinations(step)].join(" ")
            }
            CageConfined | CageConflict => {
                let left = say!(
                    self,
                    "why-cage-left",
                    "ruled-out" = self.sets(AND, sum.ruled_out()),
                    "sets" = self.sets(OR, sum.combinations()),
                );
                return vec![
                    [opening, sets("why-cage-sets")].join(" "),
                    [self.against_combinations(step), left].join(" "),
                    self.of_combinations(step),
                ];
            }
            _ => self.unworded(step),
        };
        vec![[opening, rest].join(" ")]
    }

    /// What follows from the combinations that are left.
    fn of_combinations(&self, step: &Step) -> String {
        let Some(places) = part(step, Role::On) else {
            return self.room("why-cage-layout", step);
        };
        let (count, digit) = (
            step.sums()[0].combinations().len(),
            self.digits(AND, step.digits()),
        );
        let needed = say!(self, "why-cage-required", "count" = count, "digit" = digit);
        [needed, self.required(places, step)].join(" ")
    }

    /// What rules some combinations out: digits that are confined to the cage, or its peers.
    fn against_combinations(&self, step: &Step) -> String {
        match part(step, Role::Pivot) {
            Some(confined) => say!(
                self,
                "why-cage-confined",
                "unit" = self.units(AND, step.units()),
                "cells" = self.cells(AND, confined.cells()),
                "digits" = self.digits(AND, confined.digits()),
            ),
            None => say!(
                self,
                "why-cage-conflict",
                "facts" = self.holders(step, 1),
                "shared" = self.shared()
            ),
        }
    }

    /// What the step's cages hold, from one of them on, and then its cells that stand alone.
    fn holders(&self, step: &Step, first: usize) -> String {
        let holds = |(clue, sum): (_, &Sum)| {
            say!(
                self,
                "step-cage-holds",
                "clue" = self.clue(clue),
                "sets" = self.sets(OR, sum.combinations())
            )
        };
        let cages = step.clues().iter().zip(step.sums()).skip(first).map(holds);
        let cells = parts(step, Role::Pincer)
            .map(by_cell)
            .filter(|cells| cells.len() == 1);
        Vec::from_iter(cages.chain(cells.map(|cells| self.options(cells[0])))).join("; ")
    }

    fn cage_bounds(&self, step: &Step) -> String {
        let rest = Equation::of(&step.sums()[0]).rest(step).total;
        let (own, others): (Vec<_>, Vec<_>) = pattern(step)
            .into_iter()
            .partition(|&(cell, _)| changes(step, cell));
        let value = |digit: Digit| i32::from(digit.get());
        let total = |pick: fn(DigitSet) -> Option<Digit>| -> i32 {
            others
                .iter()
                .filter_map(|&(_, digits)| pick(digits))
                .map(value)
                .sum()
        };
        let bound = |id, total: i32, is_past: fn(&i32, &i32) -> bool| {
            let mut removed = step
                .eliminations()
                .iter()
                .map(|removed| value(removed.digit()));
            removed
                .any(|removed| is_past(&removed, &(rest - total)))
                .then(|| {
                    let cells = |list: &[(Cell, DigitSet)]| {
                        self.cells(AND, list.iter().map(|&(cell, _)| cell))
                    };
                    say!(
                        self,
                        id,
                        "others" = cells(&others),
                        "cell" = cells(&own),
                        "total" = total,
                        "bound" = rest - total
                    )
                })
        };
        passage([
            bound(
                "why-cage-least",
                total(|digits| digits.iter().next()),
                i32::gt,
            ),
            bound(
                "why-cage-most",
                total(|digits| digits.iter().last()),
                i32::lt,
            ),
        ])
    }

    pub(super) fn cage_pair(&self, step: &Step) -> Vec<String> {
        let both = say!(
            self,
            "why-cage-pair",
            "facts" = self.holders(step, 0),
            "shared" = self.shared()
        );
        let end = match part(step, Role::On) {
            Some(places) if step.technique() == Technique::MergedCages => {
                let needed = say!(
                    self,
                    "why-merged-cages",
                    "digit" = self.digits(AND, step.digits())
                );
                [needed, self.required(places, step)].join(" ")
            }
            _ => say!(
                self,
                "why-killer-pair",
                "either" = self.digits(OR, step.digits()),
                "shared" = self.shared()
            ),
        };
        vec![both, end]
    }
}
