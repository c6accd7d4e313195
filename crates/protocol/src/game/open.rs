//! `game/open`: starts the game in a link, or shows why its clues are not a puzzle.

use ninefold_core::grid::{Grid, Solution};
use ninefold_core::logic;
use ninefold_core::solve::{Solver, Verdict};
use ninefold_game::{Game, Timestamp};
use serde::{Deserialize, Serialize};

use super::link::{Link, bad_link};
use super::view::{Started, boxes};
use crate::limits;
use crate::reply::Failure;

#[derive(Deserialize)]
pub(crate) struct Request {
    link: String,
    now: Timestamp,
}

#[derive(Serialize)]
pub(crate) struct Opened {
    #[serde(rename = "box")]
    boxes: [usize; 2],
    /// With 0 for a blank.
    clues: Vec<u8>,
    #[serde(flatten)]
    finding: Finding,
}

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
enum Finding {
    Unique {
        game: Box<Started>,
    },
    /// Two clues that repeat a digit in a unit.
    Clash {
        cells: [usize; 2],
    },
    /// No solution, and the clues of which removing any one gives some. There may be none.
    None {
        suspects: Vec<usize>,
    },
    /// Two of the solutions.
    Several {
        solutions: [Vec<u8>; 2],
    },
}

pub(crate) fn open(request: Request) -> Result<Opened, Failure> {
    let link: Link = request.link.parse()?;
    let finding = examine(&link, request.now)?;
    Ok(Opened {
        boxes: boxes(link.clues.shape()),
        clues: link.clues.values().to_vec(),
        finding,
    })
}

fn examine(link: &Link, now: Timestamp) -> Result<Finding, Failure> {
    let clues = &link.clues;
    if let Some(clash) = clues.clash() {
        return Ok(Finding::Clash {
            cells: clash.cells().map(|cell| clues.shape().index_of(cell)),
        });
    }
    let values = |solution: Solution| solution.grid().values().to_vec();
    Ok(match Solver::with_budget(limits::SEARCH).check(clues)? {
        Verdict::None => Finding::None {
            suspects: suspects(clues),
        },
        Verdict::Several(first, second) => Finding::Several {
            solutions: [first, second].map(values),
        },
        Verdict::Unique(puzzle) => {
            let game = Game::with_progress(&puzzle, &link.progress, now).map_err(bad_link)?;
            Finding::Unique {
                game: Box::new(Started::of(&game, logic::level(&puzzle), now)),
            }
        }
    })
}

/// The clues that may have been mistyped: with one of them gone, the grid can be filled.
fn suspects(clues: &Grid) -> Vec<usize> {
    let solver = Solver::with_budget(limits::SECOND_LOOK);
    let is_suspect = |&cell: &_| {
        let mut others = clues.clone();
        others.set(cell, None);
        matches!(solver.any(&others), Ok(Some(_)))
    };
    clues
        .givens()
        .map(|(cell, _)| cell)
        .filter(is_suspect)
        .map(|cell| clues.shape().index_of(cell))
        .collect()
}
