//! What a player can choose for a new game, and the puzzle that the choice gives.

use ninefold_core::Budget;
use ninefold_core::generate::{Request, RequestError, levels};
use ninefold_core::grid::{Puzzle, Shape};
use ninefold_core::logic::{self, Level};

/// The sides of the grids on offer. A file or a link opens any other.
const SIDES: [usize; 7] = [4, 6, 8, 9, 12, 16, 25];

/// The sides that a short menu offers.
pub const COMMON_SIDES: [usize; 5] = [4, 6, 9, 12, 16];

/// About a second on the largest grid, and far more than any 9x9 needs.
const RATING_BUDGET: Budget = Budget::steps(2_000_000);

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPuzzle {
    /// The size has no puzzles of that level.
    #[error(transparent)]
    Refused(#[from] RequestError),
    /// The generator's budget ran out.
    #[error("gave up")]
    GaveUp,
}

/// The sizes on offer, smallest first.
pub fn shapes() -> impl Iterator<Item = Shape> {
    SIDES
        .into_iter()
        .filter_map(|side| Shape::with_side(side).ok())
}

/// The sizes with one of the [`COMMON_SIDES`], smallest first.
pub fn common_shapes() -> impl Iterator<Item = Shape> {
    shapes().filter(|shape| COMMON_SIDES.contains(&shape.side()))
}

/// The level of a player who has chosen none: easy, if the size has it.
pub fn default_level(shape: Shape) -> Level {
    nearest_level(shape, Level::Easy)
}

/// This level, or the hardest below it that the size has.
pub fn nearest_level(shape: Shape, wanted: Level) -> Level {
    let mut levels = levels(shape).iter().copied();
    levels
        .rfind(|&level| level <= wanted)
        .unwrap_or(Level::Beginner)
}

/// The level of a puzzle that the player brings, unless rating it would keep the player waiting.
pub fn level_of(puzzle: &Puzzle) -> Option<Level> {
    logic::level_within(puzzle, RATING_BUDGET).ok()
}

/// The puzzle that a seed gives at this size and level.
pub fn puzzle(shape: Shape, level: Level, seed: u64) -> Result<Puzzle, NoPuzzle> {
    let generator = Request::new(shape).level(level).build()?;
    generator.puzzle(seed, 0).map_err(|_| NoPuzzle::GaveUp)
}
