//! Follows one supposed digit, and keeps the reasons.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::refutation::{Consequence, Failure, Refutation};
use crate::bits::set_bits;
use crate::logic::board::CandidateBoard;
use crate::logic::causes::Causes;
use crate::logic::indexes::{CellIndex, DigitIndex};
use crate::logic::premise::Premise;
use crate::logic::techniques::{Complements, locked, singles, subsets};
use crate::logic::variant::{ClueId, ClueWatch, IN_TRIALS, Scratch};
use crate::logic::{Family, Technique, TechniqueSet};

const WITHIN_UNITS: TechniqueSet = TechniqueSet::of_families(&[
    Family::LockedCandidates,
    Family::NakedSubset,
    Family::HiddenSubset,
]);

pub(super) struct Supposition {
    cell: CellIndex,
    digit: DigitIndex,
    board: CandidateBoard,
    /// Consequence `i` is cause `i + 1`, and the supposition is cause 0.
    causes: Causes,
    consequences: Vec<Consequence>,
    watch: ClueWatch,
    scratch: Scratch,
}

impl Supposition {
    pub(super) fn new(start: &CandidateBoard, cell: CellIndex, digit: DigitIndex) -> Self {
        let (mut board, mut causes) = (start.clone(), Causes::new(start));
        causes.place(&mut board, cell, digit, 0);
        Self {
            cell,
            digit,
            board,
            causes,
            consequences: Vec::new(),
            watch: ClueWatch::since(start),
            scratch: Scratch::default(),
        }
    }

    /// The work done on a variant's clues since the last call.
    pub(super) fn take_comparisons(&mut self) -> usize {
        self.scratch.take_comparisons()
    }

    pub(super) fn board(&self) -> &CandidateBoard {
        &self.board
    }

    /// Applies a consequence, unless an earlier one has already settled its cell.
    pub(super) fn apply(&mut self, next: Consequence) {
        let cause = self.consequences.len() + 1;
        if let Some((cell, digit)) = next.pattern().placement() {
            if !self.board.has(cell, digit) {
                return;
            }
            self.causes.place(&mut self.board, cell, digit, cause);
        } else {
            let mut removals = Vec::new();
            next.pattern()
                .removals(&self.board, &mut |cell, digit| removals.push((cell, digit)));
            for (cell, digit) in removals {
                self.causes.record(cell, digit, cause);
                self.board.remove(cell, digit);
            }
        }
        self.consequences.push(next);
    }

    /// Goes on until the rules break, which it reports, or until nothing more follows.
    ///
    /// Singles are placed a round at a time, so that the nearest contradiction is met first.
    pub(super) fn follow(&mut self, techniques: TechniqueSet) -> bool {
        let mut round = Vec::new();
        while self.emptied().next().is_none() {
            let mut add = |single| {
                round.push(single);
                ControlFlow::<Infallible>::Continue(())
            };
            let ControlFlow::Continue(()) = singles::naked(&self.board, &mut add);
            let ControlFlow::Continue(()) = singles::hidden_in_boxes(&self.board, &mut add);
            let ControlFlow::Continue(()) =
                singles::hidden_in_other_units(&self.board, |_| true, &mut add);
            let ControlFlow::Continue(()) = singles::hidden_in_lines(&self.board, &mut add);
            if round.is_empty() {
                let known = self.consequences.len();
                if self.follow_clues(techniques) {
                    return true;
                } else if self.consequences.len() > known {
                    continue;
                }
                let Some(next) = self.elimination(techniques) else {
                    return false;
                };
                self.apply(next);
            }
            round
                .drain(..)
                .for_each(|single| self.apply(Consequence::Single(single)));
        }
        true
    }

    /// Applies what each clue gives that has changed, and says whether one can no longer be kept.
    fn follow_clues(&mut self, techniques: TechniqueSet) -> bool {
        let changed = self.watch.changed(&self.board);
        if changed
            .iter()
            .any(|clue| clue.is_broken(&self.board, &mut self.scratch))
        {
            return true;
        }
        for clue in changed {
            while let Some(found) =
                clue.first_deduction(techniques & IN_TRIALS, &self.board, &mut self.scratch)
            {
                let premises = clue
                    .premises(&self.board, found.uses_candidates())
                    .collect();
                self.apply(Consequence::Clue(Box::new(found), premises));
            }
        }
        false
    }

    /// The easiest elimination among the few kinds that a person can follow inside a trial.
    fn elimination(&self, techniques: TechniqueSet) -> Option<Consequence> {
        use ControlFlow::Break;
        use Technique::*;
        let board = &self.board;
        let locked = &mut |found| Break(Consequence::Locked(found));
        let naked = &mut |found| Break(Consequence::Naked(found));
        let hidden = &mut |found| Break(Consequence::Hidden(found));
        (techniques & WITHIN_UNITS).iter().find_map(|technique| {
            let complements = Complements::among(techniques, technique);
            match technique {
                Intersection => locked::intersections(board, locked),
                Pointing => locked::pointing(board, locked),
                Claiming => locked::claiming(board, locked),
                NakedPair => subsets::naked(board, 2, complements, naked),
                HiddenPair => subsets::hidden(board, 2, complements, hidden),
                NakedTriple => subsets::naked(board, 3, complements, naked),
                HiddenTriple => subsets::hidden(board, 3, complements, hidden),
                _ => ControlFlow::Continue(()),
            }
            .break_value()
        })
    }

    /// The cells, and the digits in units, that have no choice left.
    fn emptied(&self) -> impl Iterator<Item = Failure> {
        let board = &self.board;
        let cells = board
            .topology()
            .cells()
            .filter(|&cell| board.candidates(cell) == 0 && board.digit(cell).is_none());
        let digits = board.topology().units().flat_map(move |unit| {
            let without_place = set_bits(board.missing_digits(unit))
                .filter(move |&digit| board.places(unit, digit) == 0);
            without_place.map(move |digit| Failure::Places { unit, digit })
        });
        cells.map(Failure::Cell).chain(digits)
    }

    fn premises_of(&self, failure: Failure) -> Vec<Premise> {
        match failure {
            Failure::Cell(cell) => vec![Premise::Cell(cell)],
            Failure::Places { unit, digit } => vec![Premise::Places { unit, digit }],
            Failure::Clue(clue) => {
                let uses_candidates =
                    !clue.is_broken_by_digits(&self.board, &mut Scratch::default());
                clue.premises(&self.board, uses_candidates).collect()
            }
        }
    }

    /// Which causes a contradiction rests on.
    fn support(&self, failure: Failure) -> Vec<bool> {
        let mut is_used = vec![false; self.consequences.len() + 1];
        let mut premises = self.premises_of(failure);
        for premise in premises.drain(..) {
            self.causes
                .behind(&self.board, premise, is_used.len(), |cause| {
                    is_used[cause] = true
                });
        }
        for (index, consequence) in self.consequences.iter().enumerate().rev() {
            if is_used[index + 1] {
                consequence.add_premises(&self.board, &mut premises);
                for premise in premises.drain(..) {
                    self.causes
                        .behind(&self.board, premise, index + 1, |cause| {
                            is_used[cause] = true
                        });
                }
            }
        }
        is_used
    }

    /// The contradiction that rests on fewest consequences, with only those. The rules must have broken.
    pub(super) fn into_refutation(self) -> Refutation {
        let mut scratch = Scratch::default();
        let broken =
            ClueId::all(&self.board).filter(|clue| clue.is_broken(&self.board, &mut scratch));
        let (failure, is_used) = self
            .emptied()
            .chain(broken.map(Failure::Clue))
            .map(|failure| (failure, self.support(failure)))
            .min_by_key(|(_, is_used)| is_used.iter().filter(|&&is_used| is_used).count())
            .expect("the supposition ended in a contradiction");
        let mut premises = self.premises_of(failure);
        let used = self
            .consequences
            .into_iter()
            .zip(&is_used[1..])
            .filter(|(_, is_used)| **is_used);
        let consequences: Vec<Consequence> = used.map(|(consequence, _)| consequence).collect();
        consequences
            .iter()
            .for_each(|consequence| consequence.add_premises(&self.board, &mut premises));
        premises.sort_unstable();
        premises.dedup();
        Refutation {
            cell: self.cell,
            digit: self.digit,
            consequences,
            failure,
            premises,
        }
    }
}
