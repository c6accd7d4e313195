//! Names for the plain integers that techniques work on, as a [`Topology`](crate::rules::Topology)
//! numbers them. They are aliases, not wrappers, because nearly every use is an index or a shift.

/// A cell, counted from 0 in reading order.
pub(crate) type CellIndex = usize;

/// A unit, counted from 0: the rows, the columns, the boxes or regions, then any others.
pub(crate) type UnitIndex = usize;

/// A digit, counted from 0.
pub(crate) type DigitIndex = usize;

/// A digit in a cell.
pub(crate) type CellDigit = (CellIndex, DigitIndex);

/// A set of digits: bit `d` stands for the [`DigitIndex`] `d`.
pub(crate) type DigitMask = u32;

/// A set of places in one unit: bit `p` stands for its cell number `p`, in reading order.
pub(crate) type PlaceMask = u32;

/// A set of rows, columns and boxes or regions: bit `u` stands for the [`UnitIndex`] `u`.
pub(crate) type UnitMask = u128;
