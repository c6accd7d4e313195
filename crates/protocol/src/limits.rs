//! How much one request may ask for.

use ninefold_core::Budget;
use ninefold_core::grid::Shape;

/// The largest request, in bytes. The longest game that can be saved fits.
pub(crate) const MAX_BODY: usize = 1 << 20;

/// The largest request to a route for programmers, in bytes. Any one puzzle fits, with its marks.
pub(crate) const MAX_TOOL_BODY: usize = 64 << 10;

/// The most solutions that `solve` lists.
pub(crate) const MAX_SOLUTIONS: u64 = 1_000;

/// The most solutions that `count` counts.
pub(crate) const MAX_COUNTED: u64 = 100_000;

/// The side of the largest grid that `generate` makes.
pub(crate) const MAX_GENERATED_SIDE: u64 = 16;

/// The most actions in one `game/play` request. The page sends a longer queue in parts.
pub(crate) const MAX_ACTIONS: usize = 64;

/// The most puzzles that `game/read` lists.
pub(crate) const MAX_LISTED: usize = 100;

/// The most puzzles that `game/print` takes.
pub(crate) const MAX_PRINTED: usize = 60;

/// The most grids that `game/print` draws, counting every pupil's copies.
pub(crate) const MAX_COPIES: usize = 600;

const SEARCH_STEPS: u64 = 300_000;

/// The search that finds, counts or lists solutions.
pub(crate) const SEARCH: Budget = Budget::steps(SEARCH_STEPS);

/// The search for an SE number. Past it, the answer is a lower bound.
pub(crate) const SE: Budget = Budget::steps(1_000_000);

/// The search for a hint or for a whole path.
pub(crate) const REASONING: Budget = Budget::steps(500_000);

/// The search without one clue, made for each clue of a grid that has no solution.
pub(crate) const SECOND_LOOK: Budget = Budget::steps(1_000);

/// One clue's share of the search that shows a puzzle to be minimal.
pub(crate) fn search_of_each(clues: usize) -> Budget {
    Budget::steps(SEARCH_STEPS / clues.max(1) as u64)
}

/// The most puzzles that `generate` makes.
pub(crate) fn max_generated(shape: Shape) -> u64 {
    if shape.side() <= 9 { 100 } else { 5 }
}

/// One puzzle's share of the attempts that `generate` may make.
pub(crate) fn generating(shape: Shape, count: u64) -> Budget {
    let attempts = match shape.side() {
        ..=9 => 30_000,
        10..=12 => 1_000,
        _ => 100,
    };
    Budget::steps(attempts / count * shape.cell_count() as u64)
}
