//! The sets of digits that can still fill a killer's cages.

use ninefold_core::grid::{Cell, DigitSet};
use ninefold_core::rules::{Cage, Rule};

use super::game::Game;

/// A cage whose empty cells have more sets than this, which only a large grid allows, gets no list.
const MAX_SETS: usize = 100;

impl Game {
    /// By cell, what the grid allows, less the digits that are in no combination of the cell's cage.
    pub(super) fn all_candidates(&self) -> Vec<DigitSet> {
        let mut all = self.grid().all_candidates();
        for rule in self.clues().rules().added() {
            // A cage that is already broken says nothing about which digit is missing.
            if let Rule::Cage(cage) = rule
                && let Some(sets) = self.combinations(cage)
                && let Some(digits) = sets.into_iter().reduce(|all, set| all | set)
            {
                for &cell in &cage.cells {
                    let index = self.shape().index_of(cell);
                    all[index] = all[index] & digits;
                }
            }
        }
        all
    }

    /// The sets of digits that can still fill a cage, in lexicographic order.
    ///
    /// Each holds the digits that are in the cage, and the rest can be laid on its empty cells without
    /// repeating a peer's digit. Marks do not count. A cage has no list if it has no sum, or too many
    /// sets to read.
    ///
    /// # Panics
    ///
    /// If the cage is outside the grid.
    pub fn combinations(&self, cage: &Cage) -> Option<Vec<DigitSet>> {
        let digit_in = |cell: &Cell| self.board.at(*cell).digit;
        let placed: DigitSet = cage.cells.iter().filter_map(digit_in).collect();
        let placed_sum: u16 = placed.iter().map(|digit| u16::from(digit.get())).sum();
        let mut empty = cage.cells.clone();
        empty.retain(|cell| digit_in(cell).is_none());
        let has_repeat = placed.len() + empty.len() < cage.cells.len();
        let Some(rest) = cage.sum?.checked_sub(placed_sum).filter(|_| !has_repeat) else {
            return Some(Vec::new());
        };
        let legal = |&cell: &Cell| self.board.legal(self.clues(), cell);
        let allowed: Vec<DigitSet> = empty.iter().map(legal).collect();
        let remainder = Cage {
            cells: empty,
            sum: Some(rest),
        };
        let sets = remainder.combinations(self.shape()).take(MAX_SETS + 1);
        let sets: Vec<DigitSet> = sets.collect();
        (sets.len() <= MAX_SETS).then(|| {
            let fitting = sets.into_iter().filter(|&set| can_be_laid(set, &allowed));
            fitting.map(|set| set | placed).collect()
        })
    }
}

/// Whether each cell can have a digit of the set to itself: a bipartite matching.
fn can_be_laid(set: DigitSet, allowed: &[DigitSet]) -> bool {
    let mut holders = [None; 32];
    (0..allowed.len()).all(|cell| augment(cell, allowed, &mut { set }, &mut holders))
}

/// Finds a cell an `untried` digit, moving other cells to other digits if need be.
fn augment(
    cell: usize,
    allowed: &[DigitSet],
    untried: &mut DigitSet,
    holders: &mut [Option<usize>; 32],
) -> bool {
    while let Some(digit) = (allowed[cell] & *untried).iter().next() {
        untried.remove(digit);
        let index = usize::from(digit.get());
        if holders[index].is_none_or(|holder| augment(holder, allowed, untried, holders)) {
            holders[index] = Some(cell);
            return true;
        }
    }
    false
}
