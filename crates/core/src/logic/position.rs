use super::Step;
use crate::grid::{Cell, Digit, DigitSet, Puzzle};

/// A puzzle part of the way through: the digits entered, right or wrong, and the candidates left.
///
/// Every method that takes a cell or a step panics if a cell is outside the grid.
///
/// ```
/// use ninefold_core::grid::{Cell, Digit};
/// use ninefold_core::logic::{Explainer, Hint, Position};
/// use ninefold_core::solve::Solver;
///
/// let puzzle = Solver::new().check(&"1... ..2. .3.. ...4".parse()?)?.unique().expect("one solution");
/// let mut position = Position::new(&puzzle);
/// position.enter(Cell::new(0, 1), Digit::new(4));
/// assert!(matches!(Explainer::new().hint(&position)?, Hint::WrongEntry(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    puzzle: Puzzle,
    digits: Vec<Option<Digit>>,
    kept: Vec<DigitSet>,
}

impl Position {
    /// The start of a puzzle: no entries, and every candidate that the clues allow.
    pub fn new(puzzle: &Puzzle) -> Self {
        let grid = puzzle.grid();
        Self {
            puzzle: puzzle.clone(),
            digits: grid.shape().cells().map(|cell| grid.get(cell)).collect(),
            kept: grid
                .shape()
                .cells()
                .map(|cell| grid.allowed(cell))
                .collect(),
        }
    }

    /// The puzzle being solved.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The given or the entry in a cell.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits[self.puzzle.shape().index_of(cell)]
    }

    /// The digits kept in an empty cell, less those in its peers. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        if self.digit(cell).is_some() {
            return DigitSet::EMPTY;
        }
        let peers = self.puzzle.rules().peers(cell);
        let seen: DigitSet = peers.filter_map(|peer| self.digit(peer)).collect();
        self.kept[self.puzzle.shape().index_of(cell)] - seen
    }

    /// Enters a digit in a cell, or erases the entry. A given stays as it is.
    pub fn enter(&mut self, cell: Cell, digit: Option<Digit>) {
        self.digits[self.puzzle.shape().index_of(cell)] = self.puzzle.grid().get(cell).or(digit);
    }

    /// Removes every candidate of a cell but these.
    pub fn keep_only(&mut self, cell: Cell, digits: DigitSet) {
        let kept = &mut self.kept[self.puzzle.shape().index_of(cell)];
        *kept = *kept & digits;
    }

    /// Makes a step's placements and eliminations.
    pub fn apply(&mut self, step: &Step) {
        for removed in step.eliminations() {
            self.kept[self.puzzle.shape().index_of(removed.cell())].remove(removed.digit());
        }
        for placed in step.placements() {
            self.enter(placed.cell(), Some(placed.digit()));
        }
    }
}
