//! The size of a grid, and the size that a damaged one was meant to have.

use ninefold_core::grid::Shape;

use super::symbol::is_plain_cell;
use crate::cause::Cause;
use crate::error::ReadError;
use crate::read::context::Span;
use crate::text::words::{characters, end_of, is_number};

/// The side of the smallest grid.
pub(crate) const SMALLEST_SIDE: usize = 4;

/// The sides that a grid is taken to have where its file does not say.
pub(crate) const COMMON_SIDES: [usize; 6] = [4, 6, 9, 12, 16, 25];

/// The cells of a 9x9 grid.
pub(crate) const CLASSIC_CELLS: usize = 81;

/// A 9x9 grid written with nine places for the candidates of each cell.
pub(crate) const CANDIDATE_PLACES: usize = 729;

/// A line with more cells than this is not a row of any grid: 25 cells, and labels at both ends.
pub(crate) const WIDEST_ROW: usize = 29;

/// The cells that a typing slip adds to a row or a puzzle, or takes from it.
pub(crate) const SLIP: usize = 2;

/// The lengths of the usual puzzles on one line.
const USUAL_LENGTHS: [usize; 7] = [16, 36, CLASSIC_CELLS, 144, 256, 625, CANDIDATE_PLACES];

/// A run of digits this long is nearer to the 729 candidates than to 81 cells.
const NEARER_TO_CANDIDATES: usize = 400;

/// The side of the grid that has this many cells.
pub(crate) fn side_of(cell_count: usize) -> Option<usize> {
    let side = cell_count.isqrt();
    (side * side == cell_count && Shape::with_side(side).is_ok()).then_some(side)
}

/// The shape for a grid of this side: that of `--box`, or else the file's own, or else wide boxes.
pub(crate) fn choose_shape(
    span: Span,
    at: &str,
    side: usize,
    own: Option<Shape>,
) -> Result<Shape, ReadError> {
    let context = span.context;
    if let Some(wanted) = context.side().filter(|&wanted| wanted != side) {
        return Err(span.error(at, Cause::WrongSize { side, wanted }));
    }
    match context.boxes.or(own) {
        Some(shape) => Ok(shape),
        None => Shape::with_side(side).map_err(|error| span.error(at, error)),
    }
}

/// The error for a puzzle of `found` cells, which `text` spans. It points at the first cell too
/// many.
pub(crate) fn length_error(span: Span, text: &str, found: usize) -> ReadError {
    let needed = intended_length(text, found, span.context.likely_side());
    let lost_zeros =
        found < needed && is_number(text) && !text.starts_with('0') && text.contains('0');
    let cause = if lost_zeros {
        Cause::LostZeros { found, needed }
    } else {
        Cause::CellCount { found, needed }
    };
    let is_one_run = text.chars().count() == found;
    let surplus = characters(text).nth(needed).filter(|_| is_one_run);
    span.error(surplus.unwrap_or(end_of(text)), cause)
}

/// The number of cells that a puzzle of this text and length was probably meant to have.
pub(super) fn intended_length(text: &str, length: usize, likely_side: Option<usize>) -> usize {
    let looks_classic = text.chars().all(is_plain_cell)
        && text.contains(['7', '8', '9'])
        && length < NEARER_TO_CANDIDATES;
    let nearest = USUAL_LENGTHS
        .into_iter()
        .min_by_key(|usual| usual.abs_diff(length))
        .filter(|_| !looks_classic);
    let slipped = nearest.filter(|usual| (1..=SLIP).contains(&usual.abs_diff(length)));
    slipped
        .or(likely_side.map(|side| side * side))
        .or(nearest)
        .unwrap_or(CLASSIC_CELLS)
}

/// The value that comes most often, and of those the first. It gives a ragged grid its width.
pub(crate) fn most_common<T: PartialEq + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let values: Vec<T> = values.collect();
    let count = |value: &&T| values.iter().filter(|other| other == value).count();
    values.iter().rev().max_by_key(count).copied()
}
