//! What to guess next.

use super::super::at_most_one;
use super::cover::{CELLS, Cover};
use super::state::State;
use super::trail::Literal;

/// Each conflict counts this much more than the one before.
const BLAME_GROWTH: f32 = 1.05;
/// Blame is scaled down when it gets this large, well before a float overflows.
const MAX_BLAME: f32 = 1e18;

pub(super) struct Chooser {
    /// For each open cell, its part in recent conflicts.
    blame: Vec<f32>,
    next_blame: f32,
    /// For each candidate, whether it was placed when the search came nearest to a solution.
    promising: Vec<bool>,
    /// How many literals were settled then.
    record: usize,
}

impl Chooser {
    pub(super) fn new(cover: &Cover) -> Self {
        Self {
            blame: vec![1.0; cover.groups_of_kind(CELLS).len()],
            next_blame: 1.0,
            promising: vec![false; cover.candidate_count()],
            record: 0,
        }
    }

    /// A candidate of a cell with much blame and few candidates, or `None` when all cells are filled.
    pub(super) fn choose(&self, state: &State) -> Option<u16> {
        let (mut best, mut best_score) = (None, -1.0);
        for (cell, (&alive, &blame)) in state.alive().iter().zip(&self.blame).enumerate() {
            // Two candidates is the least, so most cells are passed over without being counted.
            if !at_most_one(alive) && blame > 4.0 * best_score {
                let score = blame / alive.count_ones().pow(2) as f32;
                if score > best_score {
                    (best, best_score) = (Some(cell), score);
                }
            }
        }
        let cell = best?;
        let promising = state
            .alive_in(cell)
            .find(|&candidate| self.promising[usize::from(candidate)]);
        promising.or_else(|| {
            state
                .alive_in(cell)
                .min_by_key(|&candidate| rivalry(state, candidate))
        })
    }

    /// To be called before the conflict's level is undone.
    pub(super) fn note_conflict(&mut self, state: &State, involved: &[Literal]) {
        let consistent = state.trail.up_to(state.trail.level() - 1);
        if consistent.len() > self.record {
            self.record = consistent.len();
            for literal in consistent {
                self.promising[literal.variable()] = literal.is_placement();
            }
        }
        for literal in involved {
            self.blame[state.cover.seats(literal.candidate())[CELLS].group()] += self.next_blame;
        }
        self.next_blame *= BLAME_GROWTH;
        if self.next_blame > MAX_BLAME {
            self.next_blame /= MAX_BLAME;
            self.blame
                .iter_mut()
                .for_each(|blame| *blame = (*blame / MAX_BLAME).max(1.0 / MAX_BLAME));
        }
    }

    /// Lets the search drift away from a near miss that leads nowhere.
    pub(super) fn lower_the_bar(&mut self) {
        self.record = 0;
    }
}

/// The fewer other places a digit has in a cell's units, the likelier it belongs in the cell.
fn rivalry(state: &State, candidate: u16) -> u32 {
    state
        .cover
        .seats(candidate)
        .iter()
        .map(|seat| state.alive()[seat.group()].count_ones() - 1)
        .product()
}
