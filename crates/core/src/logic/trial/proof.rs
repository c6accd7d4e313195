//! A trial as it is searched for: light enough to make by the thousand, and turned into a step once.

use crate::bits::set_bits;
use crate::grid::Digit;
use crate::logic::board::Board;
use crate::logic::masks::{count, has_one};
use crate::logic::pattern::{Pattern, Premise, Sketch};
use crate::logic::techniques::locked::Locked;
use crate::logic::techniques::singles::Single;
use crate::logic::techniques::subsets::{HiddenSet, NakedSet};
use crate::logic::{Contradiction, Role, Step, Technique, Trial};

#[derive(Debug)]
pub(super) struct Proof {
    pub(super) cell: usize,
    pub(super) digit: usize,
    pub(super) moves: Vec<Move>,
    /// The cell, or the digit in a unit, that is left with no choice.
    pub(super) emptied: Premise,
    /// All that the moves and the contradiction rest on.
    pub(super) premises: Vec<Premise>,
}

#[derive(Debug)]
pub(super) enum Move {
    Single(Single),
    Locked(Locked),
    Naked(NakedSet),
    Hidden(HiddenSet),
    Trial(Proof),
}

impl Move {
    pub(super) fn pattern(&self) -> &dyn Pattern {
        match self {
            Self::Single(single) => single,
            Self::Locked(locked) => locked,
            Self::Naked(set) => set,
            Self::Hidden(set) => set,
            Self::Trial(proof) => proof,
        }
    }

    pub(super) fn add_premises(&self, board: &Board, premises: &mut Vec<Premise>) {
        match *self {
            Self::Single(Single { cell, digit, unit }) => {
                premises
                    .push(unit.map_or(Premise::Cell(cell), |unit| Premise::Places { unit, digit }));
            }
            Self::Locked(Locked { digit, base, .. }) => {
                premises.push(Premise::Places { unit: base, digit })
            }
            Self::Naked(set) => {
                premises.extend(board.cells_at(set.unit, set.places).map(Premise::Cell))
            }
            Self::Hidden(HiddenSet { unit, digits, .. }) => {
                premises.extend(set_bits(digits).map(|digit| Premise::Places { unit, digit }));
            }
            Self::Trial(ref proof) => premises.extend(&proof.premises),
        }
    }

    fn technique(&self, board: &Board) -> Technique {
        let is_box = |unit| board.boxes().contains(&unit);
        match *self {
            Self::Single(Single { unit: None, .. }) => Technique::NakedSingle,
            Self::Single(Single {
                unit: Some(unit), ..
            }) if has_one(board.empty_places(unit)) => Technique::FullHouse,
            Self::Single(Single {
                unit: Some(unit), ..
            }) if is_box(unit) => Technique::HiddenSingleBox,
            Self::Single(_) => Technique::HiddenSingleLine,
            Self::Locked(locked) if is_box(locked.base) => Technique::Pointing,
            Self::Locked(_) => Technique::Claiming,
            Self::Naked(set) if count(set.digits) == 2 => Technique::NakedPair,
            Self::Naked(_) => Technique::NakedTriple,
            Self::Hidden(set) if count(set.digits) == 2 => Technique::HiddenPair,
            Self::Hidden(_) => Technique::HiddenTriple,
            Self::Trial(_) => Technique::Trial,
        }
    }
}

impl Pattern for Proof {
    fn removals(&self, _: &Board, remove: &mut dyn FnMut(usize, usize)) {
        remove(self.cell, self.digit);
    }

    fn size(&self) -> usize {
        let weight = |made: &Move| match made {
            Move::Single(_) => 1,
            _ => 2 + made.pattern().size(),
        };
        self.moves.iter().map(weight).sum()
    }

    fn describe(&self, board: &Board, sketch: &mut Sketch) {
        let mut supposed = board.clone();
        supposed.place(self.cell, self.digit);
        let mut consequences = Vec::with_capacity(self.moves.len());
        for made in &self.moves {
            let step = Step::of(made.technique(&supposed), made.pattern(), &supposed);
            supposed.apply(&step);
            consequences.push(step);
        }
        let contradiction = match self.emptied {
            Premise::Cell(cell) => Contradiction::NoCandidate(board.shape().cell_at(cell)),
            Premise::Places { unit, digit } => {
                sketch.cover_unit(unit);
                Contradiction::NoPlace(board.unit(unit), Digit::from_index(digit))
            }
        };
        sketch.digits(1 << self.digit);
        sketch.part(Role::Pivot, [(self.cell, self.digit)]);
        sketch.part(
            Role::On,
            self.moves
                .iter()
                .filter_map(|made| made.pattern().placement()),
        );
        let trial = Trial {
            supposed: board.candidate(self.cell, self.digit),
            consequences,
            contradiction,
        };
        sketch.trial(trial, &self.premises);
    }
}
