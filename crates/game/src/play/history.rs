use ninefold_core::grid::Grid;
use ninefold_formats::native::moves::{Edit, MAX_HISTORY, MarkedGrid, Move};

use super::action::Refusal;
use crate::problem::Problem;

/// The moves made, followed by the moves undone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    pub moves: Vec<Move>,
    pub made: usize,
}

impl History {
    /// Makes a move, which drops the undone ones.
    pub fn push(&mut self, edits: Move) -> Result<(), Refusal> {
        let kept = self.moves[..self.made].iter().flatten();
        if kept.chain(&edits).map(Edit::weight).sum::<usize>() > MAX_HISTORY {
            return Err(Refusal::TooLong);
        }
        self.moves.truncate(self.made);
        self.moves.push(edits);
        self.made += 1;
        Ok(())
    }

    pub fn replay(&self, clues: &Grid) -> MarkedGrid {
        let mut board = MarkedGrid::new(clues);
        self.moves[..self.made]
            .iter()
            .for_each(|edits| board.apply(clues, edits));
        board
    }

    /// How many moves lead to the latest position with no wrong digit.
    pub fn last_correct(&self, problem: &Problem) -> usize {
        let mut board = MarkedGrid::new(problem.clues());
        let mut correct = 0;
        for (index, edits) in self.moves[..self.made].iter().enumerate() {
            board.apply(problem.clues(), edits);
            if !board.has_wrong_digit(problem.solution()) {
                correct = index + 1;
            }
        }
        correct
    }
}
