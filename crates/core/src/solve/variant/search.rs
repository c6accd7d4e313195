//! Depth-first search: make a guess, and when it is done with, rule it out.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::board::Board;
use super::branching::{Branching, Choice, Guess};
use super::implied::{self, Reach};
use super::model::Model;
use super::propagator::{Agenda, Propagator};
use super::restarts::Restarts;
use crate::rules::Rules;
use crate::{Budget, GaveUp};

/// A search, whatever the size of its grid.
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

/// Working out what the rules imply takes longer than most puzzles do. So each part of it waits
/// until a search has met so many contradictions with no solution between them.
const ESCALATION: [(u64, Reach); 2] = [(1, Reach::Lines), (1000, Reach::Boxes)];

pub(super) struct SizedSearch<const W: usize> {
    model: Model<W>,
    agenda: Agenda<W>,
    branching: Branching,
    /// The board before each open guess, the current one, then spare ones.
    boards: Vec<Board<W>>,
    /// Each with the options that would have done just as well, and itself.
    guesses: Vec<(Guess, u32)>,
    /// Whether the current board is free of contradictions, and is yet to be looked at.
    has_arrived: bool,
    /// The first so many open guesses have led to a solution.
    fruitful: usize,
    skips_relabellings: bool,
    /// Since the start or the last solution.
    contradictions: u64,
    /// How much of the escalation is done.
    stage: usize,
    restarts: Restarts,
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
            contradictions: 0,
            stage: 0,
            restarts: Restarts::new(),
        }
    }

    fn board(&self) -> &Board<W> {
        &self.boards[self.guesses.len()]
    }

    fn make(&mut self, guess: Guess) -> bool {
        let alike = match guess.choice {
            Choice::Cell(_) => self.interchangeable(guess.option),
            Choice::Cage(_) => 1 << guess.option,
        };
        self.guesses.push((guess, alike));
        match self.boards.split_at_mut(self.guesses.len()) {
            ([.., board], [next, ..]) => next.copy_from(board, self.model.side),
            _ => self.boards.extend_from_within(self.guesses.len() - 1..),
        }
        self.keep(guess.choice, 1 << guess.option)
    }

    fn rule_out(&mut self, guess: Guess, alike: u32) -> bool {
        self.restarts.note_return_to(self.guesses.len());
        let was_fruitful = self.fruitful > self.guesses.len();
        self.fruitful = self.fruitful.min(self.guesses.len());
        let stands_alone = was_fruitful && !self.skips_relabellings;
        self.keep(
            guess.choice,
            !if stands_alone {
                1 << guess.option
            } else {
                alike
            },
        )
    }

    /// Leaves a cell or a cage only some options, and says whether that is consistent.
    fn keep(&mut self, choice: Choice, options: u32) -> bool {
        let board = &mut self.boards[self.guesses.len()];
        let open_before = board.open_cells;
        let mut propagator = Propagator::new(&self.model, board, &mut self.agenda);
        let kept = match choice {
            Choice::Cell(cell) => propagator.keep(cell, options),
            Choice::Cage(cage) => {
                propagator.keep_combinations(cage, options);
                Ok(())
            }
        };
        let is_consistent = kept.is_ok() && propagator.run().is_ok();
        if !is_consistent {
            let filled = open_before - propagator.board.open_cells;
            self.branching
                .blame(&self.model, choice, filled, propagator.culprit);
            self.contradictions += 1;
        }
        is_consistent
    }

    fn run_all(&mut self) -> bool {
        let board = &mut self.boards[self.guesses.len()];
        Propagator::new(&self.model, board, &mut self.agenda)
            .run_all()
            .is_ok()
    }

    /// Adds to the model, and takes back the guesses that have given no solution, which were
    /// chosen without it.
    #[cold]
    fn escalate(&mut self, reach: Reach) {
        self.stage += 1;
        if implied::add_constraints(&mut self.model, reach) {
            self.branching.adopt(&self.model);
            self.guesses.truncate(self.fruitful);
            self.boards
                .iter_mut()
                .for_each(|board| board.adopt(&self.model));
            self.has_arrived = self.run_all();
        }
    }
}

impl<const W: usize> Search for SizedSearch<W> {
    fn start(&mut self, candidates: &[u32], skips_relabellings: bool) {
        let board = Board::new(&self.model, candidates);
        match self.boards.first_mut() {
            Some(first) => *first = board,
            None => self.boards.push(board),
        }
        self.guesses.clear();
        (self.fruitful, self.contradictions) = (0, 0);
        self.restarts = Restarts::new();
        self.skips_relabellings = skips_relabellings;
        self.has_arrived = self.run_all();
    }

    fn advance(&mut self, budget: &mut Budget) -> Result<Option<u128>, GaveUp> {
        loop {
            if !std::mem::take(&mut self.has_arrived) {
                let Some((guess, alike)) = self.guesses.pop() else {
                    return Ok(None);
                };
                self.has_arrived = self.rule_out(guess, alike);
            } else if let Some(&(after, reach)) = ESCALATION.get(self.stage)
                && self.contradictions >= after
            {
                self.has_arrived = true;
                self.escalate(reach);
            } else if self.restarts.is_due(self.contradictions, self.fruitful) {
                self.guesses.truncate(self.fruitful);
                self.branching.vary();
                self.has_arrived = true;
            } else if let Some(guess) = self.branching.choose(&self.model, self.board()) {
                budget.spend(1)?;
                self.has_arrived = self.make(guess);
            } else {
                (self.fruitful, self.contradictions) = (self.guesses.len(), 0);
                self.restarts = Restarts::new();
                let skipped = self.guesses.iter().filter(|_| self.skips_relabellings);
                return Ok(Some(
                    skipped
                        .map(|(_, alike)| u128::from(alike.count_ones()))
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
