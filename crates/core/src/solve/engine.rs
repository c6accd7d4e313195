//! The one place that decides which solver a grid gets.

use super::classic::{self, ClassicLister, Job};
use super::general::{self, GeneralLister};
use crate::grid::{Grid, Shape, Solution};
use crate::rules::Rules;
use crate::{Budget, GaveUp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Engine {
    /// The SIMD kernel and the band join, which have the classic 9x9 rules built in.
    Classic,
    /// Backtracking and clause learning, which read the rules as data.
    General,
}

impl Engine {
    #[inline]
    pub(crate) fn for_rules(rules: &Rules) -> Self {
        if rules.is_classic() && rules.shape() == Shape::CLASSIC {
            Self::Classic
        } else {
            Self::General
        }
    }
}

/// Up to `wanted` solutions, in no particular order.
pub(super) fn find(
    grid: &Grid,
    wanted: usize,
    mut budget: Budget,
) -> Result<Vec<Solution>, GaveUp> {
    match Engine::for_rules(grid.rules()) {
        Engine::Classic => classic::find(grid, wanted, &mut budget),
        Engine::General => general::find(grid, wanted, &mut budget),
    }
}

/// The number of solutions, up to `limit`. `progress` hears the running total now and then.
pub(super) fn count(
    grid: &Grid,
    limit: u128,
    mut budget: Budget,
    progress: &mut dyn FnMut(u128),
) -> Result<u128, GaveUp> {
    match Engine::for_rules(grid.rules()) {
        Engine::Classic => classic::count(grid, limit, &mut budget, progress),
        Engine::General => general::count(grid, limit, &mut budget, progress),
    }
}

/// The grid as a job for the batch kernel, which takes the classic engine's grids if they have no
/// restrictions.
#[inline]
pub(crate) fn batch_job(grid: &Grid) -> Option<Job<'_>> {
    match Engine::for_rules(grid.rules()) {
        Engine::Classic => grid.unrestricted_9x9_values().map(Job::new),
        Engine::General => None,
    }
}

/// Lists a grid's solutions in lexicographic order.
pub(super) enum Lister {
    Classic(ClassicLister),
    General(Box<GeneralLister>),
}

impl Lister {
    pub(super) fn new(grid: &Grid) -> Self {
        match Engine::for_rules(grid.rules()) {
            Engine::Classic => Self::Classic(ClassicLister::new(grid)),
            Engine::General => Self::General(Box::new(GeneralLister::new(grid))),
        }
    }
}
