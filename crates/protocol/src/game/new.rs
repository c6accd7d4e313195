//! `game/new`, `game/daily` and `game/sizes`: fresh puzzles, and which there are.

use ninefold_core::generate::{self, Date, Request};
use ninefold_core::grid::Shape;
use ninefold_core::logic::Level;
use ninefold_game::{Game, Timestamp};
use serde::{Deserialize, Serialize};

use super::view::{Started, level};
use crate::reply::Failure;

/// The sides of the grids that the game makes. A link opens any other.
const SIZES: [usize; 5] = [4, 6, 9, 12, 16];

const DAILY_LEVEL: Level = Level::Medium;

#[derive(Deserialize)]
pub(crate) struct NewRequest {
    size: usize,
    level: u8,
    seed: u64,
    now: Timestamp,
}

#[derive(Deserialize)]
pub(crate) struct DailyRequest {
    /// The player's own day, as `YYYY-MM-DD`.
    date: String,
    now: Timestamp,
}

#[derive(Deserialize)]
pub(crate) struct SizesRequest {}

#[derive(Serialize)]
pub(crate) struct Offer {
    size: usize,
    levels: Vec<u8>,
}

pub(crate) fn new(request: NewRequest) -> Result<Started, Failure> {
    let shape = shapes().find(|shape| shape.side() == request.size);
    let shape =
        shape.ok_or_else(|| Failure::new("bad-size", format_args!("the sizes are {SIZES:?}")))?;
    start(shape, level(request.level)?, request.seed, request.now)
}

pub(crate) fn daily(request: DailyRequest) -> Result<Started, Failure> {
    let date: Date = request
        .date
        .parse()
        .map_err(|error| Failure::new("bad-date", error))?;
    start(Shape::CLASSIC, DAILY_LEVEL, date.seed(), request.now)
}

pub(crate) fn sizes(_: SizesRequest) -> Result<Vec<Offer>, Failure> {
    let levels = |shape| {
        generate::levels(shape)
            .iter()
            .map(|level| level.number())
            .collect()
    };
    Ok(shapes()
        .map(|shape| Offer {
            size: shape.side(),
            levels: levels(shape),
        })
        .collect())
}

fn shapes() -> impl Iterator<Item = Shape> {
    SIZES
        .into_iter()
        .filter_map(|side| Shape::with_side(side).ok())
}

fn start(shape: Shape, level: Level, seed: u64, now: Timestamp) -> Result<Started, Failure> {
    let generator = Request::new(shape)
        .level(level)
        .build()
        .map_err(|error| Failure::new("bad-level", error))?;
    Ok(Started::of(
        &Game::new(&generator.puzzle(seed, 0)?, now),
        level,
        now,
    ))
}
