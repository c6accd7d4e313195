//! New puzzles, within budgets.

use std::hash::{BuildHasher, RandomState};

use ninefold_core::generate::{Generator, Request, Symmetry, levels};
use ninefold_core::grid::{Puzzle, Shape};
use ninefold_core::logic::{self, Level};
use ninefold_game::Problem;
use ninefold_game::tournament::{MAX_GAMES, Settings};
use ninefold_words::Words;

use crate::Error;

/// The standard library seeds its hashers from the system's randomness.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// The sizes on offer, smallest first.
pub(crate) fn shapes() -> impl Iterator<Item = Shape> {
    [4, 6, 8, 9, 12, 16, 25]
        .into_iter()
        .filter_map(|side| Shape::with_side(side).ok())
}

/// This level, or the hardest below it that the size has.
pub(crate) fn nearest_level(shape: Shape, wanted: Level) -> Level {
    levels(shape)
        .iter()
        .copied()
        .rfind(|&level| level <= wanted)
        .unwrap_or(Level::Beginner)
}

/// The level asked for, if the size has it, or else the default.
pub(crate) fn level_for(shape: Shape, asked: Option<Level>, words: Words) -> Result<Level, Error> {
    let (level, levels) = (
        asked.unwrap_or_else(|| nearest_level(shape, Level::Easy)),
        levels(shape),
    );
    if levels.contains(&level) {
        return Ok(level);
    }
    let names: Vec<String> = levels
        .iter()
        .map(|level| format!("{} ({})", level.number(), words.level_name(level.number())))
        .collect();
    Err(Error::Refused(words.format(
        "error-no-such-level",
        &[
            ("side", shape.side().into()),
            ("levels", names.join(", ").into()),
        ],
    )))
}

/// A puzzle's level, unless the grid is so large that rating it could keep the player waiting.
pub(crate) fn level_of(puzzle: &Puzzle) -> Option<Level> {
    (puzzle.shape().side() <= 9).then(|| logic::level(puzzle))
}

pub(crate) fn puzzle(shape: Shape, level: Level, seed: u64) -> Result<Puzzle, Error> {
    generator(Request::new(shape).level(level))?
        .puzzle(seed, 0)
        .map_err(|_| Error::GaveUp)
}

/// A different puzzle for each game.
pub(crate) fn tournament_puzzles(settings: Settings) -> Result<[Problem; MAX_GAMES], Error> {
    let mut request = Request::new(settings.shape).level(settings.level);
    if settings.shape.side() == 4 {
        request = request.symmetry(Symmetry::None).clues(4..=6);
    }
    let puzzles = generator(request)?
        .puzzles(fresh_seed())
        .take(MAX_GAMES)
        .map_while(Result::ok);
    puzzles
        .map(|puzzle| Problem::from(&puzzle))
        .collect::<Vec<_>>()
        .try_into()
        .map_err(|_| Error::GaveUp)
}

fn generator(request: Request) -> Result<Generator, Error> {
    request
        .build()
        .map_err(|refusal| Error::Refused(refusal.to_string()))
}
