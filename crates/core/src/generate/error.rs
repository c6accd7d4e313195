use std::fmt::Display;

use super::{Symmetry, VARIANTS, levels, limits, variant_levels};
use crate::grid::{Shape, Unit};
use crate::logic::{Level, Technique};
use crate::rules::Variant;

/// Why a [`Request`](super::Request) cannot be met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RequestError {
    /// A level that is not among the shape's [`levels`].
    #[error("{side}x{side} has no {1} puzzles: {names}", side = .0.side(), names = name_levels(levels(*.0)))]
    Level(Shape, Level),
    /// A level that the shape has without this symmetry, but has not been found with it.
    #[error(
        "{side}x{side} has no known {1} puzzle with {2} symmetry: {names}, and {1} with symmetry none",
        side = .0.side(), names = name_levels(levels(*.0))
    )]
    SymmetricLevel(Shape, Level, Symmetry),
    /// A technique, and a level that is not its own.
    #[error("{0} makes a puzzle {own}, not {1}", own = .0.level())]
    TechniqueLevel(Technique, Level),
    /// A technique that a shape this small never needs.
    #[error("no {side}x{side} puzzle needs {1}: an easier technique always does the same", side = .0.side())]
    Technique(Shape, Technique),
    /// A shape too large for minimal puzzles.
    #[error(
        "minimal puzzles go up to {most}x{most}: for {side}x{side} the proof takes too long",
        most = limits::MAX_MINIMAL_SIDE, side = .0.side()
    )]
    Minimal(Shape),
    /// A range of clues that holds no number.
    #[error("the range of clues is empty: put the smaller number first")]
    EmptyRange,
    /// A range of clues outside what the shape allows.
    #[error(
        "a {side}x{side} puzzle has from {fewest} to {most} clues",
        side = .0.side(), fewest = limits::fewest_clues(*.0), most = .0.cell_count()
    )]
    Clues(Shape),
    /// A range of clues that no pattern of this symmetry falls in.
    #[error(
        "no pattern with {0} symmetry has that many clues: widen the range or change the symmetry"
    )]
    SymmetricClues(Symmetry),
    /// A variant that is not among the [`VARIANTS`].
    #[error("{0} puzzles cannot be made: the variants that can are {names}", names = list(VARIANTS))]
    Variant(Variant),
    /// A shape with a prime side, for variants that need boxes to start from.
    #[error("a {side}x{side} grid has no boxes, so it must be a jigsaw, and not windoku, anti-knight or anti-king", side = .0.side())]
    NoBoxes(Shape),
    /// Some variants, and the side of their largest grid, which the shape is larger than.
    #[error("{names} puzzles go up to {1}x{1}: larger ones take too long to make", names = kind(.0))]
    VariantSize(Vec<Variant>, usize),
    /// Variants whose rules no full grid of a shape keeps.
    #[error(
        "no {side}x{side} grid with boxes keeps the rules of {names}",
        side = .0.side(), names = list(.1)
    )]
    NoGrid(Shape, Vec<Variant>),
    /// A level that is not among the [`variant_levels`].
    #[error(
        "{side}x{side} {kind} cannot be made at level {2}: {names}",
        side = .0.side(), kind = kind(.1), names = name_levels(variant_levels(*.0, .1))
    )]
    VariantLevel(Shape, Vec<Variant>, Level),
    /// A technique that is never used under the rules of these variants, or with none the classic ones.
    #[error("{0} does not apply to {names} puzzles", names = kind(.1))]
    VariantTechnique(Technique, Vec<Variant>),
    /// A range of clues outside what a shape allows in a variant, which has at least so many.
    #[error(
        "a {side}x{side} puzzle of this variant has from {1} to {most} clues",
        side = .0.side(), most = .0.cell_count()
    )]
    VariantClues(Shape, usize),
    /// A symmetry or a number of clues, for a puzzle whose only clues are its cages.
    #[error(
        "a killer that is minimal, or medium or harder, has no givens, so it takes no symmetry or number of clues"
    )]
    NoGivens,
    /// A symmetry or a number of clues, beside a pattern.
    #[error("a pattern fixes the cells of the clues, so it takes no symmetry or number of clues")]
    FixedByPattern,
    /// A variant that puzzles with a pattern cannot be of.
    #[error(
        "{0} puzzles cannot be made from a pattern: the variants that can are diagonal, windoku, anti-knight and anti-king"
    )]
    PatternVariant(Variant),
    /// The number of cells in a pattern, and the fewest clues that a puzzle can have.
    #[error("no such puzzle has fewer than {1} clues, and the pattern has {0}")]
    PatternClues(usize, usize),
    /// Two rows of a band, or two columns of a stack, in which a pattern has no cell.
    #[error("the pattern has no clue in {0} or {1}, so the two could be swapped in any solution")]
    EmptyLines(Unit, Unit),
}

fn name_levels(levels: &[Level]) -> String {
    match levels {
        [only] => format!("its only level is {only}"),
        _ => format!("its levels are {}", list(levels)),
    }
}

fn list(items: &[impl Display]) -> String {
    let names: Vec<String> = items.iter().map(ToString::to_string).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// What a puzzle of all these variants is called, such as `jigsaw killer`.
fn kind(variants: &[Variant]) -> String {
    match variants {
        [] => "classic".into(),
        _ => Vec::from_iter(variants.iter().map(|variant| variant.id())).join(" "),
    }
}
