//! `game/welcome`: the puzzle of a first visit, which should not wait for the generator to load.

use ninefold_core::generate::Disguise;
use ninefold_core::logic::Level;
use ninefold_game::{Game, Timestamp};
use serde::Deserialize;

use super::link::Link;
use super::view::Started;
use crate::reply::Failure;

/// An easy puzzle, which every visitor sees in another disguise.
const PUZZLE: &str =
    "p=......68.4..62.19....31...5....8..573.4...2.887..6....7...49....46.37..1.31......";

#[derive(Deserialize)]
pub(crate) struct Request {
    seed: u64,
    now: Timestamp,
}

pub(crate) fn welcome(request: Request) -> Result<Started, Failure> {
    let puzzle = PUZZLE.parse::<Link>()?.puzzle()?;
    let puzzle = Disguise::new(puzzle.shape(), request.seed).puzzle(&puzzle);
    Ok(Started::of(
        &Game::new(&puzzle, request.now),
        Level::Easy,
        request.now,
    ))
}
