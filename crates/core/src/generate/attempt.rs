//! One attempt at a puzzle: remove givens from a full grid ("dig"), and perhaps put some back.

use std::cell::OnceCell;
use std::cmp::Reverse;

use super::draft::PuzzleDraft;
use super::limits::SOLVER_BUDGET;
use super::plan::{DigMethod, GeneratorPlan};
use super::target::{Difficulty, Nearness};
use super::{Random, fill};
use crate::GaveUp;
use crate::grid::{DigitSet, Grid, Puzzle, Solution};
use crate::logic::{Level, Technique, TechniqueSet, closure};
use crate::solve::Solver;

/// After each method, the draft has exactly one solution.
pub(super) struct PuzzleAttempt<'plan> {
    plan: &'plan GeneratorPlan,
    pub(super) draft: PuzzleDraft,
    /// The symmetry's groups, in the order in which they are tried.
    pub(super) order: Vec<&'plan [usize]>,
    /// The number of clues aimed at.
    goal: usize,
    /// Whether the solver gave up on a given, which may then be in the draft though it could go.
    pub(super) has_given_up: bool,
}

pub(super) enum AttemptOutcome {
    Found(Puzzle),
    Missed(Miss),
    GaveUp,
}

/// A puzzle that does not meet the request.
pub(super) struct Miss {
    pub(super) puzzle: Puzzle,
    pub(super) score: MissScore,
}

/// A miss that attempts vary.
pub(super) struct Parent<'plan> {
    draft: PuzzleDraft,
    score: MissScore,
    /// Its groups of givens. Each has, once it is asked for, a second solution without that group.
    groups: Vec<(&'plan [usize], OnceCell<Option<Solution>>)>,
}

impl<'plan> Parent<'plan> {
    pub(super) fn new(miss: Miss, plan: &'plan GeneratorPlan) -> Self {
        let mut draft = PuzzleDraft::new(miss.puzzle.solution().grid().clone());
        draft.set_givens(miss.puzzle.grid());
        let given = plan.groups.iter().filter(|group| draft.is_given(group[0]));
        let groups = given
            .map(|group| (group.as_slice(), OnceCell::new()))
            .collect();
        Self {
            draft,
            score: miss.score,
            groups,
        }
    }

    /// Whether the nearest miss of a generation is to be varied next.
    pub(super) fn gives_way_to(&self, miss: &Miss) -> bool {
        // The work of chains is only a rough guide, so there it is better to move on than to stay.
        self.score <= miss.score
            || matches!(miss.score.difficulty, Some(Nearness::SolvedByChains(_)))
    }

    pub(super) fn is_repeated_by(&self, miss: &Miss) -> bool {
        self.draft.givens() == miss.puzzle.grid()
    }
}

/// Greater is nearer to the request. The fields count in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct MissScore {
    clues_too_many: Reverse<usize>,
    /// `None` for a draft with too many clues, which is not worth rating.
    difficulty: Option<Nearness>,
    clues_too_few: Reverse<usize>,
}

impl<'plan> PuzzleAttempt<'plan> {
    /// An attempt on a new grid.
    pub(super) fn fresh(plan: &'plan GeneratorPlan, random: &mut Random) -> Self {
        Self::on(fill::full_grid(&plan.rules, random), plan, random)
    }

    /// An attempt that drops one of the parent's groups, and keeps most of the others.
    pub(super) fn varying(
        plan: &'plan GeneratorPlan,
        parent: &Parent<'plan>,
        random: &mut Random,
    ) -> Self {
        let Parent { draft, groups, .. } = parent;
        let &(dropped, ref second) = &groups[random.below(groups.len())];
        let find_second = || {
            let mut loosened = draft.clone();
            loosened.remove(dropped);
            second_solution(&loosened, dropped).unwrap_or(None)
        };
        let changes_solution = random.below(2) == 0;
        let second = changes_solution.then(|| second.get_or_init(find_second).as_ref());
        let solution = second.flatten().map_or(draft.solution(), Solution::grid);
        let mut attempt = Self::on(solution.clone(), plan, random);
        // The first groups to be tried always go, and the last ones seldom can.
        let mut order = vec![dropped; plan.groups.len()];
        let mut next = [1, order.len() - (groups.len() - 1)];
        for group in attempt
            .order
            .into_iter()
            .filter(|group| group[0] != dropped[0])
        {
            let next = &mut next[usize::from(draft.is_given(group[0]))];
            order[*next] = group;
            *next += 1;
        }
        attempt.order = order;
        attempt
    }

    fn on(solution: Grid, plan: &'plan GeneratorPlan, random: &mut Random) -> Self {
        let mut order: Vec<&[usize]> = plan.groups.iter().map(Vec::as_slice).collect();
        random.shuffle(&mut order);
        Self {
            plan,
            draft: PuzzleDraft::new(solution),
            order,
            goal: plan.goals[random.below(plan.goals.len())],
            has_given_up: false,
        }
    }

    /// Does all of the attempt that was not done in lockstep with others.
    pub(super) fn finish(mut self) -> AttemptOutcome {
        match self.plan.method() {
            DigMethod::Uniqueness if self.plan.digs_in_lockstep() => {}
            DigMethod::Uniqueness => self.has_given_up = self.dig_while_unique().is_err(),
            DigMethod::Singles => self.dig_while_singles_solve(),
            DigMethod::Techniques => {
                self.dig_while_singles_solve();
                // Harder techniques are slow, and remove less than a fifth of what singles leave.
                let fewest_in_reach = self.draft.clue_count() * 4 / 5;
                if fewest_in_reach <= *self.plan.clues.end() {
                    self.dig_to_target();
                }
            }
        }
        if self.has_given_up {
            return AttemptOutcome::GaveUp;
        }
        if !self.plan.is_minimal {
            self.pad();
        }
        self.judge()
    }

    fn judge(self) -> AttemptOutcome {
        let Self { plan, draft, .. } = self;
        let too_many = draft.clue_count().saturating_sub(*plan.clues.end());
        let too_few = plan.clues.start().saturating_sub(draft.clue_count());
        let puzzle = draft.to_puzzle();
        let difficulty = (too_many == 0).then(|| plan.target.nearness(&puzzle));
        if difficulty == Some(Nearness::Met) && too_few == 0 {
            return AttemptOutcome::Found(puzzle);
        }
        let score = MissScore {
            clues_too_many: Reverse(too_many),
            difficulty,
            clues_too_few: Reverse(too_few),
        };
        AttemptOutcome::Missed(Miss { puzzle, score })
    }

    /// Removes each group that the target's singles can do without.
    fn dig_while_singles_solve(&mut self) {
        let singles = self.plan.target.allowed();
        // Past the first level, the difficulty comes with the last givens to go.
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

    /// Removes each group without which there is still one solution.
    fn dig_while_unique(&mut self) -> Result<(), GaveUp> {
        for &group in &self.order {
            self.draft.remove(group);
            let singles_suffice = self.draft.singles_restore(group, TechniqueSet::ALL);
            if !singles_suffice && second_solution(&self.draft, group)?.is_some() {
                self.draft.restore(group);
            }
        }
        Ok(())
    }

    /// Removes groups that the target's techniques can do without, until easier ones no longer can.
    fn dig_to_target(&mut self) {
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
        let (target, givens) = (self.plan.target, self.draft.givens());
        let is_unique = || second_solution(&self.draft, group) == Ok(None);
        match target {
            _ if target.allowed().contains(Technique::Trial) => is_unique(),
            Difficulty::Technique(technique) if technique.assumes_uniqueness() => {
                is_unique() && closure::solves(givens, target.allowed())
            }
            _ => closure::solves(givens, target.allowed().without_uniqueness()),
        }
    }

    /// Puts back groups that leave the draft hard enough, until it has the clues aimed at.
    fn pad(&mut self) {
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
        if easier == TechniqueSet::EMPTY {
            return false;
        }
        let has_more_than_singles = easier.contains(Technique::Pointing);
        self.draft.is_solved_by_singles(easier)
            || has_more_than_singles
                && closure::level_needed(&self.draft.to_puzzle(), easier).is_some()
    }
}

/// A second solution of a draft that had only one before this group was blanked.
fn second_solution(draft: &PuzzleDraft, group: &[usize]) -> Result<Option<Solution>, GaveUp> {
    let shape = draft.givens().shape();
    let mut givens = draft.givens().clone();
    for &index in group {
        let (cell, answer) = (shape.cell_at(index), draft.answer(index));
        let mut forbidding = givens.clone();
        forbidding.restrict(cell, shape.digits() - DigitSet::from(answer));
        if let Some(second) = Solver::with_budget(SOLVER_BUDGET).any(&forbidding)? {
            return Ok(Some(second));
        }
        givens.set(cell, Some(answer));
    }
    Ok(None)
}
