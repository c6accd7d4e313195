//! How much one request to a route for programmers may ask for.

use ninefold_core::Budget;
use ninefold_core::grid::Shape;

use crate::limits::budget;
use crate::reply::RouteFailure;

/// The most solutions that `solve` lists.
pub(super) const MAX_SOLUTIONS: u64 = 1_000;

/// The most solutions that `count` counts.
pub(super) const MAX_COUNTED: u64 = 100_000;

/// The most puzzles that `dedupe` takes, in its two lists together.
pub(super) const MAX_DEDUPED: usize = 500;

/// The most copies that `shuffle` makes.
pub(super) const MAX_SHUFFLED: u64 = 100;

/// The side of the largest grid that `generate` makes.
pub(super) const MAX_GENERATED_SIDE: u64 = 16;

/// The most puzzles that `generate` makes.
pub(super) fn max_generated(shape: Shape) -> u64 {
    if shape.side() <= 9 { 100 } else { 5 }
}

/// The steps that `generate` may spend on variants and patterns, where each search and rating counts.
const VARIANT_AND_PATTERN_STEPS: u64 = 3_000_000;

/// One puzzle's share of the work that `generate` may do. A plain one is classic, with no pattern.
pub(super) fn generating(shape: Shape, is_plain: bool, count: u64) -> Budget {
    if !is_plain {
        return budget(VARIANT_AND_PATTERN_STEPS / count);
    }
    let attempts = match shape.side() {
        ..=9 => 30_000,
        10..=12 => 1_000,
        _ => 100,
    };
    budget(attempts / count * shape.cell_count() as u64)
}

/// Checks that a key's value is from 1 to `most`.
pub(super) fn within(key: &str, value: u64, most: u64) -> Result<u64, RouteFailure> {
    match value {
        0 => Err(RouteFailure::new(
            "bad-option",
            format_args!("{key} is at least 1"),
        )),
        _ if value > most => Err(RouteFailure::new(
            "too-many",
            format_args!("{key} is at most {most}, not {value}"),
        )),
        _ => Ok(value),
    }
}
