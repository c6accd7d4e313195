//! `game/new`, `game/daily` and `game/sizes`: fresh puzzles, and which there are.

use ninefold_core::generate::{Date, levels};
use ninefold_core::grid::Shape;
use ninefold_core::logic::Level;
use ninefold_game::new_game::{self, COMMON_SIDES, NoPuzzle};
use ninefold_game::{Game, Timestamp};
use serde::{Deserialize, Serialize};

use super::input::level_numbered;
use super::view::StartedGame;
use crate::reply::RouteFailure;

const DAILY_LEVEL: Level = Level::Medium;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NewGameRequest {
    size: usize,
    level: u8,
    seed: u64,
    now: Timestamp,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DailyRequest {
    /// The player's own day, as `YYYY-MM-DD`.
    date: String,
    now: Timestamp,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SizesRequest {}

/// A size of new games, with the levels that it has.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SizeLevels {
    size: usize,
    levels: Vec<u8>,
}

pub fn new(request: NewGameRequest) -> Result<StartedGame, RouteFailure> {
    let (shape, level) = (common_shape(request.size)?, level_numbered(request.level)?);
    start(shape, level, request.seed, request.now)
}

/// The size on offer that has this side.
pub fn common_shape(side: usize) -> Result<Shape, RouteFailure> {
    new_game::common_shapes()
        .find(|shape| shape.side() == side)
        .ok_or_else(|| {
            RouteFailure::new("bad-size", format_args!("the sizes are {COMMON_SIDES:?}"))
        })
}

pub fn daily(DailyRequest { date, now }: DailyRequest) -> Result<StartedGame, RouteFailure> {
    let date = date.parse::<Date>();
    let date = date.map_err(|error| RouteFailure::new("bad-date", error))?;
    start(Shape::CLASSIC, DAILY_LEVEL, date.seed(), now)
}

pub fn sizes(_: SizesRequest) -> Result<Vec<SizeLevels>, RouteFailure> {
    let with_levels = |shape: Shape| SizeLevels {
        size: shape.side(),
        levels: levels(shape).iter().map(|level| level.number()).collect(),
    };
    Ok(new_game::common_shapes().map(with_levels).collect())
}

fn start(
    shape: Shape,
    level: Level,
    seed: u64,
    now: Timestamp,
) -> Result<StartedGame, RouteFailure> {
    let puzzle = new_game::puzzle(shape, &[], level, seed).map_err(|reason| match reason {
        NoPuzzle::Refused(error) => RouteFailure::new("bad-level", error),
        NoPuzzle::GaveUp => RouteFailure::gave_up(),
    })?;
    Ok(StartedGame::of(&Game::new(&puzzle, now), level, now))
}
