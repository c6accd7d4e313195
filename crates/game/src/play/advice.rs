use ninefold_core::grid::{Cell, DigitSet};
use ninefold_core::logic::{Candidate, Explainer, Hint, Position};
use ninefold_core::solve::Solver;
use ninefold_core::{Budget, GaveUp};

use super::action::Action;
use super::game::Game;

/// How much of an [`Advice`] the player has asked to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Only [where to look](Hint::area).
    Where,
    /// The [reasoning](Advice::hint), drawn on the board.
    Why,
    /// The [move](Advice::action) is made.
    DoIt,
}

/// A hint for one position, with all three of its [`Stage`]s. Any change to the board outdates it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    hint: Hint,
    position: Position,
}

/// Why there is no [`Advice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoAdvice {
    /// Nothing is left to do.
    #[error("the puzzle is solved")]
    Solved,
    /// The budget ran out first.
    #[error("gave up looking for a hint")]
    GaveUp,
    /// The game came from a forged save.
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
}

impl From<GaveUp> for NoAdvice {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

impl Game {
    /// A wrong digit; or else centre marks that lack the solution; or else the easiest next step.
    ///
    /// It builds on the player's centre marks. The budget is spent at most twice: on proving the
    /// solution unique, and on the step. [`Action::CountHint`] records that the player looked.
    pub fn advice(&self, budget: Budget) -> Result<Advice, NoAdvice> {
        let puzzle = Solver::with_budget(budget).check(self.clues())?.unique();
        let puzzle = puzzle.ok_or(NoAdvice::SeveralSolutions)?;
        let position = self.to_progress().position(&puzzle);
        match Explainer::new().budget(budget).hint(&position)? {
            Hint::Solved => Err(NoAdvice::Solved),
            hint @ (Hint::WrongEntry(_) | Hint::WronglyRemoved(_) | Hint::Step(_)) => {
                Ok(Advice { hint, position })
            }
            _ => Err(NoAdvice::GaveUp),
        }
    }
}

impl Advice {
    /// The mistake or the step. It is never `Stuck` or `Solved`.
    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    /// The board that the hint reasons from.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The candidates that the hint reasons from, to draw in place of the player's marks.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.position.candidates(cell)
    }

    /// The move that mends the mistake or takes the step.
    pub fn action(&self) -> Action {
        let shape = self.position.puzzle().shape();
        let pair =
            |candidate: &Candidate| (shape.index_of(candidate.cell()), candidate.digit().get());
        match &self.hint {
            Hint::WrongEntry(entry) => Action::Erase {
                cells: vec![pair(entry).0],
            },
            Hint::WronglyRemoved(candidate) => {
                let (cell, digit) = pair(candidate);
                Action::Centre {
                    cells: vec![cell],
                    digit,
                }
            }
            Hint::Step(step) => Action::Deduce {
                placements: step.placements().iter().map(pair).collect(),
                eliminations: step.eliminations().iter().map(pair).collect(),
            },
            _ => Action::Deduce {
                placements: Vec::new(),
                eliminations: Vec::new(),
            },
        }
    }
}
