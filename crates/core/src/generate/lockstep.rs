//! Digs many 9x9 drafts together, so that each test of a given gets a lane of the batch solver.

use super::attempt::PuzzleAttempt;
use crate::Budget;
use crate::logic::Technique;
use crate::solve::classic::{self, Job};
use crate::solve::engine;

/// An attempt, and how far its digging has come.
struct Digger<'a, 'plan> {
    attempt: &'a mut PuzzleAttempt<'plan>,
    /// The place in the attempt's order of the group being tested.
    group: usize,
    /// How many of that group's cells are blank.
    blanked: usize,
}

/// Removes each group without which there is still one solution, in each attempt's own order.
///
/// The test of each given gets the whole budget.
pub(super) fn dig_while_unique(attempts: &mut [PuzzleAttempt], budget: Budget) {
    let mut diggers: Vec<Digger> = attempts
        .iter_mut()
        .map(|attempt| Digger {
            attempt,
            group: 0,
            blanked: 0,
        })
        .collect();
    loop {
        diggers.retain_mut(Digger::dig_to_next_test);
        if diggers.is_empty() {
            return;
        }
        let jobs: Vec<Job> = diggers.iter().map(Digger::job).collect();
        let answers = classic::has_solution_each(&jobs, budget);
        for (digger, has_second_solution) in diggers.iter_mut().zip(answers) {
            digger.attempt.has_given_up |= has_second_solution.is_err();
            if has_second_solution != Ok(false) {
                digger.keep_group();
            }
        }
    }
}

impl Digger<'_, '_> {
    /// Blanks cells until one needs the solver, because it is not a naked single.
    /// Returns `false` when none is left to try.
    fn dig_to_next_test(&mut self) -> bool {
        let PuzzleAttempt { draft, order, .. } = &mut *self.attempt;
        while let Some(group) = order.get(self.group) {
            while let Some(&cell) = group.get(self.blanked) {
                draft.remove(&[cell]);
                self.blanked += 1;
                // Looking for a hidden single would cost more than the lane that it saves.
                if !draft.is_single(cell, Technique::NakedSingle.into()) {
                    return true;
                }
            }
            (self.group, self.blanked) = (self.group + 1, 0);
        }
        false
    }

    /// The search for a solution with another digit in the cell just blanked.
    fn job(&self) -> Job<'_> {
        let PuzzleAttempt { draft, order, .. } = &*self.attempt;
        let cell = order[self.group][self.blanked - 1];
        engine::batch_job(draft.givens())
            .expect("a plan digs in lockstep only if it has the batch solver")
            .forbidding(cell, draft.answer(cell))
    }

    fn keep_group(&mut self) {
        self.attempt
            .draft
            .restore(&self.attempt.order[self.group][..self.blanked]);
        (self.group, self.blanked) = (self.group + 1, 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::attempt::AttemptOutcome;
    use crate::generate::limits::SOLVER_BUDGET;
    use crate::generate::plan::GeneratorPlan;
    use crate::generate::target::Difficulty;
    use crate::generate::{Random, Symmetry};
    use crate::grid::Shape;
    use crate::rules::Rules;

    #[test]
    fn a_draft_that_the_solver_gave_up_on_is_not_taken_for_minimal() {
        let plan = GeneratorPlan {
            rules: Rules::classic(Shape::CLASSIC),
            target: Difficulty::Any,
            groups: Symmetry::None.groups(Shape::CLASSIC),
            is_minimal: true,
            clues: 0..=81,
            goals: vec![0],
            budget: Budget::UNLIMITED,
        };
        let outcome = |budget| {
            let mut attempts = [PuzzleAttempt::fresh(&plan, &mut Random::new(1))];
            dig_while_unique(&mut attempts, budget);
            let [attempt] = attempts;
            attempt.finish()
        };
        assert!(matches!(outcome(Budget::steps(0)), AttemptOutcome::GaveUp));
        assert!(matches!(outcome(SOLVER_BUDGET), AttemptOutcome::Found(_)));
    }
}
