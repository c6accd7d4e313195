//! The rules, through the crate's public API.

mod aid;
mod hints;
mod history;
mod lessons;
mod moves;
mod new_game;
mod roster;
mod saves;
mod tournament;
mod variants;
mod verdicts;

use ninefold_core::grid::{Cell, DigitSet, Grid, Puzzle};
use ninefold_core::solve::Solver;
use ninefold_game::{Action, CellView, Game, Timestamp};

/// ```text
/// 1 . | . .     1 2 | 4 3
/// . . | 2 .     3 4 | 2 1
/// ----+----     ----+----
/// . 3 | . .     4 3 | 1 2
/// . . | . 4     2 1 | 3 4
/// ```
const SMALL: &str = "1.....2..3.....4";
const SMALL_SOLUTION: [u8; 16] = [1, 2, 4, 3, 3, 4, 2, 1, 4, 3, 1, 2, 2, 1, 3, 4];

fn prove(grid: &Grid) -> Puzzle {
    Solver::new()
        .check(grid)
        .unwrap()
        .unique()
        .expect("one solution")
}

fn puzzle(line: &str) -> Puzzle {
    prove(&line.parse().unwrap())
}

fn small_game() -> Game {
    Game::new(&puzzle(SMALL), Timestamp(0))
}

fn act(game: &mut Game, action: Action) -> bool {
    game.act(&action, Timestamp(0)).unwrap()
}

fn enter(cell: usize, digit: u8) -> Action {
    Action::Enter {
        cells: vec![cell],
        digit,
    }
}

/// Counts the hint that places a digit.
fn count_hint(cell: usize, digit: u8) -> Action {
    let advised = Action::Deduce {
        placements: vec![(cell, digit)],
        eliminations: Vec::new(),
    };
    Action::CountHint {
        advised: Some(Box::new(advised)),
    }
}

fn view(game: &Game, index: usize) -> CellView {
    let side = game.shape().side();
    game.cell(Cell::new(index / side, index % side))
}

fn digits(set: DigitSet) -> Vec<u8> {
    set.iter().map(|digit| digit.get()).collect()
}
