//! Conflict-driven clause learning (CDCL), specialised to exact cover.
//!
//! A SAT solver would spend a clause on every two candidates that exclude each other. Here the
//! rules stay groups with a bit mask each, so setting up is one pass over the candidates, and the
//! only clauses are the learnt ones.

mod analysis;
mod clauses;
mod cover;
mod decision;
mod pigeonhole;
mod propagator;
mod schedule;
mod trail;

use crate::rules::Topology;
use crate::{Budget, GaveUp};
use analysis::ConflictAnalysis;
use clauses::PERMANENT;
use cover::ExactCover;
use decision::DecisionHeuristic;
use pigeonhole::Matchings;
use propagator::{Conflict, Propagator};
use schedule::ConflictSchedule;
use trail::{Antecedent, Literal};

/// Finds the solutions of one board, one at a time.
pub(super) struct CdclSolver {
    propagator: Propagator,
    analysis: ConflictAnalysis,
    heuristic: DecisionHeuristic,
    matchings: Matchings,
    schedule: ConflictSchedule,
    /// The clause that was last found to be all false.
    conflict: Vec<Literal>,
    exhausted: bool,
}

impl CdclSolver {
    /// `candidates` is a board on which all singles are placed.
    pub(super) fn new(topology: &Topology, candidates: &[u32]) -> Self {
        let cover = ExactCover::new(topology, candidates);
        Self {
            analysis: ConflictAnalysis::new(cover.candidate_count()),
            heuristic: DecisionHeuristic::new(&cover),
            matchings: Matchings::new(&cover),
            propagator: Propagator::new(cover),
            schedule: ConflictSchedule::new(),
            conflict: Vec::new(),
            exhausted: false,
        }
    }

    /// Writes a solution into the board's open cells, and says whether there was one.
    pub(super) fn solve(&mut self, values: &mut [u8], budget: &mut Budget) -> Result<bool, GaveUp> {
        while !self.exhausted {
            if self.find_conflict() {
                self.exhausted = self.propagator.trail.level() == 0;
                if !self.exhausted {
                    budget.spend(1)?;
                    self.learn();
                }
            } else if self.schedule.take_restart() {
                self.propagator.undo(0);
            } else if self.schedule.take_reduction() || self.propagator.clauses.is_overfull() {
                self.propagator.undo(0);
                self.propagator.clauses.reduce(&self.propagator.trail);
                self.heuristic.reset_best_trail();
            } else if let Some(candidate) = self.heuristic.choose(&self.propagator) {
                budget.spend(1)?;
                self.propagator.guess(Literal::placed(candidate));
            } else {
                self.write_solution(values);
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn write_solution(&self, values: &mut [u8]) {
        let Propagator { cover, trail, .. } = &self.propagator;
        for literal in trail.literals() {
            if literal.is_placement() {
                let (cell, value) = cover.meaning(literal.candidate());
                values[cell] = value;
            }
        }
    }

    /// Rules out one solution of the board.
    pub(super) fn exclude(&mut self, values: &[u8]) {
        self.propagator.undo(0);
        let Propagator { cover, trail, .. } = &self.propagator;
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
            [only] => self.propagator.trail.push(only, Antecedent::None),
            _ => _ = self.propagator.clauses.add(&clause, PERMANENT),
        }
    }

    /// Draws all consequences. On a conflict, the current level is left as the latest that takes
    /// part.
    fn find_conflict(&mut self) -> bool {
        if let Err(Conflict(literal, reason)) = self.propagator.propagate() {
            self.conflict.clear();
            self.conflict.push(literal);
            self.propagator
                .use_reason(literal, reason, |_, cause| self.conflict.push(cause));
        } else if let Some(clause) = self.matchings.find_conflict(&self.propagator) {
            let levels = clause
                .iter()
                .map(|&literal| self.propagator.trail.level_of(literal));
            self.propagator.undo(levels.max().unwrap_or(0));
            self.conflict = clause;
        } else {
            return false;
        }
        true
    }

    fn learn(&mut self) {
        self.schedule.count_conflict();
        let learnt = self.analysis.learn(&mut self.propagator, &self.conflict);
        self.heuristic
            .note_conflict(&self.propagator, learnt.involved);
        self.propagator.undo(learnt.level);
        let reason = match learnt.clause {
            [_] => Antecedent::None,
            clause => Antecedent::Clause(self.propagator.clauses.add(clause, learnt.glue)),
        };
        self.propagator.trail.push(learnt.clause[0], reason);
    }
}
