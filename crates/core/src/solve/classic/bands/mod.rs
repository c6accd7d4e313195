//! Counting and listing by joining bands.
//!
//! A *fill* completes one band on its own. The other bands care only about its *signature*: which
//! three digits each column holds. Three fills make a solution exactly when, in each stack, their
//! signatures share no digit in any column. So the fills are grouped by signature, and the groups
//! are matched up, with no search at all.

mod band;
mod classes;
mod count;
mod join;
mod one_band;
mod ordered;
mod split;
mod table;

pub(super) use band::Band;
pub(super) use count::CountingJoin;
pub(super) use one_band::{count_from_top, with_clues_on_top};
pub(super) use ordered::OrderedJoin;

/// About this many fills or table look-ups take as long as one guess, which is a step of the
/// budget.
const WORK_PER_STEP: u64 = 64;

/// What tabulating the bands costs, in steps.
pub(super) fn setup_steps(bands: &[Band; 3]) -> u64 {
    bands.iter().map(Band::fill_count).sum::<u64>() / WORK_PER_STEP
}
