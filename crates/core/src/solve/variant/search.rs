//! Depth-first search: make a guess, and when it is done with, rule it out.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::board::Board;
use super::branching::{Branching, Guess};
use super::model::Model;
use super::propagator::{Agenda, Propagator};
use crate::rules::Rules;
use crate::{Budget, GaveUp};

/// A search that can be used for any size of grid.
pub(super) trait Search: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Starts again from these candidates. With `skips_relabellings`, it visits only one of the
    /// solutions that differ in the names of digits that no clue tells apart.
    fn start(&mut self, candidates: &[u32], skips_relabellings: bool);

    /// Goes to the next solution, and gives the number of solutions that it stands for.
    fn advance(&mut self, budget: &mut Budget) -> Result<Option<u128>, GaveUp>;

    /// The solution that [`advance`](Self::advance) has just reached.
    fn values(&self) -> Vec<u8>;

    /// What propagation left of the candidates just after a start, unless it met a contradiction.
    fn candidates(&self) -> Option<&[u32]>;

    /// The digits that could trade places with this one on the current board, and itself.
    fn interchangeable(&self, digit: usize) -> u32;

    fn prefer(&mut self, values: &[u8]);
}

pub(super) struct SizedSearch<const W: usize> {
    model: Model<W>,
    agenda: Agenda<W>,
    branching: Branching,
    /// The board before each open guess, the current one, then spare ones.
    boards: Vec<Board<W>>,
    guesses: Vec<OpenGuess>,
    /// Whether the current board is free of contradictions, and is yet to be looked at.
    has_arrived: bool,
    /// The first so many open guesses have led to a solution.
    fruitful: usize,
    skips_relabellings: bool,
}

struct OpenGuess {
    guess: Guess,
    /// The digits that would have done just as well as the one guessed, with it.
    alike: u32,
}

impl<const W: usize> SizedSearch<W> {
    pub(super) fn new(rules: &Rules) -> Self {
        let model = Model::new(rules);
        Self {
            branching: Branching::new(&model),
            model,
            agenda: Agenda::new(),
            boards: Vec::new(),
            guesses: Vec::new(),
            has_arrived: false,
            fruitful: 0,
            skips_relabellings: false,
        }
    }

    fn board(&self) -> &Board<W> {
        &self.boards[self.guesses.len()]
    }

    fn make(&mut self, guess: Guess) -> bool {
        let alike = match guess {
            Guess::Digit { digit, .. } => self.interchangeable(digit),
            Guess::Combination { bit, .. } => 1 << bit,
        };
        self.guesses.push(OpenGuess { guess, alike });
        match self.boards.split_at_mut(self.guesses.len()) {
            ([.., board], [next, ..]) => next.copy_from(board, self.model.side),
            _ => self.boards.extend_from_within(self.guesses.len() - 1..),
        }
        self.keep(guess, guess.option())
    }

    fn rule_out(&mut self, OpenGuess { guess, alike }: OpenGuess) -> bool {
        let was_fruitful = self.fruitful > self.guesses.len();
        self.fruitful = self.fruitful.min(self.guesses.len());
        let is_listed_apart = was_fruitful && !self.skips_relabellings;
        self.keep(
            guess,
            !if is_listed_apart {
                guess.option()
            } else {
                alike
            },
        )
    }

    /// Leaves the cell or cage of a guess only some options, and says whether that is consistent.
    fn keep(&mut self, guess: Guess, options: u32) -> bool {
        let board = &mut self.boards[self.guesses.len()];
        let mut propagator = Propagator::new(&self.model, board, &mut self.agenda);
        let kept = match guess {
            Guess::Digit { cell, .. } => propagator.keep(cell, options),
            Guess::Combination { cage, .. } => {
                propagator.keep_combinations(cage, options);
                Ok(())
            }
        };
        let is_consistent = kept.is_ok() && propagator.run().is_ok();
        if !is_consistent {
            self.branching
                .blame(guess, propagator.culprits, propagator.culprit_scope);
        }
        is_consistent
    }
}

impl Guess {
    fn option(self) -> u32 {
        let (Self::Digit { digit: bit, .. } | Self::Combination { bit, .. }) = self;
        1 << bit
    }
}

impl<const W: usize> Search for SizedSearch<W> {
    fn start(&mut self, candidates: &[u32], skips_relabellings: bool) {
        let mut board = Board::new(&self.model, candidates);
        let started = Propagator::new(&self.model, &mut board, &mut self.agenda).start();
        match self.boards.first_mut() {
            Some(first) => *first = board,
            None => self.boards.push(board),
        }
        self.guesses.clear();
        (self.has_arrived, self.fruitful) = (started.is_ok(), 0);
        self.skips_relabellings = skips_relabellings;
    }

    fn advance(&mut self, budget: &mut Budget) -> Result<Option<u128>, GaveUp> {
        loop {
            if !std::mem::take(&mut self.has_arrived) {
                let Some(last) = self.guesses.pop() else {
                    return Ok(None);
                };
                self.has_arrived = self.rule_out(last);
            } else if let Some(guess) = self.branching.choose(self.board()) {
                budget.spend(1)?;
                self.has_arrived = self.make(guess);
            } else {
                self.fruitful = self.guesses.len();
                let skipped = self.guesses.iter().filter(|_| self.skips_relabellings);
                return Ok(Some(
                    skipped
                        .map(|open| u128::from(open.alike.count_ones()))
                        .product(),
                ));
            }
        }
    }

    fn values(&self) -> Vec<u8> {
        self.board().values(&self.model)
    }

    fn candidates(&self) -> Option<&[u32]> {
        self.has_arrived
            .then(|| self.board().candidates(&self.model))
    }

    fn interchangeable(&self, digit: usize) -> u32 {
        if !self.model.ignores_values() {
            return 1 << digit;
        }
        let places = &self.board().places[..self.model.side];
        let alike = (0..places.len()).filter(|&other| places[other] == places[digit]);
        alike.fold(0, |digits, other| digits | 1 << other)
    }

    fn prefer(&mut self, values: &[u8]) {
        values.clone_into(&mut self.branching.preferred);
    }
}
