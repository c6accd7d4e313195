//! A trial as it is searched for: light enough to make by the thousand, and turned into a step once.

use crate::bits::set_bits;
use crate::grid::Digit;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex, UnitIndex};
use crate::logic::masks::{count, has_one};
use crate::logic::pattern::{Pattern, StepBuilder};
use crate::logic::premise::Premise;
use crate::logic::techniques::locked::LockedCandidates;
use crate::logic::techniques::singles::{Single, hidden_technique};
use crate::logic::techniques::subsets::{HiddenSet, NakedSet};
use crate::logic::variant::{ClueDeduction, ClueId};
use crate::logic::{Contradiction, Role, Step, Technique, Trial};

#[derive(Debug)]
pub(super) struct Refutation {
    pub(super) cell: CellIndex,
    pub(super) digit: DigitIndex,
    pub(super) consequences: Vec<Consequence>,
    pub(super) failure: Failure,
    /// All that the consequences and the contradiction rest on.
    pub(super) premises: Vec<Premise>,
}

/// What is left with no choice at the end.
#[derive(Clone, Copy, Debug)]
pub(super) enum Failure {
    Cell(CellIndex),
    Places { unit: UnitIndex, digit: DigitIndex },
    Clue(ClueId),
}

#[derive(Debug)]
pub(super) enum Consequence {
    Single(Single),
    Locked(LockedCandidates),
    Naked(NakedSet),
    Hidden(HiddenSet),
    /// With its premises, which depend on the cells that were filled when it was found.
    Clue(Box<ClueDeduction>, Vec<Premise>),
    Trial(Refutation),
}

impl Consequence {
    pub(super) fn pattern(&self) -> &dyn Pattern {
        match self {
            Self::Single(single) => single,
            Self::Locked(locked) => locked,
            Self::Naked(set) => set,
            Self::Hidden(set) => set,
            Self::Clue(deduction, _) => &**deduction,
            Self::Trial(proof) => proof,
        }
    }

    pub(super) fn add_premises(&self, board: &CandidateBoard, premises: &mut Vec<Premise>) {
        match *self {
            Self::Single(Single { cell, digit, unit }) => {
                premises
                    .push(unit.map_or(Premise::Cell(cell), |unit| Premise::Places { unit, digit }));
            }
            Self::Locked(LockedCandidates { digit, base, .. }) => {
                premises.push(Premise::Places { unit: base, digit })
            }
            Self::Naked(set) => premises.extend(
                board
                    .topology()
                    .cells_at(set.unit, set.places)
                    .map(Premise::Cell),
            ),
            Self::Hidden(HiddenSet { unit, digits, .. }) => {
                premises.extend(set_bits(digits).map(|digit| Premise::Places { unit, digit }));
            }
            Self::Clue(_, ref own) => premises.extend(own),
            Self::Trial(ref proof) => premises.extend(&proof.premises),
        }
    }

    fn technique(&self, board: &CandidateBoard) -> Technique {
        let is_box = |unit| board.topology().boxes().contains(&unit);
        match *self {
            Self::Single(single) => match single.unit {
                None => Technique::NakedSingle,
                Some(unit) if has_one(board.empty_places(unit)) => Technique::FullHouse,
                Some(unit) => hidden_technique(board, unit),
            },
            Self::Locked(locked) if locked.base.max(locked.cover) >= board.first_other_unit() => {
                Technique::Intersection
            }
            Self::Locked(locked) if is_box(locked.base) => Technique::Pointing,
            Self::Locked(_) => Technique::Claiming,
            Self::Naked(set) if count(set.digits) == 2 => Technique::NakedPair,
            Self::Naked(_) => Technique::NakedTriple,
            Self::Hidden(set) if count(set.digits) == 2 => Technique::HiddenPair,
            Self::Hidden(_) => Technique::HiddenTriple,
            Self::Clue(ref deduction, _) => deduction.technique(),
            Self::Trial(_) => Technique::Trial,
        }
    }
}

impl Pattern for Refutation {
    fn removals(&self, _: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        remove(self.cell, self.digit);
    }

    fn size(&self) -> usize {
        let weight = |consequence: &Consequence| match consequence {
            Consequence::Single(_) => 1,
            _ => 2 + consequence.pattern().size(),
        };
        self.consequences.iter().map(weight).sum()
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        let topology = board.topology();
        let mut supposed = board.clone();
        supposed.place(self.cell, self.digit);
        let mut steps = Vec::with_capacity(self.consequences.len());
        for consequence in &self.consequences {
            let step = Step::of(
                consequence.technique(&supposed),
                consequence.pattern(),
                &supposed,
            );
            supposed.apply(&step);
            steps.push(step);
        }
        let mut broken_clue = None;
        let contradiction = match self.failure {
            Failure::Clue(clue) => {
                let (rule, cells) = (clue.rule(board), clue.cells(board));
                builder.clue(rule, cells);
                broken_clue = Some(board.clue(rule, cells));
                Contradiction::BrokenClue
            }
            Failure::Cell(cell) => Contradiction::NoCandidate(topology.shape().cell_at(cell)),
            Failure::Places { unit, digit } => {
                builder.cover_unit(unit);
                Contradiction::NoPlace(topology.unit(unit), Digit::from_index(digit))
            }
        };
        builder.digits(1 << self.digit);
        builder.part(Role::Pivot, [(self.cell, self.digit)]);
        builder.part(
            Role::On,
            self.consequences
                .iter()
                .filter_map(|consequence| consequence.pattern().placement()),
        );
        let trial = Trial {
            supposed: board.candidate(self.cell, self.digit),
            consequences: steps,
            contradiction,
            broken_clue,
        };
        builder.trial(trial, &self.premises);
    }
}
