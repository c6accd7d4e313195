//! Sudoku itself, from 4x4 to 25x25, classic or with variant rules such as killer.
//!
//! Parse a [`Grid`](grid::Grid), or build one with its [`Rules`](rules::Rules). A
//! [`Solver`](solve::Solver) finds and counts its solutions. If there is exactly one, it gives a
//! [`Puzzle`](grid::Puzzle), which [`logic`] explains and rates. A [`Request`](generate::Request)
//! makes new puzzles, and [`Minlex`](transform::Minlex) tells whether two are the same.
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
