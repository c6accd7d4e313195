//! What each shape can offer. `docs/manual/generating.md` lists these figures.

use std::ops::RangeInclusive;

use super::{Request, Symmetry};
use crate::Budget;
use crate::grid::Shape;
use crate::logic::{Level, Technique};
use crate::rules::Variant;

/// The levels at which puzzles of a shape can be made with the default symmetry, easiest first.
///
/// 4x4 has only the first. 6x6 has the last only without that symmetry, and slowly. A prime side
/// has none, since it can only be a jigsaw.
pub fn levels(shape: Shape) -> &'static [Level] {
    levels_with(shape, Symmetry::HalfTurn)
}

/// Like [`levels`], for puzzles that are of all these variants. With none, they are classic.
///
/// It is empty if no such puzzle can be made.
///
/// ```
/// use ninefold_core::generate::variant_levels;
/// use ninefold_core::grid::Shape;
/// use ninefold_core::rules::Variant;
///
/// assert_eq!(variant_levels(Shape::CLASSIC, &[Variant::Killer]).len(), 6);
/// assert!(variant_levels(Shape::with_side(4)?, &[Variant::AntiKing]).is_empty());
/// # Ok::<(), ninefold_core::grid::ShapeError>(())
/// ```
pub fn variant_levels(shape: Shape, variants: &[Variant]) -> &'static [Level] {
    Request::new(shape).variants(variants).levels()
}

pub(super) fn levels_with(shape: Shape, symmetry: Symmetry) -> &'static [Level] {
    match (shape.side(), symmetry) {
        _ if !shape.has_boxes() => &[],
        (4, _) => &Level::ALL[..1],
        (6, Symmetry::HalfTurn | Symmetry::QuarterTurn) => &Level::ALL[..5],
        _ => &Level::ALL,
    }
}

/// The largest side of a minimal puzzle. The proof that no clue can go takes about five times as
/// long with every two more rows.
pub(super) const MAX_MINIMAL_SIDE: usize = 20;

/// Whether a shape is so small that the complement of a subset or fish, which removes the same
/// candidates, is always an easier technique.
pub(super) fn is_too_small(shape: Shape, technique: Technique) -> bool {
    match technique {
        Technique::HiddenTriple | Technique::NakedQuad | Technique::Jellyfish => shape.side() <= 6,
        Technique::HiddenQuad => shape.side() <= 8,
        _ => false,
    }
}

/// No puzzle has fewer clues. Up to 9x9 exhaustive searches have shown it; past that, two digits
/// that are both absent could trade places.
pub(super) fn fewest_clues(shape: Shape) -> usize {
    match shape.side() {
        4 => 4,
        6 => 8,
        8 => 14,
        9 => 17,
        side => side - 1,
    }
}

/// Enough clues that a beginner usually has several moves open. Larger grids need a larger share.
pub(super) fn beginner_clues(shape: Shape) -> RangeInclusive<usize> {
    let fewest = match shape.side() {
        4 => 6,
        ..=9 => shape.cell_count() * 4 / 9,
        side => shape.cell_count() * (38 + side) / 100,
    };
    fewest..=fewest + shape.side() / 2
}

/// What the solver may spend on one search within an attempt. No 9x9 search comes near it.
pub(super) const SOLVER_BUDGET: Budget = Budget::steps(200_000);

/// The attempts that one puzzle gets unless a budget is given.
pub(super) fn default_attempts(shape: Shape, level: Option<Level>) -> u64 {
    match shape.side() {
        6 if level == Some(Level::Master) => 1_000_000,
        ..=9 => 200_000,
        10..=12 => 5_000,
        13..=16 => 500,
        _ => 50,
    }
}
