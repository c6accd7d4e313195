//! The one place that decides which solver a grid gets.

use super::classic::{self, ClassicCountTask, ClassicLister, Job};
use super::count_step::CountStep;
use super::general::{self, Backtracker, GeneralLister};
use super::variant::{self, VariantLister, VariantSolver};
use super::visiting_count::VisitingCountTask;
use crate::grid::{Grid, Shape, Solution};
use crate::rules::Rules;
use crate::{Budget, GaveUp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Engine {
    /// The SIMD kernel and the band join, which have the classic 9x9 rules built in.
    Classic,
    /// Backtracking and clause learning, for rows, columns and boxes or regions of any size.
    General,
    /// Propagation and search, for any rules.
    Variant,
}

impl Engine {
    #[inline]
    pub(crate) fn for_rules(rules: &Rules) -> Self {
        if rules.is_classic() && rules.shape() == Shape::CLASSIC {
            Self::Classic
        } else if rules.is_classic() || rules.added().is_empty() && rules.shape().side() > 9 {
            // A large jigsaw needs clause learning as a large classic grid does.
            Self::General
        } else {
            Self::Variant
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
        Engine::Variant => variant::find(grid, wanted, &mut budget),
    }
}

/// A share of a count, which one thread takes.
pub(super) enum CountTask {
    Classic(ClassicCountTask),
    General(VisitingCountTask),
    Variant(VisitingCountTask),
}

impl CountTask {
    pub(super) fn whole(grid: &Grid, limit: u128) -> Self {
        match Engine::for_rules(grid.rules()) {
            Engine::Classic => Self::Classic(ClassicCountTask::whole(grid)),
            Engine::General => Self::General(VisitingCountTask::whole(grid, limit)),
            Engine::Variant => Self::Variant(VisitingCountTask::whole(grid, limit)),
        }
    }

    /// During a long task, `progress` hears its total so far.
    pub(super) fn run(
        self,
        wanted: u128,
        budget: &mut Budget,
        progress: &mut dyn FnMut(u128),
    ) -> Result<CountStep<Self>, GaveUp> {
        Ok(match self {
            Self::Classic(task) => task.run(wanted, budget)?.map(Self::Classic),
            Self::General(task) => task
                .run::<Backtracker>(wanted, budget, progress)?
                .map(Self::General),
            Self::Variant(task) => task
                .run::<VariantSolver>(wanted, budget, progress)?
                .map(Self::Variant),
        })
    }
}

/// The grid as a job for the batch kernel, which takes the classic engine's grids if they have no
/// restrictions.
#[inline]
pub(crate) fn batch_job(grid: &Grid) -> Option<Job<'_>> {
    match Engine::for_rules(grid.rules()) {
        Engine::Classic => grid.unrestricted_9x9_values().map(Job::new),
        Engine::General | Engine::Variant => None,
    }
}

/// Lists a grid's solutions in lexicographic order.
pub(super) enum Lister {
    Classic(ClassicLister),
    General(Box<GeneralLister>),
    Variant(Box<VariantLister>),
    Sorted(std::vec::IntoIter<Solution>),
}

impl Lister {
    pub(super) fn new(grid: &Grid) -> Self {
        match Engine::for_rules(grid.rules()) {
            Engine::Classic => Self::Classic(ClassicLister::new(grid)),
            Engine::General => Self::General(Box::new(GeneralLister::new(grid))),
            Engine::Variant => Self::Variant(Box::new(VariantLister::new(grid))),
        }
    }

    /// How many solutions to ask a first search for. If it finds fewer, sorting them makes the list.
    pub(super) fn wanted_at_first(grid: &Grid) -> usize {
        match Engine::for_rules(grid.rules()) {
            Engine::Classic => classic::MAX_SORTED_AT_FIRST + 1,
            // On a large grid, each further solution can take a long search of its own.
            Engine::General | Engine::Variant => 2,
        }
    }

    /// Goes on from what that first search found.
    pub(super) fn after(grid: &Grid, mut found: Vec<Solution>) -> Self {
        let order = |a: &Solution, b: &Solution| a.grid().values().cmp(b.grid().values());
        if found.len() < Self::wanted_at_first(grid) {
            found.sort_unstable_by(order);
            return Self::Sorted(found.into_iter());
        }
        let smallest = found
            .iter()
            .min_by(|a, b| order(a, b))
            .expect("some were wanted");
        match Engine::for_rules(grid.rules()) {
            Engine::Classic => Self::Classic(ClassicLister::knowing(grid, smallest)),
            Engine::General => Self::General(Box::new(GeneralLister::knowing(grid, smallest))),
            Engine::Variant => Self::new(grid),
        }
    }
}
