//! `game/welcome`: the puzzle of a first visit, which should not wait for the generator to load.

use ninefold_core::generate::Disguise;
use ninefold_core::logic::Level;
use ninefold_game::{Game, Timestamp};
use serde::Deserialize;

use super::input::puzzle_of;
use super::view::StartedGame;
use crate::reply::RouteFailure;

/// An easy puzzle, which every visitor sees in another disguise.
const PUZZLE: &str =
    "......68.4..62.19....31...5....8..573.4...2.887..6....7...49....46.37..1.31......";

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WelcomeRequest {
    seed: u64,
    now: Timestamp,
}

pub fn welcome(WelcomeRequest { seed, now }: WelcomeRequest) -> Result<StartedGame, RouteFailure> {
    let puzzle = puzzle_of(&PUZZLE.parse().expect("the constant is a grid"))?;
    let puzzle = Disguise::new(puzzle.shape(), seed).puzzle(&puzzle);
    Ok(StartedGame::of(&Game::new(&puzzle, now), Level::Easy, now))
}
