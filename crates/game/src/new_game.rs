//! What a player can choose for a new game, and the puzzle that the choice gives.

use ninefold_core::Budget;
use ninefold_core::generate::{Request, RequestError, variant_levels};
use ninefold_core::grid::{Puzzle, Shape};
use ninefold_core::logic::{self, Level};
use ninefold_core::rules::Variant;

/// The sides of the grids on offer. A file or a link opens any other.
const SIDES: [usize; 7] = [4, 6, 8, 9, 12, 16, 25];

/// The sides that a short menu offers.
pub const COMMON_SIDES: [usize; 5] = [4, 6, 9, 12, 16];

/// About a second on the largest grid, and far more than any 9x9 needs.
const RATING_BUDGET: Budget = Budget::steps(2_000_000);

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPuzzle {
    /// The size and variants have no puzzles of that level.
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

/// The level of a player who has chosen none: easy, if the size and variants have it.
pub fn default_level(shape: Shape, variants: &[Variant]) -> Level {
    nearest_level(shape, variants, Level::Easy)
}

/// This level, or the hardest below it that the size and variants have.
pub fn nearest_level(shape: Shape, variants: &[Variant], wanted: Level) -> Level {
    let mut levels = variant_levels(shape, variants).iter().copied();
    levels
        .rfind(|&level| level <= wanted)
        .unwrap_or(Level::Beginner)
}

/// The level of a puzzle that the player brings, unless rating it would keep the player waiting.
pub fn level_of(puzzle: &Puzzle) -> Option<Level> {
    logic::level_within(puzzle, RATING_BUDGET).ok()
}

/// The puzzle that a seed gives at this size and level. With no variants, it is classic.
pub fn puzzle(
    shape: Shape,
    variants: &[Variant],
    level: Level,
    seed: u64,
) -> Result<Puzzle, NoPuzzle> {
    let generator = Request::new(shape)
        .variants(variants)
        .level(level)
        .build()?;
    generator.puzzle(seed, 0).map_err(|_| NoPuzzle::GaveUp)
}
