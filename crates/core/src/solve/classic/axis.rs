//! The two directions of a sweep, as types, so that the kernel is compiled once for each.

/// The direction in which lines run.
pub(super) trait Axis {
    const IS_ROWS: bool;
    /// How many cells apart, in reading order, two neighbouring lines start.
    const LINE_STRIDE: usize = if Self::IS_ROWS { 9 } else { 1 };
    /// How many cells apart two neighbours in a line are.
    const CELL_STRIDE: usize = if Self::IS_ROWS { 1 } else { 9 };
    /// Whether this half of a sweep looks for solved cells. Looking in both costs more than it
    /// saves.
    const FINDS_SOLVED: bool = Self::IS_ROWS;
}

pub(super) enum AlongRows {}

pub(super) enum AlongColumns {}

impl Axis for AlongRows {
    const IS_ROWS: bool = true;
}

impl Axis for AlongColumns {
    const IS_ROWS: bool = false;
}
