//! `canon`: the minlex form, which all disguises of a puzzle share.

use ninefold_core::GaveUp;
use ninefold_core::grid::Grid;
use ninefold_core::transform::{Minlex, MinlexError};
use ninefold_formats::Record;

use crate::limits::Limits;
use crate::operation::{Monitor, Operation};
use crate::proof::NoAnswer;

/// Finds the minlex form of a classic grid, whatever its number of solutions.
#[derive(Clone, Copy, Debug)]
pub struct Canon;

impl Operation for Canon {
    type Found = Result<Minlex, NoAnswer>;
    type Answer = Minlex;

    fn search<'a>(
        &self,
        grids: impl Iterator<Item = &'a Grid>,
        limits: &Limits,
    ) -> Vec<Result<Self::Found, GaveUp>> {
        let form = |grid| match Minlex::of(grid, limits.minlex) {
            Ok(form) => Ok(Ok(form)),
            Err(MinlexError::GaveUp(gave_up)) => Err(gave_up),
            Err(reason) => Ok(Err(NoAnswer::Unsupported(reason.to_string().into()))),
        };
        grids.map(form).collect()
    }

    fn finish(
        &self,
        _: &Record,
        found: Self::Found,
        _: &Limits,
        _: impl Monitor,
    ) -> Result<Minlex, NoAnswer> {
        found
    }
}
