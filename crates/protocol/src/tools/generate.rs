//! `generate`.

use ninefold_core::generate::{Date, Generator, Request as Wanted, Shortfall};
use ninefold_core::grid::Shape;
use ninefold_core::logic;
use ninefold_formats::Alphabet;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::input::{amount, bad_option, option};
use crate::limits::{self, MAX_GENERATED_SIDE};
use crate::records::{Envelope, cells};
use crate::reply::Failure;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    size: Option<usize>,
    r#box: Option<String>,
    count: Option<u64>,
    /// A number or a name.
    level: Option<Value>,
    technique: Option<String>,
    symmetry: Option<String>,
    #[serde(default)]
    minimal: bool,
    /// The fewest and the most.
    clues: Option<[usize; 2]>,
    seed: Option<u64>,
    daily: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct Series {
    seed: u64,
    puzzles: Vec<Envelope<'static, Generated>>,
}

#[derive(Serialize)]
struct Generated {
    solution: String,
    level: u8,
    clues: usize,
}

pub(crate) fn generate(request: Request) -> Result<Series, Failure> {
    let shape = request.shape()?;
    let count = amount(
        "count",
        request.count.unwrap_or(1),
        limits::max_generated(shape),
    )?;
    let (generator, seed) = (request.generator(shape, count)?, request.seed()?);
    let mut puzzles = Vec::new();
    for puzzle in generator.puzzles(seed).take(count as usize) {
        let puzzle = puzzle?;
        let generated = Generated {
            solution: cells(puzzle.solution().grid(), Alphabet::Digits),
            level: generator
                .level()
                .unwrap_or_else(|| logic::level(&puzzle))
                .number(),
            clues: puzzle.grid().clue_count(),
        };
        puzzles.push(Envelope::new(
            puzzle.grid(),
            Alphabet::Digits,
            "ok",
            generated,
        ));
    }
    Ok(Series { seed, puzzles })
}

impl From<Shortfall> for Failure {
    fn from(shortfall: Shortfall) -> Self {
        match shortfall {
            Shortfall::Exhausted(_) => Self::new("too-many", shortfall),
            _ => Self::new(
                "gave-up",
                "such puzzles are too rare for one request; ask for fewer at a time",
            ),
        }
    }
}

impl Request {
    fn shape(&self) -> Result<Shape, Failure> {
        let shape = match option::<Shape>("box", self.r#box.as_deref())? {
            Some(shape) => shape,
            None => self
                .size
                .map_or(Ok(Shape::CLASSIC), Shape::with_side)
                .map_err(bad_option)?,
        };
        if self.size.is_some_and(|size| size != shape.side()) {
            return Err(bad_option(format_args!(
                "boxes of {shape} need size {}",
                shape.side()
            )));
        }
        amount("size", shape.side() as u64, MAX_GENERATED_SIDE)?;
        Ok(shape)
    }

    fn generator(&self, shape: Shape, count: u64) -> Result<Generator, Failure> {
        let mut wanted = Wanted::new(shape)
            .minimal(self.minimal)
            .budget(limits::generating(shape, count));
        let level = self
            .level
            .as_ref()
            .map(|level| level.as_str().map_or(level.to_string(), str::to_owned));
        if let Some(level) = option("level", level.as_deref())? {
            wanted = wanted.level(level);
        }
        if let Some(technique) = option("technique", self.technique.as_deref())? {
            wanted = wanted.technique(technique);
        }
        if let Some(symmetry) = option("symmetry", self.symmetry.as_deref())? {
            wanted = wanted.symmetry(symmetry);
        }
        if let Some([fewest, most]) = self.clues {
            wanted = wanted.clues(fewest..=most);
        }
        wanted.build().map_err(bad_option)
    }

    fn seed(&self) -> Result<u64, Failure> {
        match (self.seed, option::<Date>("daily", self.daily.as_deref())?) {
            (Some(_), Some(_)) => Err(bad_option("seed and daily exclude each other")),
            (Some(seed), None) => Ok(seed),
            (None, Some(date)) => Ok(date.seed()),
            (None, None) => Ok(new_seed()),
        }
    }
}

/// The standard library keys each hasher with the system's randomness. JavaScript keeps 53 bits.
fn new_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(()) >> 11
}
