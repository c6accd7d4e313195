use std::sync::Arc;

use crate::grid::{Digit, Grid, Puzzle, Shape, Solution};
use crate::logic::{Technique, TechniqueSet};
use crate::rules::Topology;

/// A set of digits for each unit.
type UnitDigits = [u32; 3 * Shape::MAX_SIDE];

/// A solution, and the givens that are left of it.
///
/// Knowing the solution makes singles cheap: only one digit in each cell needs a look.
#[derive(Clone)]
pub(super) struct PuzzleDraft {
    topology: Arc<Topology>,
    solution: Grid,
    givens: Grid,
    clue_count: usize,
    /// The digits given in each unit.
    given_digits: UnitDigits,
}

/// An empty cell, while singles are followed.
#[derive(Clone, Copy)]
struct BlankCell {
    units: [u8; 3],
    is_wanted: bool,
    answer: u32,
    candidates: u32,
}

impl PuzzleDraft {
    /// A draft in which every cell is given.
    pub(super) fn new(solution: Grid) -> Self {
        let shape = solution.shape();
        Self {
            topology: solution.rules().topology().clone(),
            givens: solution.clone(),
            solution,
            clue_count: shape.cell_count(),
            given_digits: [shape.digits().bits(); _],
        }
    }

    /// Replaces the givens by others of the same solution.
    pub(super) fn set_givens(&mut self, givens: &Grid) {
        self.givens = givens.clone();
        self.clue_count = givens.clue_count();
        self.given_digits = [0; _];
        for (cell, value) in givens.values().iter().enumerate() {
            for unit in self.topology.units_of(cell) {
                self.given_digits[unit] |= 1 << value >> 1;
            }
        }
    }

    pub(super) fn solution(&self) -> &Grid {
        &self.solution
    }

    pub(super) fn givens(&self) -> &Grid {
        &self.givens
    }

    pub(super) fn clue_count(&self) -> usize {
        self.clue_count
    }

    pub(super) fn is_given(&self, cell: usize) -> bool {
        self.givens.values()[cell] != 0
    }

    pub(super) fn answer(&self, cell: usize) -> Digit {
        Digit::from_index(usize::from(self.solution.values()[cell]) - 1)
    }

    /// The caller vouches that the givens have one solution.
    pub(super) fn to_puzzle(&self) -> Puzzle {
        let solution =
            Solution::from_checked(self.solution.rules().clone(), self.solution.values());
        Puzzle::from_checked(self.givens.clone(), solution)
    }

    /// Blanks cells that are given.
    pub(super) fn remove(&mut self, cells: &[usize]) {
        self.clue_count -= cells.len();
        cells.iter().for_each(|&cell| self.toggle(cell));
    }

    /// Gives cells that are blank.
    pub(super) fn restore(&mut self, cells: &[usize]) {
        self.clue_count += cells.len();
        cells.iter().for_each(|&cell| self.toggle(cell));
    }

    fn toggle(&mut self, cell: usize) {
        let answer = self.answer(cell);
        self.givens.values_mut()[cell] ^= answer.get();
        for unit in self.topology.units_of(cell) {
            self.given_digits[unit] ^= 1 << answer.index();
        }
    }

    fn digits_seen_from(&self, cell: usize) -> u32 {
        self.topology
            .units_of(cell)
            .iter()
            .fold(0, |seen, &unit| seen | self.given_digits[unit])
    }

    /// Whether the givens alone make a blank a single, by one of these techniques.
    fn is_single(&self, cell: usize, techniques: TechniqueSet) -> bool {
        let answer = 1 << self.answer(cell).index();
        let is_hidden_in = |unit: usize| {
            let takes_answer = |&other: &u16| {
                let other = usize::from(other);
                u32::from(!self.is_given(other) & (self.digits_seen_from(other) & answer == 0))
            };
            let places: u32 = self.topology.cells_of(unit).iter().map(takes_answer).sum();
            places == 1
        };
        let [row, column, box_] = self.topology.units_of(cell);
        let is_naked =
            self.digits_seen_from(cell) | answer == self.solution.shape().digits().bits();
        techniques.contains(Technique::NakedSingle) && is_naked
            || techniques.contains(Technique::HiddenSingleBox) && is_hidden_in(box_)
            || techniques.contains(Technique::HiddenSingleLine)
                && (is_hidden_in(row) || is_hidden_in(column))
    }

    /// Whether the singles among these techniques fill the grid.
    pub(super) fn is_solved_by_singles(&self, techniques: TechniqueSet) -> bool {
        self.singles_reach(techniques, |_| true)
    }

    /// Whether the singles among these techniques, one after another, fill these blanks.
    pub(super) fn singles_restore(&self, cells: &[usize], techniques: TechniqueSet) -> bool {
        cells.iter().all(|&cell| self.is_single(cell, techniques))
            || self.singles_reach(techniques, |cell| cells.contains(&cell))
    }

    fn singles_reach(&self, techniques: TechniqueSet, is_wanted: impl Fn(usize) -> bool) -> bool {
        let shape = self.solution.shape();
        let blank = |cell| BlankCell {
            units: self.topology.units_of(cell).map(|unit| unit as u8),
            is_wanted: is_wanted(cell),
            answer: 1 << self.answer(cell).index(),
            candidates: 0,
        };
        let mut blanks = Vec::with_capacity(shape.cell_count() - self.clue_count);
        blanks.extend(
            (0..shape.cell_count())
                .filter(|&cell| !self.is_given(cell))
                .map(blank),
        );
        let mut missing = self
            .given_digits
            .map(|given| shape.digits().bits() & !given);
        while blanks.iter().any(|blank| blank.is_wanted) {
            if !place_singles(&mut blanks, &mut missing, techniques) {
                return false;
            }
        }
        true
    }
}

/// Fills every blank that is a single now. Returns whether there was one.
fn place_singles(
    blanks: &mut Vec<BlankCell>,
    missing: &mut UnitDigits,
    techniques: TechniqueSet,
) -> bool {
    let (mut once, mut twice): (UnitDigits, UnitDigits) = ([0; _], [0; _]);
    for blank in blanks.iter_mut() {
        let units = blank.units.map(usize::from);
        blank.candidates = units
            .iter()
            .fold(!0, |digits, &unit| digits & missing[unit]);
        for unit in units {
            twice[unit] |= once[unit] & blank.candidates;
            once[unit] |= blank.candidates;
        }
    }
    let [full_house, in_box, in_line, naked] = [
        Technique::FullHouse,
        Technique::HiddenSingleBox,
        Technique::HiddenSingleLine,
        Technique::NakedSingle,
    ]
    .map(|single| techniques.contains(single));
    // Which blanks are singles cannot be predicted, so the loop has no branch on it.
    let (before, mut kept) = (blanks.len(), 0);
    for index in 0..before {
        let blank @ BlankCell {
            answer, candidates, ..
        } = blanks[index];
        let units @ [row, column, box_] = blank.units.map(usize::from);
        let is_last =
            (missing[row] == answer) | (missing[column] == answer) | (missing[box_] == answer);
        let is_single = full_house & is_last
            | naked & (candidates == answer)
            | in_box & (twice[box_] & answer == 0)
            | in_line & (twice[row] & twice[column] & answer == 0);
        for unit in units {
            missing[unit] ^= answer * u32::from(is_single);
        }
        blanks[kept] = blank;
        kept += usize::from(!is_single);
    }
    blanks.truncate(kept);
    kept < before
}
