//! What a front end reads from a game.

use ninefold_core::grid::{Cell, Digit, DigitSet, Grid, Shape};

use super::action::Options;
use super::game::Game;

/// All that there is to draw or say about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellView {
    /// The place.
    pub cell: Cell,
    /// The given or the entry.
    pub digit: Option<Digit>,
    /// Whether the digit is a given.
    pub given: bool,
    /// The corner marks. None show under a digit.
    pub corner: DigitSet,
    /// The centre marks. None show under a digit.
    pub centre: DigitSet,
    /// From 1 to [`COLOURS`](super::COLOURS).
    pub colour: Option<u8>,
    /// Whether a peer has the same digit, or it helps to break a cage, a line or another added rule.
    pub conflict: bool,
    /// Whether the digit differs from the solution. Always false unless [`Options::check`] is on.
    pub wrong: bool,
}

impl Game {
    /// The size of the grid and of its boxes.
    pub fn shape(&self) -> Shape {
        self.problem.shape()
    }

    /// The puzzle's clues.
    pub fn clues(&self) -> &Grid {
        self.problem.clues()
    }

    /// The givens and the player's entries, under the puzzle's rules.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::empty(self.shape()).with_rules(self.clues().rules().clone());
        self.shape()
            .cells()
            .for_each(|cell| grid.set(cell, self.board.at(cell).digit));
        grid
    }

    /// One cell.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn cell(&self, cell: Cell) -> CellView {
        let marked = self.board.at(cell);
        let visible = |marks| {
            if marked.digit.is_some() {
                DigitSet::EMPTY
            } else {
                marks
            }
        };
        CellView {
            cell,
            digit: marked.digit,
            given: self.clues().get(cell).is_some(),
            corner: visible(marked.corner),
            centre: visible(marked.centre),
            colour: (marked.colour != 0).then_some(marked.colour),
            conflict: marked
                .digit
                .is_some_and(|digit| !self.board.legal(self.clues(), cell).contains(digit))
                || self.breached.contains(cell, || self.grid()),
            wrong: self.options.check && self.is_wrong(cell),
        }
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = CellView> {
        self.shape().cells().map(|cell| self.cell(cell))
    }

    /// The digits that an empty cell's peers and clues allow, narrowed to its centre marks if it has any.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.narrowed_by_marks(cell, self.all_candidates()[self.shape().index_of(cell)])
    }

    pub(super) fn narrowed_by_marks(&self, cell: Cell, candidates: DigitSet) -> DigitSet {
        let marked = self.board.at(cell);
        let allowed = candidates & self.clues().allowed(cell);
        match marked.digit {
            Some(_) => DigitSet::EMPTY,
            None if marked.centre.is_empty() => allowed,
            None => allowed & marked.centre,
        }
    }

    pub(super) fn is_wrong(&self, cell: Cell) -> bool {
        self.board
            .at(cell)
            .digit
            .is_some_and(|digit| digit != self.problem.answer(cell))
    }

    /// How many more times a digit has to be entered.
    pub fn remaining(&self, digit: Digit) -> usize {
        let placed = self
            .board
            .cells()
            .iter()
            .filter(|marked| marked.digit == Some(digit))
            .count();
        self.shape().side().saturating_sub(placed)
    }

    /// How many cells have no digit.
    pub fn empty_cells(&self) -> usize {
        self.board
            .cells()
            .iter()
            .filter(|marked| marked.digit.is_none())
            .count()
    }

    /// Whether every cell holds its digit of the solution.
    pub fn is_solved(&self) -> bool {
        self.empty_cells() == 0 && !self.board.has_wrong_digit(self.problem.solution())
    }

    /// Whether the board should be hidden.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        self.history.made() > 0
    }

    /// Whether there is an undone move to make again.
    pub fn can_redo(&self) -> bool {
        self.history.made() < self.history.moves().len()
    }

    /// How much the game helps.
    pub fn options(&self) -> Options {
        self.options
    }

    /// How many moves entered a wrong digit. Showing it before the end would give the solution away.
    pub fn mistakes(&self) -> u32 {
        self.mistakes
    }
}
