//! Checks what several routes take: links, saves and levels. The page words each failure's code.

use ninefold_core::Budget;
use ninefold_core::grid::{Grid, Puzzle};
use ninefold_core::logic::Level;
use ninefold_formats::native::{LinkError, PuzzleLink};
use ninefold_game::SaveError;
use ninefold_ops::{NoAnswer, prove};

use crate::limits::LIMITS;
use crate::reply::RouteFailure;

/// The puzzle with these clues, which must have exactly one solution.
pub fn puzzle_within(clues: &Grid, budget: Budget) -> Result<Puzzle, RouteFailure> {
    prove(clues, budget).map_err(|reason| match reason {
        NoAnswer::GaveUp => RouteFailure::gave_up(),
        _ => RouteFailure::new("not-unique", "the puzzle has no solution, or several"),
    })
}

/// The puzzle in a link, without its progress.
pub fn puzzle_in(link: &str) -> Result<Puzzle, RouteFailure> {
    puzzle_within(&link.parse::<PuzzleLink>()?.clues, LIMITS.proof)
}

pub fn level_numbered(number: u8) -> Result<Level, RouteFailure> {
    Level::new(number)
        .ok_or_else(|| RouteFailure::new("bad-level", format_args!("there is no level {number}")))
}

impl From<LinkError> for RouteFailure {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::NewerVersion => Self::new("newer-link", error),
            _ => Self::new("bad-link", error),
        }
    }
}

impl From<SaveError> for RouteFailure {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Version(_) => Self::new("newer-save", error),
            _ => Self::new("bad-save", error),
        }
    }
}
