//! Depth-first search of one grid, which stays in registers between guesses.

use std::ops::ControlFlow;

use fearless_simd::Simd;

use super::back_end::{BackEnd, on_back_end};
use super::board::{Board, Values};
use super::position::{Position, Settled};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// Every solution was visited.
    Exhausted,
    /// The visitor had enough.
    Stopped,
    OutOfGuesses,
}

/// Visits the solutions of a board, and counts `guesses` down.
pub(super) fn search(
    back_end: BackEnd,
    board: &Board,
    guesses: &mut u64,
    visit: &mut dyn FnMut(&Values) -> ControlFlow<()>,
) -> End {
    resume(back_end, board, Vec::new(), guesses, visit)
}

/// Goes on with a search that has reached this board, and has left the other side of each guess untried.
pub(super) fn resume(
    back_end: BackEnd,
    board: &Board,
    untried: Vec<Board>,
    guesses: &mut u64,
    visit: &mut dyn FnMut(&Values) -> ControlFlow<()>,
) -> End {
    on_back_end!(back_end, simd => search_with(simd, board, untried, guesses, visit))
}

/// The board without the candidates that sweeps rule out, or `None` if it fails.
pub(super) fn settle(back_end: BackEnd, board: &Board) -> Option<Board> {
    on_back_end!(back_end, simd => {
        let mut position = Position::load(simd, board);
        (position.settle() != Settled::Failed).then_some(position.store())
    })
}

#[inline(always)]
fn search_with<S: Simd>(
    simd: S,
    board: &Board,
    mut untried: Vec<Board>,
    guesses: &mut u64,
    visit: &mut dyn FnMut(&Values) -> ControlFlow<()>,
) -> End {
    let mut position = Position::load(simd, board);
    loop {
        match position.settle() {
            Settled::Stuck => {
                if let Some(cell) = position.best_cell() {
                    let Some(left) = guesses.checked_sub(1) else {
                        return End::OutOfGuesses;
                    };
                    *guesses = left;
                    let guess = untried.push_mut(position.store()).take_lowest(cell);
                    position.restrict(cell, guess);
                    continue;
                }
            }
            Settled::Solved => {
                let mut values = [0; 81];
                position.write_values(&mut values);
                if visit(&values).is_break() {
                    return End::Stopped;
                }
            }
            Settled::Failed => {}
        }
        let Some(board) = untried.last() else {
            return End::Exhausted;
        };
        position = Position::load(simd, board);
        untried.pop();
    }
}
