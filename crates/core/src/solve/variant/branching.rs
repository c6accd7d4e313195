//! What to guess next.
//!
//! A guess is a digit for a cell, a place for a digit in a unit, or a combination for a cage. Each
//! of these choices has an activity, which rises when it takes part in a contradiction. The next
//! guess is from the one with the most activity for its number of options.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::bit_set::BitSet;
use super::board::Board;
use super::model::Model;
use super::propagator::Culprit;
use crate::bits::{has_several, lowest};

/// One option of a cell or of a cage.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) choice: Choice,
    /// The digit or the combination, from 0.
    pub(super) option: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Cell(usize),
    Cage(usize),
}

/// What a contradiction adds to the activity of each that took part in it. Several cells share theirs.
/// These were fitted to the number of guesses on hard puzzles of every kind.
const FOR_THE_CHOICE: f32 = 2.0;
const FOR_CELLS_FILLED: f32 = 8.0;
const FOR_EMPTY_CELL: f32 = 2.0;
const FOR_BROKEN_CAGE: f32 = 3.0;
const FOR_DIGIT_WITHOUT_PLACE: f32 = 24.0;
const FOR_CELLS_OF_BROKEN_RULE: f32 = 4.0;

/// Each contradiction counts for so much more than the one before it.
const GROWTH: f32 = 1.0004;
const RESCALE_AT: f32 = 1e12;

pub(super) struct Branching {
    cells: Vec<f32>,
    cages: Vec<f32>,
    /// By digit, then unit.
    places: Vec<f32>,
    /// By digit: the most activity that it has in any unit.
    busiest: Vec<f32>,
    /// By number of options: what an activity is multiplied by.
    discounts: [f32; 33],
    /// What the next contradiction adds. It grows, so that earlier ones count for less.
    bump: f32,
    random: Pcg32,
    /// By cell, the value to try first. It may be empty.
    pub(super) preferred: Vec<u8>,
}

impl Branching {
    pub(super) fn new<const W: usize>(model: &Model<W>) -> Self {
        let arcs = |cell| model.pairs.partners(cell, 0).count() as f32;
        let mut branching = Self {
            cells: (0..model.cells.len())
                .map(|cell| 1.0 + arcs(cell) / 2.0)
                .collect(),
            cages: Vec::new(),
            places: vec![0.0; model.side * model.units.len()],
            busiest: vec![0.0; model.side],
            discounts: std::array::from_fn(|options| 1.0 / (options.pow(3).max(1) as f32).sqrt()),
            bump: 1.0,
            random: Pcg32::seed_from_u64(0),
            preferred: Vec::new(),
        };
        branching.adopt(model);
        branching
    }

    /// Takes in the cages and sums of a model, which may have more than it had.
    pub(super) fn adopt<const W: usize>(&mut self, model: &Model<W>) {
        self.cages.resize(model.cages.len(), 0.5);
        model.scopes().for_each(|cells| self.share(cells, 1.0));
    }

    /// `None` if the board is full.
    pub(super) fn choose<const W: usize>(
        &self,
        model: &Model<W>,
        board: &Board<W>,
    ) -> Option<Guess> {
        // Scores are not negative, so their bits sort as they do, and no branch is needed.
        let ranked = |activity: f32, options: u32, index: usize| {
            u64::from((activity * self.discounts[options as usize]).to_bits()) << 32 | index as u64
        };
        let unpack = |best: u64| (f32::from_bits((best >> 32) as u32), best as u32 as usize);
        let cells = board
            .open_cells
            .iter()
            .map(|cell| ranked(self.cells[cell], board.at(cell).count_ones(), cell));
        let (mut best_score, cell) = unpack(cells.max()?);
        let mut best = self.digit_for(cell, board.at(cell));

        let cages =
            board
                .cages
                .iter()
                .zip(&self.cages)
                .enumerate()
                .map(|(index, (cage, &activity))| {
                    let rank = ranked(activity, cage.combinations.count_ones(), index);
                    if has_several(cage.combinations) {
                        rank
                    } else {
                        0
                    }
                });
        let (score, cage) = unpack(cages.max().unwrap_or(0));
        if score > best_score {
            let option = lowest(board.cages[cage].combinations);
            (best, best_score) = (
                Guess {
                    choice: Choice::Cage(cage),
                    option,
                },
                score,
            );
        }

        for (digit, activities) in self.places.chunks(model.units.len()).enumerate() {
            if self.busiest[digit] * self.discounts[2] <= best_score {
                continue;
            }
            for unit in board.open_units[digit].iter() {
                if activities[unit] * self.discounts[2] > best_score {
                    let places = board.places[digit] & model.units[unit];
                    let score = activities[unit] * self.discounts[places.len()];
                    if score > best_score {
                        let (_, cell) = unpack(
                            places
                                .iter()
                                .map(|cell| ranked(self.cells[cell], 1, cell))
                                .max()?,
                        );
                        (best, best_score) = (
                            Guess {
                                choice: Choice::Cell(cell),
                                option: digit,
                            },
                            score,
                        );
                    }
                }
            }
        }
        Some(best)
    }

    /// Changes the digits that are tried first, so that a restart goes somewhere new.
    pub(super) fn vary(&mut self) {
        let side = self.busiest.len() as u32;
        self.preferred.resize(self.cells.len(), 1);
        for value in &mut self.preferred {
            *value = (self.random.next_u32() % side) as u8 + 1;
        }
    }

    fn digit_for(&self, cell: usize, digits: u32) -> Guess {
        let from_preferred = self
            .preferred
            .get(cell)
            .map(|&value| digits & u32::MAX << (value - 1));
        let option = lowest(
            from_preferred
                .filter(|&digits| digits != 0)
                .unwrap_or(digits),
        );
        Guess {
            choice: Choice::Cell(cell),
            option,
        }
    }

    /// Hears that a choice led to a contradiction, after these cells were filled.
    pub(super) fn blame<const W: usize>(
        &mut self,
        model: &Model<W>,
        choice: Choice,
        filled: BitSet<W>,
        culprit: Culprit,
    ) {
        let bump = self.bump;
        match choice {
            Choice::Cell(cell) => self.cells[cell] += bump * FOR_THE_CHOICE,
            Choice::Cage(cage) => self.cages[cage] += bump * FOR_THE_CHOICE / 2.0,
        }
        self.share(filled, bump * FOR_CELLS_FILLED);
        match culprit {
            Culprit::Cell(cell) => self.cells[cell] += bump * FOR_EMPTY_CELL,
            Culprit::Unit { unit, digit } => {
                let activity = &mut self.places[digit * model.units.len() + unit];
                *activity += bump * FOR_DIGIT_WITHOUT_PLACE;
                self.busiest[digit] = self.busiest[digit].max(*activity);
                self.share(model.units[unit], bump * FOR_CELLS_OF_BROKEN_RULE);
            }
            Culprit::Scope(scope) => {
                if let Some(activity) = self.cages.get_mut(scope) {
                    *activity += bump * FOR_BROKEN_CAGE;
                }
                self.share(model.scope(scope), bump * FOR_CELLS_OF_BROKEN_RULE);
            }
        }
        self.bump *= GROWTH;
        if self.bump > RESCALE_AT {
            for activities in [
                &mut self.cells,
                &mut self.cages,
                &mut self.places,
                &mut self.busiest,
            ] {
                activities
                    .iter_mut()
                    .for_each(|activity| *activity = (*activity / bump).max(1.0 / RESCALE_AT));
            }
            self.bump = 1.0;
        }
    }

    fn share<const W: usize>(&mut self, cells: BitSet<W>, amount: f32) {
        let share = amount / cells.len() as f32;
        cells.iter().for_each(|cell| self.cells[cell] += share);
    }
}
