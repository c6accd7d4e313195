//! What to guess next: the cell or cage with the most recent contradictions for each of its options.

use super::bit_set::BitSet;
use super::board::Board;
use super::model::Model;
use super::tune;
use crate::bits::{has_several, lowest};

#[derive(Clone, Copy)]
pub(super) enum Guess {
    Digit { cell: usize, digit: usize },
    Combination { cage: usize, bit: usize },
}

#[derive(Clone)]
pub(super) struct Branching {
    /// By cell.
    activity: Vec<f32>,
    cage_activity: Vec<f32>,
    /// What the next contradiction adds. It grows, so that earlier ones count for less.
    bump: f32,
    /// By cell, the value to try first. It may be empty.
    pub(super) preferred: Vec<u8>,
}

impl Branching {
    pub(super) fn new<const W: usize>(model: &Model<W>) -> Self {
        let mut activity = vec![1.0; model.cells.len()];
        for cells in model.scopes() {
            let share = 1.0 / cells.len() as f32;
            cells.iter().for_each(|cell| activity[cell] += share);
        }
        for (cell, activity) in activity.iter_mut().enumerate() {
            *activity += model.pairs.partners(cell, 0).count() as f32 / 2.0;
        }
        Self {
            activity,
            cage_activity: vec![1.0; model.cages.len()],
            bump: 1.0,
            preferred: Vec::new(),
        }
    }

    /// `None` if the board is full.
    pub(super) fn choose<const W: usize>(&self, board: &Board<W>) -> Option<Guess> {
        let (mut best, mut best_score) = (None, -1.0);
        for cell in board.open_cells.iter() {
            let score = self.activity[cell] / board.at(cell).count_ones() as f32;
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        let cell = best?;
        let mut best_cage = None;
        let weight = tune(3, 100) as f32 / 100.0;
        for (cage, &live) in board.combinations.iter().enumerate() {
            if has_several(live) {
                let score = weight * self.cage_activity[cage] / live.count_ones() as f32;
                if score > best_score {
                    (best_cage, best_score) = (
                        Some(Guess::Combination {
                            cage,
                            bit: lowest(live),
                        }),
                        score,
                    );
                }
            }
        }
        let preferred = self
            .preferred
            .get(cell)
            .map(|&value| board.at(cell) >> (value - 1) << (value - 1));
        let digit = lowest(
            preferred
                .filter(|&digits| digits != 0)
                .unwrap_or(board.at(cell)),
        );
        best_cage.or(Some(Guess::Digit { cell, digit }))
    }

    pub(super) fn blame<const W: usize>(
        &mut self,
        guess: Guess,
        culprits: BitSet<W>,
        scope: Option<usize>,
    ) {
        let own = self.bump * tune(4, 100) as f32 / 100.0;
        match guess {
            Guess::Digit { cell, .. } => self.activity[cell] += own,
            Guess::Combination { cage, .. } => self.cage_activity[cage] += own,
        }
        let other = self.bump * tune(5, 100) as f32 / 100.0;
        let share = other / culprits.len() as f32;
        culprits
            .iter()
            .for_each(|cell| self.activity[cell] += share);
        if let Some(activity) = scope.and_then(|scope| self.cage_activity.get_mut(scope)) {
            *activity += other;
        }
        self.bump *= 1.0 + tune(6, 10) as f32 / 10000.0;
        if self.bump > 1e12 {
            for activity in self.activity.iter_mut().chain(&mut self.cage_activity) {
                *activity = (*activity / self.bump).max(1e-12);
            }
            self.bump = 1.0;
        }
    }
}
