//! `game/open` and `game/examine`: start the game that some clues make, or show why they make none.

use ninefold_core::grid::{Cell, Grid};
use ninefold_core::logic::level_within;
use ninefold_core::solve::Solver;
use ninefold_formats::native::PuzzleLink;
use ninefold_game::{Game, Timestamp};
use ninefold_ops::{NoAnswer, prove};
use serde::{Deserialize, Serialize};

use super::geometry::{BoardGeometry, BoxSize};
use super::read::read_link;
use super::view::StartedGame;
use crate::limits::{EACH_SUSPECT, LIMITS};
use crate::reply::RouteFailure;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OpenRequest {
    link: String,
    now: Timestamp,
}

/// A grid that was typed in.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ExamineRequest {
    r#box: BoxSize,
    /// With 0 for a blank.
    givens: Vec<u8>,
    now: Timestamp,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OpenedGrid {
    geometry: BoardGeometry,
    /// With 0 for a blank.
    givens: Vec<u8>,
    #[serde(flatten)]
    verdict: GridVerdict,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "verdict", rename_all = "snake_case")]
enum GridVerdict {
    Unique {
        game: Box<StartedGame>,
    },
    /// Two givens that repeat a digit in a unit.
    Clash {
        cells: [usize; 2],
    },
    /// No solution. Removing any one of the suspects gives some, and there may be no suspect.
    None {
        suspects: Vec<usize>,
    },
    /// Two of the solutions.
    Several {
        solutions: [Vec<u8>; 2],
    },
}

pub fn open(request: OpenRequest) -> Result<OpenedGrid, RouteFailure> {
    judge(&read_link(&request.link)?, request.now)
}

pub fn examine(request: ExamineRequest) -> Result<OpenedGrid, RouteFailure> {
    let grid = Grid::from_values(request.r#box.shape()?, &request.givens)
        .map_err(|error| RouteFailure::new("bad-puzzle", error))?;
    judge(&PuzzleLink::to(&grid), request.now)
}

fn judge(
    PuzzleLink { clues, progress }: &PuzzleLink,
    now: Timestamp,
) -> Result<OpenedGrid, RouteFailure> {
    let index_of = |cell| clues.shape().index_of(cell);
    let verdict = match prove(clues, LIMITS.proof) {
        Ok(puzzle) => {
            let level = level_within(&puzzle, LIMITS.rating)?;
            let game = Game::from_progress(&puzzle, progress, now);
            GridVerdict::Unique {
                game: Box::new(StartedGame::of(&game, level, now)),
            }
        }
        Err(NoAnswer::NoSolution(Some(clash))) => GridVerdict::Clash {
            cells: clash.cells().map(index_of),
        },
        Err(NoAnswer::NoSolution(None)) => GridVerdict::None {
            suspects: suspects(clues).map(index_of).collect(),
        },
        Err(NoAnswer::Several(solutions)) => GridVerdict::Several {
            solutions: solutions.map(|solution| solution.grid().values().to_vec()),
        },
        Err(NoAnswer::GaveUp) => return Err(RouteFailure::gave_up()),
    };
    Ok(OpenedGrid {
        geometry: BoardGeometry::of(clues.rules()),
        givens: clues.values().to_vec(),
        verdict,
    })
}

/// The givens that may have been mistyped: with one of them gone, the grid can be filled.
fn suspects(clues: &Grid) -> impl Iterator<Item = Cell> {
    let is_suspect = |&cell: &Cell| {
        let mut others = clues.clone();
        others.set(cell, None);
        let solution = Solver::with_budget(EACH_SUSPECT).any(&others);
        matches!(solution, Ok(Some(_)))
    };
    clues.givens().map(|(cell, _)| cell).filter(is_suspect)
}
