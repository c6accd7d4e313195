use std::collections::BTreeSet;

use ninefold_core::grid::{Cell, Grid};
use ninefold_formats::native::moves::{Change, Edit, MAX_HISTORY, MarkedGrid, Move};

use super::action::Refusal;
use crate::problem::Problem;

/// The weight of the moves from one checkpoint to the next. The longest game has 100 checkpoints,
/// which take 750 KB on a 25x25 grid.
const CHECKPOINT_INTERVAL: usize = MAX_HISTORY / 100;

/// The moves made, followed by the moves undone.
///
/// Position `n` is the board after `n` moves. Any position is a short replay from a checkpoint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct History {
    moves: Vec<Move>,
    made: usize,
    /// One for each position, so one more than there are moves.
    totals: Vec<Totals>,
    /// Some positions with their boards, in order. The first is position 0.
    checkpoints: Vec<(usize, MarkedGrid)>,
}

/// What the moves up to a position come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    weight: usize,
    /// The latest position with no wrong digit.
    last_correct: usize,
}

impl History {
    /// A history in which all these moves are made.
    pub fn new(problem: &Problem, moves: Vec<Move>) -> Self {
        let mut history = Self {
            moves: Vec::with_capacity(moves.len()),
            made: 0,
            totals: vec![Totals::default()],
            checkpoints: vec![(0, MarkedGrid::new(problem.clues()))],
        };
        let mut wrong = BTreeSet::new();
        for edits in moves {
            for edit in &edits {
                track_wrong_cells(&mut wrong, problem, edit);
            }
            history.append(problem.clues(), edits, wrong.is_empty());
        }
        history
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The present position.
    pub fn made(&self) -> usize {
        self.made
    }

    /// The latest position, up to the present one, with no wrong digit.
    pub fn last_correct(&self) -> usize {
        self.totals[self.made].last_correct
    }

    /// Makes a move, which drops the undone ones. It `is_correct` if it leaves no wrong digit.
    pub fn push(&mut self, clues: &Grid, edits: Move, is_correct: bool) -> Result<(), Refusal> {
        if self.weight_after(&edits) > MAX_HISTORY {
            return Err(Refusal::TooLong);
        }
        self.moves.truncate(self.made);
        self.totals.truncate(self.made + 1);
        self.checkpoints.truncate(self.checkpoints_up_to(self.made));
        self.append(clues, edits, is_correct);
        Ok(())
    }

    /// Undoes or redoes moves up to a position, and gives its board.
    pub fn go_to(&mut self, clues: &Grid, position: usize) -> MarkedGrid {
        self.made = position;
        self.board_at(clues, position)
    }

    pub fn board_at(&self, clues: &Grid, position: usize) -> MarkedGrid {
        let (start, board) = &self.checkpoints[self.checkpoints_up_to(position) - 1];
        let mut board = board.clone();
        board.replay(clues, &self.moves[*start..position]);
        board
    }

    fn append(&mut self, clues: &Grid, edits: Move, is_correct: bool) {
        let (before, weight) = (self.totals[self.made], self.weight_after(&edits));
        self.moves.push(edits);
        self.made += 1;
        self.totals.push(Totals {
            weight,
            last_correct: if is_correct {
                self.made
            } else {
                before.last_correct
            },
        });
        if weight / CHECKPOINT_INTERVAL > before.weight / CHECKPOINT_INTERVAL {
            let board = self.board_at(clues, self.made);
            self.checkpoints.push((self.made, board));
        }
    }

    fn weight_after(&self, edits: &Move) -> usize {
        self.totals[self.made].weight + edits.iter().map(Edit::weight).sum::<usize>()
    }

    fn checkpoints_up_to(&self, position: usize) -> usize {
        self.checkpoints.partition_point(|(at, _)| *at <= position)
    }
}

/// Follows which cells hold a wrong digit, which needs no board.
fn track_wrong_cells(wrong: &mut BTreeSet<Cell>, problem: &Problem, edit: &Edit) {
    let (entry, cells) = match edit {
        Edit::Cells(Change::Put(digit) | Change::PutAndClear(digit), cells) => {
            (Some(*digit), cells)
        }
        Edit::Cells(Change::EraseDigit, cells) => (None, cells),
        Edit::Restart(_) => return wrong.clear(),
        _ => return,
    };
    for &cell in cells {
        let is_given = problem.clues().get(cell).is_some();
        if !is_given && entry.is_some_and(|digit| digit != problem.answer(cell)) {
            wrong.insert(cell);
        } else {
            wrong.remove(&cell);
        }
    }
}
