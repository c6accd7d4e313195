use super::board::CandidateBoard;
use super::indexes::{CellIndex, DigitIndex};
use super::premise::Premise;

/// Which step of a path removed or placed each candidate, so that the steps nothing rests on can be dropped.
pub(super) struct Causes {
    side: usize,
    /// By cell, then digit.
    steps: Vec<u32>,
}

/// The cause of a candidate that is still there, or was gone before the path began.
const NONE: u32 = u32::MAX;

impl Causes {
    pub(super) fn new(board: &CandidateBoard) -> Self {
        Self {
            side: board.side(),
            steps: vec![NONE; board.topology().cells().len() * board.side()],
        }
    }

    pub(super) fn record(&mut self, cell: CellIndex, digit: DigitIndex, step: usize) {
        self.steps[cell * self.side + digit] = step as u32;
    }

    /// Places a digit, and records a step as the cause of that and of all that it removes.
    pub(super) fn place(
        &mut self,
        board: &mut CandidateBoard,
        cell: CellIndex,
        digit: DigitIndex,
        step: usize,
    ) {
        board.each_excluded_by(cell, digit, |cell, digit| self.record(cell, digit, step));
        self.record(cell, digit, step);
        board.place(cell, digit);
    }

    /// Visits the steps earlier than `step` that brought a premise about.
    pub(super) fn behind(
        &self,
        board: &CandidateBoard,
        premise: Premise,
        step: usize,
        visit: impl FnMut(usize),
    ) {
        let causes = (0..self.side).map(|index| match premise {
            Premise::Filled(cell) if board.digit(cell) != Some(index) => NONE,
            Premise::Cell(cell) | Premise::Filled(cell) => self.steps[cell * self.side + index],
            Premise::Places { unit, digit } => {
                self.steps[board.topology().cell_at(unit, index) * self.side + digit]
            }
        });
        causes
            .filter(|&cause| cause < step as u32)
            .map(|cause| cause as usize)
            .for_each(visit);
    }
}
