//! The fast paths for 9x9 grids with classic rules.
//!
//! [`lanes`] searches many puzzles at once and [`single`] one, both with the rule in [`triad`].
//! [`bands`] takes over where solutions are too many to search for one by one.

mod axis;
mod back_end;
mod bands;
mod count;
mod find;
mod guess;
mod job;
mod lane_guess;
mod lane_sweep;
mod lanes;
mod lister;
mod packed_board;
mod queue;
mod single;
mod snapshots;
#[cfg(test)]
mod tests;
mod transposer;
mod triad;
mod unroll;
mod vector_board;

pub(super) use count::ClassicCountTask;
pub(crate) use find::has_solution_each;
pub(super) use find::{count_each, find, solution_of};
pub(crate) use job::Job;
pub(super) use lister::{ClassicLister, MAX_SORTED_AT_FIRST};
pub(super) use packed_board::Values;
