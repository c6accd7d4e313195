//! What to guess next: the cell by its activity, and the digit by its saved phase.

use super::cover::{CELLS, ExactCover};
use super::propagator::Propagator;
use super::trail::Literal;
use crate::bits::has_several;

/// Each conflict counts this much more than the one before.
const ACTIVITY_GROWTH: f32 = 1.05;
/// Activity is scaled down when it gets this large, well before a float overflows.
const MAX_ACTIVITY: f32 = 1e18;

pub(super) struct DecisionHeuristic {
    /// For each open cell, its part in recent conflicts.
    activity: Vec<f32>,
    activity_increment: f32,
    /// For each candidate, whether it was placed on the longest trail without a conflict.
    best_phase: Vec<bool>,
    best_trail_length: usize,
}

impl DecisionHeuristic {
    pub(super) fn new(cover: &ExactCover) -> Self {
        Self {
            activity: vec![1.0; cover.groups_of_kind(CELLS).len()],
            activity_increment: 1.0,
            best_phase: vec![false; cover.candidate_count()],
            best_trail_length: 0,
        }
    }

    /// A candidate of a cell with high activity and few candidates, or `None` when all cells are
    /// filled.
    pub(super) fn choose(&self, propagator: &Propagator) -> Option<u16> {
        let (mut best, mut best_score) = (None, -1.0);
        for (cell, (&alive, &activity)) in propagator.alive().iter().zip(&self.activity).enumerate()
        {
            // Two candidates is the least, so most cells are passed over without being counted.
            if has_several(alive) && activity > 4.0 * best_score {
                let score = activity / alive.count_ones().pow(2) as f32;
                if score > best_score {
                    (best, best_score) = (Some(cell), score);
                }
            }
        }
        let cell = best?;
        let saved = propagator
            .alive_in(cell)
            .find(|&candidate| self.best_phase[usize::from(candidate)]);
        saved.or_else(|| {
            propagator
                .alive_in(cell)
                .min_by_key(|&candidate| other_places(propagator, candidate))
        })
    }

    /// To be called before the conflict's level is undone.
    pub(super) fn note_conflict(&mut self, propagator: &Propagator, involved: &[Literal]) {
        let consistent = propagator.trail.up_to(propagator.trail.level() - 1);
        if consistent.len() > self.best_trail_length {
            self.best_trail_length = consistent.len();
            for literal in consistent {
                self.best_phase[literal.variable()] = literal.is_placement();
            }
        }
        for literal in involved {
            self.activity[propagator.cover.memberships(literal.candidate())[CELLS].group()] +=
                self.activity_increment;
        }
        self.activity_increment *= ACTIVITY_GROWTH;
        if self.activity_increment > MAX_ACTIVITY {
            self.activity_increment /= MAX_ACTIVITY;
            self.activity.iter_mut().for_each(|activity| {
                *activity = (*activity / MAX_ACTIVITY).max(1.0 / MAX_ACTIVITY)
            });
        }
    }

    /// Lets a shorter trail set the phases again, since the longest may lead to no solution.
    pub(super) fn reset_best_trail(&mut self) {
        self.best_trail_length = 0;
    }
}

/// The fewer other places a digit has in a cell's units, the likelier it belongs in the cell.
fn other_places(propagator: &Propagator, candidate: u16) -> u32 {
    propagator
        .cover
        .memberships(candidate)
        .iter()
        .map(|membership| propagator.alive()[membership.group()].count_ones() - 1)
        .product()
}
