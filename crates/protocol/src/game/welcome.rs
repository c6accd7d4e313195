//! `game/welcome`: the puzzle of a first visit, which should not wait for the generator or the solver to load.

use ninefold_core::grid::Shape;
use ninefold_core::logic::Level;
use ninefold_game::{Game, Problem, Timestamp};
use serde::Deserialize;

use super::view::StartedGame;
use crate::reply::RouteFailure;

/// An easy puzzle, which every visitor sees in another disguise.
const PUZZLE: &str =
    "......68.4..62.19....31...5....8..573.4...2.887..6....7...49....46.37..1.31......";
const SOLUTION: &str =
    "153794682487625193269318745612983457394571268875462319728149536546837921931256874";

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WelcomeRequest {
    seed: u64,
    now: Timestamp,
}

pub fn welcome(WelcomeRequest { seed, now }: WelcomeRequest) -> Result<StartedGame, RouteFailure> {
    let problem = Problem::parse(Shape::CLASSIC, PUZZLE, SOLUTION).expect("the constants agree");
    let game = Game::new(problem.disguised(seed), now);
    Ok(StartedGame::of(&game, Level::Easy, now))
}
