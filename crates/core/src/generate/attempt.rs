//! One attempt at a puzzle: take clues from a full grid, and perhaps put some back.

use super::draft::Draft;
use super::plan::Plan;
use super::target::Target;
use super::{Random, fill};
use crate::grid::{DigitSet, Grid, Shape, Solution};
use crate::logic::{Level, Technique, TechniqueSet, closure};
use crate::solve::Solver;
use crate::{Budget, GaveUp};

/// What the solver may spend on one clue of a large grid.
const TEST_BUDGET: Budget = Budget::steps(200_000);

/// After each method, the draft has exactly one solution.
pub(super) struct Attempt<'plan> {
    plan: &'plan Plan,
    pub(super) draft: Draft,
    /// The symmetry's groups, in the order in which they are tried.
    pub(super) order: Vec<&'plan [usize]>,
    /// The number of clues aimed at.
    goal: usize,
}

impl<'plan> Attempt<'plan> {
    /// An attempt on a new grid.
    pub(super) fn fresh(plan: &'plan Plan, random: &mut Random) -> Self {
        Self::on(fill::full_grid(plan.shape, random), plan, random)
    }

    /// An attempt that drops one of the parent's groups, and keeps most of the others.
    pub(super) fn varying(plan: &'plan Plan, parent: &Draft, random: &mut Random) -> Self {
        let given: Vec<_> = plan
            .groups
            .iter()
            .filter(|group| parent.is_given(group[0]))
            .collect();
        let dropped = given[random.below(given.len())].as_slice();
        let mut loosened = parent.clone();
        loosened.remove(dropped);
        let rival = (random.below(2) == 0)
            .then(|| rival_solution(&loosened, dropped).ok().flatten())
            .flatten();
        let solution = rival.as_ref().map_or(parent.solution(), Solution::grid);
        let mut attempt = Self::on(solution.clone(), plan, random);
        // The first groups to be tried always go, and the last ones seldom can.
        attempt
            .order
            .sort_by_key(|&group| (group != dropped, parent.is_given(group[0])));
        attempt
    }

    fn on(solution: Grid, plan: &'plan Plan, random: &mut Random) -> Self {
        let mut order: Vec<&[usize]> = plan.groups.iter().map(Vec::as_slice).collect();
        random.shuffle(&mut order);
        Self {
            plan,
            draft: Draft::new(solution),
            order,
            goal: plan.goals[random.below(plan.goals.len())],
        }
    }

    /// Removes each group that the target's singles can do without.
    pub(super) fn dig_while_singles_solve(&mut self) {
        let singles = self.plan.target.allowed();
        // Past the first level, the difficulty comes with the last clues to go.
        let fewest = if self.plan.target.level() == Some(Level::Beginner) {
            self.goal
        } else {
            0
        };
        for &group in &self.order {
            if self.draft.clue_count() >= fewest + group.len() {
                self.draft.remove(group);
                if !self.draft.singles_restore(group, singles) {
                    self.draft.restore(group);
                }
            }
        }
    }

    /// Removes each group that uniqueness can spare.
    pub(super) fn dig_while_unique(&mut self) -> Result<(), GaveUp> {
        for &group in &self.order {
            self.draft.remove(group);
            let is_plainly_spare = self.draft.singles_restore(group, TechniqueSet::ALL);
            if !is_plainly_spare && rival_solution(&self.draft, group)?.is_some() {
                self.draft.restore(group);
            }
        }
        Ok(())
    }

    /// Removes groups that the target's techniques can do without, until easier ones no longer can.
    pub(super) fn dig_to_target(&mut self) {
        for index in 0..self.order.len() {
            let group = self.order[index];
            if !self.draft.is_given(group[0]) {
                continue;
            }
            self.draft.remove(group);
            if !self.is_within_target_without(group) {
                self.draft.restore(group);
            } else if self.draft.clue_count() <= *self.plan.clues.end() && !self.is_too_easy() {
                return;
            }
        }
    }

    fn is_within_target_without(&self, group: &[usize]) -> bool {
        let (target, clues) = (self.plan.target, self.draft.clues());
        let is_unique = || rival_solution(&self.draft, group) == Ok(None);
        match target {
            _ if target.allowed().contains(Technique::Trial) => is_unique(),
            Target::Technique(technique) if technique.assumes_uniqueness() => {
                is_unique() && closure::solves(clues, target.allowed())
            }
            _ => closure::solves(clues, target.allowed().without_uniqueness()),
        }
    }

    /// Puts back groups that leave the draft hard enough, until it has the clues aimed at.
    pub(super) fn pad(&mut self) {
        if self.draft.clue_count() >= self.goal || self.is_too_easy() {
            return;
        }
        for index in 0..self.order.len() {
            let group = self.order[index];
            if !self.draft.is_given(group[0]) && self.draft.clue_count() + group.len() <= self.goal
            {
                self.draft.restore(group);
                if self.is_too_easy() {
                    self.draft.remove(group);
                }
            }
        }
    }

    fn is_too_easy(&self) -> bool {
        let easier = self.plan.target.easier();
        easier != TechniqueSet::EMPTY
            && (self.draft.is_solved_by_singles(easier)
                || easier.contains(Technique::Pointing)
                    && closure::solves(self.draft.clues(), easier))
    }
}

/// A second solution of a draft that had only one before this group was blanked.
fn rival_solution(draft: &Draft, group: &[usize]) -> Result<Option<Solution>, GaveUp> {
    let shape = draft.clues().shape();
    let mut clues = draft.clues().clone();
    for &index in group {
        let (cell, answer) = (shape.cell_at(index), draft.answer(index));
        let mut forbidding = clues.clone();
        forbidding.restrict(cell, shape.digits() - DigitSet::from(answer));
        // On 9x9 every search is short, and where a budget runs out may depend on the CPU.
        let budget = if shape == Shape::CLASSIC {
            Budget::UNLIMITED
        } else {
            TEST_BUDGET
        };
        if let Some(rival) = Solver::with_budget(budget).any(&forbidding)? {
            return Ok(Some(rival));
        }
        clues.set(cell, Some(answer));
    }
    Ok(None)
}
