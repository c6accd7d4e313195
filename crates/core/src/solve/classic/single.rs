//! Depth-first search of one grid, which stays in registers between guesses.

use std::ops::ControlFlow;

use fearless_simd::Simd;

use super::back_end::{BackEnd, on_back_end};
use super::packed_board::{PackedBoard, Values};
use super::vector_board::{SweepEnd, VectorBoard};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchEnd {
    /// Every solution was visited.
    Exhausted,
    /// The visitor had enough.
    Stopped,
    OutOfGuesses,
}

/// Visits the solutions of a board, and counts `guesses` down.
pub(super) fn search(
    back_end: BackEnd,
    board: &PackedBoard,
    guesses: &mut u64,
    visit: &mut dyn FnMut(&Values) -> ControlFlow<()>,
) -> SearchEnd {
    resume(back_end, board, Vec::new(), guesses, visit)
}

/// Goes on with a search that has reached this board, and has left the other side of each guess
/// untried.
pub(super) fn resume(
    back_end: BackEnd,
    board: &PackedBoard,
    untried: Vec<PackedBoard>,
    guesses: &mut u64,
    visit: &mut dyn FnMut(&Values) -> ControlFlow<()>,
) -> SearchEnd {
    on_back_end!(back_end, simd => search_with(simd, board, untried, guesses, visit))
}

/// The board without the candidates that sweeps rule out, or `None` if it fails.
pub(super) fn settle(back_end: BackEnd, board: &PackedBoard) -> Option<PackedBoard> {
    on_back_end!(back_end, simd => {
        let mut vectors = VectorBoard::load(simd, board);
        (vectors.settle() != SweepEnd::Failed).then_some(vectors.store())
    })
}

#[inline(always)]
fn search_with<S: Simd>(
    simd: S,
    board: &PackedBoard,
    mut untried: Vec<PackedBoard>,
    guesses: &mut u64,
    visit: &mut dyn FnMut(&Values) -> ControlFlow<()>,
) -> SearchEnd {
    let mut vectors = VectorBoard::load(simd, board);
    loop {
        match vectors.settle() {
            SweepEnd::Stuck => {
                if let Some(cell) = vectors.best_cell() {
                    let Some(left) = guesses.checked_sub(1) else {
                        return SearchEnd::OutOfGuesses;
                    };
                    *guesses = left;
                    let guess = untried.push_mut(vectors.store()).take_lowest(cell);
                    vectors.restrict(cell, guess);
                    continue;
                }
            }
            SweepEnd::Solved => {
                let mut values = [0; 81];
                vectors.write_values(&mut values);
                if visit(&values).is_break() {
                    return SearchEnd::Stopped;
                }
            }
            SweepEnd::Failed => {}
        }
        let Some(board) = untried.last() else {
            return SearchEnd::Exhausted;
        };
        vectors = VectorBoard::load(simd, board);
        untried.pop();
    }
}

/// What a visitor answers.
pub(super) fn stop_if(enough: bool) -> ControlFlow<()> {
    if enough {
        ControlFlow::Break(())
    } else {
        ControlFlow::Continue(())
    }
}
