//! `game/open` and `game/examine`: start the game that some clues make, or show why they make none.

use ninefold_core::grid::{Cell, Grid};
use ninefold_core::logic::{Level, level_within};
use ninefold_formats::native::{LinkError, LinkParts, PuzzleLink};
use ninefold_game::{Game, Timestamp};
use ninefold_ops::{NoAnswer, prove};
use serde::{Deserialize, Serialize};

use super::draft::{DraftGrid, ShownGrid};
use super::read::read_link;
use super::suspects::Suspects;
use super::view::StartedGame;
use crate::limits::LIMITS;
use crate::reply::RouteFailure;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OpenRequest {
    link: String,
    now: Timestamp,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ExamineRequest {
    #[serde(flatten)]
    grid: DraftGrid,
    now: Timestamp,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OpenedGrid {
    #[serde(flatten)]
    grid: ShownGrid,
    /// The link's progress was cut short or damaged, so these are its clues alone.
    lost_progress: bool,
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
    /// Givens with which an added rule cannot be kept. It has none if no digits could keep it.
    Breach {
        cells: Vec<usize>,
        /// The id of the rule's variant.
        variant: &'static str,
        /// Where the rule starts, unless it holds all over the grid.
        first: Option<usize>,
    },
    None {
        suspects: Suspects,
    },
    Several {
        /// Two of them.
        solutions: [Vec<u8>; 2],
        suspects: Suspects,
    },
}

pub fn open(OpenRequest { link, now }: OpenRequest) -> Result<OpenedGrid, RouteFailure> {
    match read_link(&link) {
        Err(LinkError::CutShort | LinkError::Progress(_)) => {
            let parts = LinkParts::parse(&link)?;
            let clues = parts.clues(parts.givens()?)?;
            Ok(OpenedGrid {
                lost_progress: true,
                ..judge(&PuzzleLink::to(&clues), now)?
            })
        }
        read => judge(&read?, now),
    }
}

pub fn examine(request: ExamineRequest) -> Result<OpenedGrid, RouteFailure> {
    judge(&request.grid.to_link()?, request.now)
}

fn judge(link: &PuzzleLink, now: Timestamp) -> Result<OpenedGrid, RouteFailure> {
    let PuzzleLink { clues, progress } = link;
    let verdict = match prove(clues, LIMITS.proof) {
        Ok(puzzle) => {
            let level = match level_within(&puzzle, LIMITS.rating) {
                // A setter's hardest puzzles outlast the rater, and are still played.
                Err(_) if !puzzle.rules().is_classic() => Level::Master,
                rated => rated?,
            };
            let game = Game::from_progress(&puzzle, progress, now);
            GridVerdict::Unique {
                game: Box::new(StartedGame::of(&game, level, now)),
            }
        }
        Err(NoAnswer::NoSolution(Some(clash))) => GridVerdict::Clash {
            cells: clash.cells().map(|cell| clues.shape().index_of(cell)),
        },
        Err(NoAnswer::NoSolution(None)) => {
            first_breach(clues).unwrap_or_else(|| GridVerdict::None {
                suspects: Suspects::of_unsolvable(clues),
            })
        }
        Err(NoAnswer::Several(solutions)) => GridVerdict::Several {
            solutions: solutions.map(|solution| solution.grid().values().to_vec()),
            suspects: Suspects::of_ambiguous(clues),
        },
        Err(NoAnswer::GaveUp) => return Err(RouteFailure::gave_up()),
        Err(NoAnswer::Unsupported(reason)) => return Err(RouteFailure::new("bad-puzzle", reason)),
    };
    Ok(OpenedGrid {
        grid: ShownGrid::of(link),
        lost_progress: false,
        verdict,
    })
}

fn first_breach(clues: &Grid) -> Option<GridVerdict> {
    let breach = clues.breaches().into_iter().next()?;
    let rule = &clues.rules().added()[breach.rule()];
    let index_of = |&cell: &Cell| clues.shape().index_of(cell);
    Some(GridVerdict::Breach {
        cells: breach.cells().iter().map(index_of).collect(),
        variant: rule.variant().id(),
        first: rule.cells(clues.shape()).first().map(index_of),
    })
}
