use ninefold_core::grid::Grid;

use super::Refusal;
use super::board::Board;
use super::edit::{Edit, Move};
use crate::Problem;

/// The most moves that a game holds, which bounds the size of a save and the work of replaying it.
///
/// A move counts once for each cell it changes, and a fill or restart counts 25. Marking all 25
/// digits by hand in every cell of a 25x25 grid, and removing them one by one, would take 31,250.
pub const MAX_HISTORY: usize = 100_000;

const WHOLE_BOARD: usize = 25;

/// The moves made, followed by the moves undone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    pub moves: Vec<Move>,
    pub made: usize,
}

impl History {
    /// Makes a move, which drops the undone ones.
    pub fn push(&mut self, edits: Move) -> Result<(), Refusal> {
        if self.moves[..self.made]
            .iter()
            .flatten()
            .chain(&edits)
            .map(weight)
            .sum::<usize>()
            > MAX_HISTORY
        {
            return Err(Refusal::TooLong);
        }
        self.moves.truncate(self.made);
        self.moves.push(edits);
        self.made += 1;
        Ok(())
    }

    pub fn replay(&self, clues: &Grid) -> Board {
        let mut board = Board::new(clues);
        self.moves[..self.made]
            .iter()
            .for_each(|edits| board.apply(clues, edits));
        board
    }

    /// How many moves lead to the latest position with no wrong digit.
    pub fn last_correct(&self, problem: &Problem) -> usize {
        let mut board = Board::new(problem.clues());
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

/// What an edit counts towards [`MAX_HISTORY`].
pub(super) fn weight(edit: &Edit) -> usize {
    match edit {
        Edit::Cells(_, cells) => cells.len(),
        Edit::Fill | Edit::Restart(_) => WHOLE_BOARD,
    }
}
