//! Conflict-driven clause learning, specialised to exact cover.
//!
//! A SAT solver would spend a clause on every pair of rivals. Here the rules stay groups with a bit mask
//! each, so setting up costs no more than a pass over the candidates, and only what is learned is a clause.

mod analysis;
mod choice;
mod clauses;
mod cover;
mod pigeonhole;
mod schedule;
mod state;
mod trail;

use crate::grid::Shape;
use crate::{Budget, GaveUp};
use analysis::Analysis;
use choice::Chooser;
use clauses::PERMANENT;
use cover::Cover;
use pigeonhole::Pairings;
use schedule::Schedule;
use state::{Conflict, State};
use trail::{Literal, Reason};

/// Finds the solutions of one board, one at a time.
pub(super) struct Learner {
    state: State,
    analysis: Analysis,
    chooser: Chooser,
    pairings: Pairings,
    schedule: Schedule,
    /// The clause that was last found to be all false.
    conflict: Vec<Literal>,
    exhausted: bool,
}

impl Learner {
    /// `candidates` is a board on which all singles are placed.
    pub(super) fn new(shape: Shape, candidates: &[u32]) -> Self {
        let cover = Cover::new(shape, candidates);
        Self {
            analysis: Analysis::new(cover.candidate_count()),
            chooser: Chooser::new(&cover),
            pairings: Pairings::new(&cover),
            state: State::new(cover),
            schedule: Schedule::new(),
            conflict: Vec::new(),
            exhausted: false,
        }
    }

    /// Writes a solution into the board's open cells, and says whether there was one.
    pub(super) fn solve(&mut self, values: &mut [u8], budget: &mut Budget) -> Result<bool, GaveUp> {
        while !self.exhausted {
            if self.find_conflict() {
                self.exhausted = self.state.trail.level() == 0;
                if !self.exhausted {
                    budget.spend(1)?;
                    self.learn();
                }
            } else if self.schedule.take_restart() {
                self.state.undo(0);
            } else if self.schedule.take_forgetting() || self.state.clauses.is_overfull() {
                self.state.undo(0);
                self.state.clauses.forget(&self.state.trail);
                self.chooser.lower_the_bar();
            } else if let Some(candidate) = self.chooser.choose(&self.state) {
                budget.spend(1)?;
                self.state.guess(Literal::placed(candidate));
            } else {
                for literal in self
                    .state
                    .trail
                    .literals()
                    .iter()
                    .filter(|literal| literal.is_placement())
                {
                    let (cell, value) = self.state.cover.meaning(literal.candidate());
                    values[cell] = value;
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Rules out one solution of the board.
    pub(super) fn exclude(&mut self, values: &[u8]) {
        self.state.undo(0);
        let State { cover, trail, .. } = &self.state;
        let is_used = |&candidate: &u16| {
            let (cell, value) = cover.meaning(candidate);
            values[cell] == value
        };
        let differences = (0..cover.candidate_count() as u16)
            .filter(is_used)
            .map(Literal::ruled_out);
        let clause: Vec<Literal> = differences
            .filter(|&literal| !trail.holds(!literal))
            .collect();
        match clause[..] {
            _ if clause.iter().any(|&literal| trail.holds(literal)) => {}
            [] => self.exhausted = true,
            [only] => self.state.trail.push(only, Reason::None),
            _ => _ = self.state.clauses.add(&clause, PERMANENT),
        }
    }

    /// Draws all consequences. On a conflict, the current level is left as the latest that takes part.
    fn find_conflict(&mut self) -> bool {
        if let Err(Conflict(literal, reason)) = self.state.propagate() {
            self.conflict.clear();
            self.conflict.push(literal);
            self.state
                .use_reason(literal, reason, |_, cause| self.conflict.push(cause));
        } else if let Some(ways_out) = self.pairings.shortage(&self.state) {
            let levels = ways_out
                .iter()
                .map(|&literal| self.state.trail.level_of(literal));
            self.state.undo(levels.max().unwrap_or(0));
            self.conflict = ways_out;
        } else {
            return false;
        }
        true
    }

    fn learn(&mut self) {
        self.schedule.count_conflict();
        let lesson = self.analysis.learn(&mut self.state, &self.conflict);
        self.chooser.note_conflict(&self.state, lesson.involved);
        self.state.undo(lesson.level);
        let reason = match lesson.clause {
            [_] => Reason::None,
            clause => Reason::Clause(self.state.clauses.add(clause, lesson.glue)),
        };
        self.state.trail.push(lesson.clause[0], reason);
    }
}
