//! Solutions in lexicographic order, without giving up the search's own order of guesses.
//!
//! A part of the grid's solutions that is small is found whole and sorted. Any other is split at
//! its first open cell.

use super::VariantSolver;
use crate::bits::{has_several, set_bits};
use crate::grid::{Grid, Solution};
use crate::{Budget, GaveUp};

/// The most solutions that are sorted at once.
const MAX_SORTED: usize = 1024;

/// A part is also split when its solutions take more steps than this on average, so that the first
/// does not wait for all the others.
const MAX_STEPS_PER_SOLUTION: u64 = 64;

pub(crate) struct VariantLister {
    solver: VariantSolver,
    /// The candidates of each part that is left, last first.
    parts: Vec<Vec<u32>>,
    /// The rest of the current part, last first.
    sorted: Vec<Vec<u8>>,
}

impl VariantLister {
    pub(crate) fn new(grid: &Grid) -> Self {
        Self {
            solver: VariantSolver::new(grid.rules()),
            parts: vec![super::candidates_of(grid)],
            sorted: Vec::new(),
        }
    }

    pub(crate) fn next(&mut self, budget: &mut Budget) -> Result<Option<Solution>, GaveUp> {
        while self.sorted.is_empty() {
            let Some(part) = self.parts.pop() else {
                return Ok(None);
            };
            self.sort_or_split(&part, budget)?;
        }
        Ok(self
            .sorted
            .pop()
            .map(|values| self.solver.solution(&values)))
    }

    fn sort_or_split(&mut self, part: &[u32], budget: &mut Budget) -> Result<(), GaveUp> {
        let search = &mut self.solver.search;
        search.start(part, false);
        let Some(part) = search.candidates().map(<[u32]>::to_vec) else {
            return Ok(());
        };
        let (mut found, steps_at_first) = (Vec::new(), budget.left());
        // A small budget is not spent on solutions that may never be asked for.
        let most = MAX_SORTED.min(steps_at_first.isqrt() as usize).max(2);
        while search.advance(budget)?.is_some() {
            found.push(search.values());
            let is_slow =
                steps_at_first - budget.left() > MAX_STEPS_PER_SOLUTION * found.len() as u64;
            if found.len() == most || found.len() > 1 && is_slow {
                self.split(part, &found);
                return Ok(());
            }
        }
        found.sort_unstable_by(|a, b| b.cmp(a));
        self.sorted = found;
        Ok(())
    }

    /// Splits at each open cell up to the first in which these solutions differ.
    fn split(&mut self, mut part: Vec<u32>, found: &[Vec<u8>]) {
        let smallest = found.iter().min().expect("several were found");
        self.solver.search.prefer(smallest);
        let mut earlier = Vec::new();
        for (cell, &value) in smallest.iter().enumerate() {
            let (digits, own) = (part[cell], usize::from(value - 1));
            if !has_several(digits) {
                continue;
            }
            let with = |digit: usize| {
                let mut part = part.clone();
                part[cell] = 1 << digit;
                part
            };
            earlier.extend(set_bits(digits).filter(|&digit| digit < own).map(with));
            let later: Vec<_> = set_bits(digits)
                .filter(|&digit| digit > own)
                .map(with)
                .collect();
            self.parts.extend(later.into_iter().rev());
            part[cell] = 1 << own;
            if found.iter().any(|other| other[cell] != value) {
                break;
            }
        }
        self.parts.push(part);
        self.parts.extend(earlier.into_iter().rev());
    }
}
