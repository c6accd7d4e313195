//! The fast paths for 9x9 grids.
//!
//! [`lanes`] searches many puzzles at once and [`single`] one, both with the rule in [`triad`].
//! [`bands`] takes over where solutions are too many to search for one by one.

mod back_end;
mod bands;
mod board;
mod count;
mod find;
mod guess;
mod jobs;
mod lane_sweep;
mod lanes;
mod lister;
mod position;
mod single;
#[cfg(test)]
mod tests;
mod tray;
mod triad;
mod unroll;

pub(crate) use board::Values;
pub(super) use count::count;
pub(crate) use find::has_solution_each;
pub(super) use find::{count_each, find};
pub(crate) use jobs::Job;
pub(super) use lister::Lister;
