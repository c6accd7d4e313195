//! Sudoku itself, on every grid with rectangular boxes from 4x4 to 25x25.
//!
//! The crate does no I/O, reads no clock and starts no thread.

mod bits;
mod budget;
mod cell_set;
pub mod generate;
pub mod grid;
pub mod logic;
pub mod rules;
pub mod solve;
pub mod transform;

pub use budget::{Budget, GaveUp};

/// A build for a small download has no variants, steps or batch kernel, and the linker drops their code.
const IS_MINIMAL_BUILD: bool = cfg!(ninefold_minimal);

// The naive solver names this crate, because unit and integration tests share it.
#[cfg(test)]
extern crate self as ninefold_core;
#[cfg(test)]
#[path = "../tests/naive/mod.rs"]
mod naive;
