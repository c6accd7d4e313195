//! Digs many 9x9 drafts together, so that each test of a clue gets a lane of the batch solver.

use super::attempt::Attempt;
use crate::Budget;
use crate::logic::Technique;
use crate::solve::classic::{self, Job};

/// An attempt, and how far its digging has come.
struct Digger<'a, 'plan> {
    attempt: &'a mut Attempt<'plan>,
    /// The place in the attempt's order of the group on trial.
    group: usize,
    /// How many of that group's cells are blank.
    blanked: usize,
}

/// Removes each group of clues that uniqueness can spare, in each attempt's own order.
pub(super) fn dig_while_unique(attempts: &mut [Attempt]) {
    let mut diggers: Vec<Digger> = attempts
        .iter_mut()
        .map(|attempt| Digger {
            attempt,
            group: 0,
            blanked: 0,
        })
        .collect();
    loop {
        diggers.retain_mut(Digger::dig_to_next_doubt);
        if diggers.is_empty() {
            return;
        }
        let jobs: Vec<Job> = diggers.iter().map(Digger::job).collect();
        let rivals = classic::has_solution_each(&jobs, Budget::UNLIMITED);
        for (digger, has_rival) in diggers.iter_mut().zip(rivals) {
            if has_rival != Ok(false) {
                digger.keep_group();
            }
        }
    }
}

impl Digger<'_, '_> {
    /// Blanks cells until one is not a naked single. Returns `false` when none is left to try.
    fn dig_to_next_doubt(&mut self) -> bool {
        let Attempt { draft, order, .. } = &mut *self.attempt;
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
        let Attempt { draft, order, .. } = &*self.attempt;
        let cell = order[self.group][self.blanked - 1];
        let givens = draft
            .clues()
            .plain_values()
            .expect("only 9x9 drafts are dug in lockstep");
        Job {
            givens,
            forbidden: Some((cell, draft.answer(cell))),
        }
    }

    fn keep_group(&mut self) {
        self.attempt
            .draft
            .restore(&self.attempt.order[self.group][..self.blanked]);
        (self.group, self.blanked) = (self.group + 1, 0);
    }
}
