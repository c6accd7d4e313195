//! `game/new`, `game/daily` and `game/sizes`: fresh puzzles, and which there are.

use ninefold_core::generate::{Date, VARIANTS, variant_levels};
use ninefold_core::grid::Shape;
use ninefold_core::logic::Level;
use ninefold_core::rules::Variant;
use ninefold_game::new_game::{self, COMMON_SIDES, NoPuzzle};
use ninefold_game::{Game, Timestamp};
use serde::{Deserialize, Serialize};

use super::input::level_numbered;
use super::view::StartedGame;
use crate::reply::RouteFailure;

const DAILY_LEVEL: Level = Level::Medium;

/// The combinations on offer besides single variants, each sorted.
const COMBINATIONS: [&[Variant]; 2] = [
    &[Variant::Jigsaw, Variant::Killer],
    &[Variant::Diagonal, Variant::Killer],
];

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NewGameRequest {
    size: usize,
    /// Their ids. With none, the puzzle is classic.
    #[serde(default)]
    variants: Vec<String>,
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

/// A size of new games of some variants, or of none, with the levels that it has.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SizeLevels {
    size: usize,
    variants: Vec<&'static str>,
    levels: Vec<u8>,
}

pub fn new(request: NewGameRequest) -> Result<StartedGame, RouteFailure> {
    let (shape, level) = (common_shape(request.size)?, level_numbered(request.level)?);
    let variants = request.variants.iter().map(|id| id.parse());
    let variants: Result<Vec<Variant>, _> = variants.collect();
    let variants = variants.map_err(|error| RouteFailure::new("bad-variant", error))?;
    start(shape, &variants, level, request.seed, request.now)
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
    start(Shape::CLASSIC, &[], DAILY_LEVEL, date.seed(), now)
}

pub fn sizes(_: SizesRequest) -> Result<Vec<SizeLevels>, RouteFailure> {
    let kinds = [&[][..]].into_iter().chain(VARIANTS.chunks(1));
    let mut offers = Vec::new();
    for variants in kinds.chain(COMBINATIONS) {
        offers.extend(new_game::common_shapes().map(|shape| {
            SizeLevels {
                size: shape.side(),
                variants: variants.iter().map(|variant| variant.id()).collect(),
                levels: Vec::from_iter(
                    variant_levels(shape, variants)
                        .iter()
                        .map(|level| level.number()),
                ),
            }
        }));
    }
    offers.retain(|offer| !offer.levels.is_empty());
    Ok(offers)
}

fn start(
    shape: Shape,
    variants: &[Variant],
    level: Level,
    seed: u64,
    now: Timestamp,
) -> Result<StartedGame, RouteFailure> {
    let puzzle = new_game::puzzle(shape, variants, level, seed).map_err(|reason| match reason {
        NoPuzzle::Refused(error) => RouteFailure::new("bad-level", error),
        NoPuzzle::GaveUp => RouteFailure::gave_up(),
    })?;
    Ok(StartedGame::of(&Game::new(&puzzle, now), level, now))
}
