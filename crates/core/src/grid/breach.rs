use std::fmt;

use super::{Cell, DigitSet, Grid};
use crate::rules::Variant;
use crate::rules::constraint::{Constraint, Unsatisfiable};

/// Some givens with which an [added rule](crate::rules::Rules::added) cannot be kept.
///
/// They may be too large for their cage, say, or fall along a thermometer. A digit twice in a unit
/// is a [`Clash`](super::Clash) instead. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    rule: usize,
    cells: Vec<Cell>,
    variant: Variant,
    /// The first cell of the rule, if it has any.
    first: Option<Cell>,
}

impl Breach {
    /// The rule's index among the [added rules](crate::rules::Rules::added).
    pub fn rule(&self) -> usize {
        self.rule
    }

    /// The givens, in reading order. There are none if the rule could not be kept on an empty grid.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {}", self.variant.noun())?;
        if let Some(first) = self.first {
            write!(f, " at {first}")?;
        }
        let cells: Vec<String> = self.cells.iter().map(Cell::to_string).collect();
        match &cells[..] {
            [] => write!(f, " cannot be kept by any digits"),
            [only] => write!(f, " cannot be kept with the digit in {only}"),
            [most @ .., last] => write!(
                f,
                " cannot be kept with the digits in {} and {last}",
                most.join(", ")
            ),
        }
    }
}

impl Grid {
    /// Where the givens break an added rule, or leave no digits that would keep it.
    ///
    /// Each cage, line or dot is looked at alone, as if its blank cells could hold any digit.
    pub fn breaches(&self) -> Vec<Breach> {
        let mut breaches = Vec::new();
        self.narrow_by_each_clue(&mut |rule, cells, narrowed| {
            if narrowed.is_err() {
                let givens = cells.iter().filter(|&&cell| self.values()[cell] != 0);
                let cells = givens.map(|&cell| self.shape().cell_at(cell)).collect();
                let broken = &self.rules().added()[rule];
                breaches.push(Breach {
                    rule,
                    cells,
                    variant: broken.variant(),
                    first: broken.cells(self.shape()).first().copied(),
                });
            }
        });
        breaches
    }

    /// The [candidates](Self::candidates) of every cell, in reading order.
    pub fn all_candidates(&self) -> Vec<DigitSet> {
        let mut all: Vec<_> = self
            .shape()
            .cells()
            .map(|cell| self.left_by_peers(cell))
            .collect();
        // A clue that is already broken says nothing about which digit is missing.
        self.narrow_by_each_clue(&mut |_, cells, narrowed| {
            if let Ok(narrowed) = narrowed {
                for &cell in cells {
                    all[cell] = all[cell] & DigitSet::from_bits(narrowed[cell]);
                }
            }
        });
        all
    }

    /// Reports each cage, line or pair: its rule, its cells, and the digits that it leaves them.
    fn narrow_by_each_clue(&self, report: &mut ClueReport<'_>) {
        if self.rules().is_classic() {
            return;
        }
        let all = self.shape().digits().bits();
        let digits = |&value: &u8| if value == 0 { all } else { 1 << (value - 1) };
        let start: Vec<u32> = self.values().iter().map(digits).collect();
        let mut candidates = start.clone();
        for (rule, constraints) in self.rules().clues() {
            let cells = Constraint::cells_of_all(constraints);
            let narrowed = narrow_fully(constraints, &cells, &mut candidates);
            report(rule, &cells, narrowed.map(|()| &candidates[..]));
            cells
                .iter()
                .for_each(|&cell| candidates[cell] = start[cell]);
        }
    }
}

type ClueReport<'a> = dyn FnMut(usize, &[usize], Result<&[u32], Unsatisfiable>) + 'a;

fn narrow_fully(
    constraints: &[Constraint],
    cells: &[usize],
    candidates: &mut [u32],
) -> Result<(), Unsatisfiable> {
    let count = |candidates: &[u32]| -> u32 {
        cells
            .iter()
            .map(|&cell| candidates[cell].count_ones())
            .sum()
    };
    loop {
        let before = count(candidates);
        constraints
            .iter()
            .try_for_each(|constraint| constraint.narrow(candidates))?;
        if count(candidates) == before {
            return Ok(());
        }
    }
}
