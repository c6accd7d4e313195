//! Sums as equations, and the reasons for the rule of 45.

use ninefold_core::grid::Cell;
use ninefold_core::logic::{Clue, Step, Sum};
use ninefold_core::rules::Rule;

use super::Narrator;
use super::phrases::AND;
use super::room::{filled, passage};

/// Some cells less some others come to a total.
#[derive(Clone)]
pub(super) struct Equation {
    pub(super) added: Vec<Cell>,
    subtracted: Vec<Cell>,
    pub(super) total: i32,
}

impl Equation {
    pub(super) fn of(sum: &Sum) -> Self {
        Self {
            added: sum.added().into(),
            subtracted: sum.subtracted().into(),
            total: sum.total(),
        }
    }

    fn negated(self) -> Self {
        Self {
            added: self.subtracted,
            subtracted: self.added,
            total: -self.total,
        }
    }

    /// Whether it reads better the other way round: with something added, and no negative total.
    fn is_backwards(&self) -> bool {
        self.added.is_empty() || !self.subtracted.is_empty() && self.total < 0
    }

    /// What is left for the empty cells once a step's filled ones are counted.
    pub(super) fn rest(mut self, step: &Step) -> Self {
        for known in filled(step) {
            for (cells, sign) in [(&mut self.added, 1), (&mut self.subtracted, -1)] {
                if let Some(index) = cells.iter().position(|&cell| cell == known.cell()) {
                    cells.remove(index);
                    self.total -= sign * i32::from(known.digit().get());
                }
            }
        }
        if self.is_backwards() {
            self.negated()
        } else {
            self
        }
    }
}

impl Narrator {
    /// Some cells with plus signs between them.
    pub(super) fn terms(&self, cells: &[Cell]) -> String {
        Vec::from_iter(cells.iter().map(|&cell| self.cell(cell))).join(" + ")
    }

    fn left_side(&self, equation: &Equation) -> String {
        let subtracted = equation.subtracted.iter().map(|&cell| self.cell(cell));
        Vec::from_iter([self.terms(&equation.added)].into_iter().chain(subtracted)).join(" − ")
    }

    /// What a sum leaves for its empty cells, if it has any filled ones.
    pub(super) fn sum_rest(&self, sum: &Sum, step: &Step) -> Option<String> {
        let cells = [sum.added(), sum.subtracted()].concat();
        let known = Vec::from_iter(filled(step).filter(|known| cells.contains(&known.cell())));
        let facts = self.facts(known.iter().copied())?;
        let rest = Equation::of(sum).rest(step);
        let mut sides = vec![self.left_side(&rest), rest.total.to_string()];
        if sum.added().is_empty() || sum.subtracted().is_empty() {
            let digits = known.iter().map(|known| format!(" − {}", known.digit()));
            sides.insert(
                1,
                format!("{}{}", sum.total().abs(), String::from_iter(digits)),
            );
        }
        let equation = sides.join(" = ");
        Some(say!(
            self,
            "why-sum-rest",
            "facts" = facts,
            "equation" = equation
        ))
    }

    pub(super) fn rule_of_45(&self, step: &Step) -> Vec<String> {
        let (sum, side) = (&step.sums()[0], self.rules.shape().side() as i32);
        let (count, each) = (step.units().len() as i32, side * (side + 1) / 2);
        let (whole, caged) = (count * each, count * each - sum.total());
        let total = match count {
            1 => whole.to_string(),
            _ => format!("{count} × {each} = {whole}"),
        };
        let total = say!(
            self,
            "why-45-total",
            "units" = self.units(AND, step.units()),
            "total" = total
        );
        let cage = |clue: &Clue| match &self.rules.added()[clue.rule()] {
            Rule::Cage(cage) => Some(say!(
                self,
                "step-45-cage",
                "sum" = cage.sum?,
                "first" = self.cell(clue.cells()[0])
            )),
            _ => None,
        };
        let cages = self.list(AND, step.clues().iter().filter_map(cage));
        let has_cages = !step.clues().is_empty();
        let cages = has_cages.then(|| {
            say!(
                self,
                "why-45-cages",
                "count" = step.clues().len(),
                "total" = caged,
                "cages" = cages
            )
        });

        let (equation, from, less) = match Equation::of(sum) {
            equation if equation.is_backwards() => (equation.negated(), caged, whole),
            equation => (equation, whole, caged),
        };
        let id = match (sum.added(), sum.subtracted()) {
            (_, []) => "why-45-innies",
            ([], _) => "why-45-outies",
            _ => "why-45-both",
        };
        let difference = has_cages.then(|| {
            say!(
                self,
                id,
                "innies" = self.cells(AND, sum.added().iter().copied()),
                "outies" = self.cells(AND, sum.subtracted().iter().copied()),
                "equation" = format!(
                    "{} = {from} − {less} = {}",
                    self.left_side(&equation),
                    equation.total
                ),
            )
        });
        let mut passages = vec![passage([
            Some(total),
            cages,
            difference,
            self.sum_rest(sum, step),
        ])];
        let rest = equation.rest(step);
        if rest.added.len() + rest.subtracted.len() > 1 {
            passages.push(passage([self.differ(step), Some(self.ways(step))]));
        }
        passages
    }
}
