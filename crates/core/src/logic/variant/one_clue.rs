//! The techniques that look at one cage, line or dot alone, which trials and ratings apply clue by clue.

use std::ops::ControlFlow;

use super::combinations::OpenCage;
use super::effect::{Argument, Deduction};
use super::{Scratch, cage, clue};
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitMask};
use crate::logic::pattern::StepBuilder;
use crate::logic::premise::Premise;
use crate::logic::{Family, Level, Technique, TechniqueSet};

/// What these find in a clue changes only when a cell of that clue does.
pub(crate) const ON_ONE_CLUE: TechniqueSet =
    TechniqueSet::of_families(&[Family::Cage, Family::Clue])
        .without(Technique::CageConfined)
        .without(Technique::CageConflict);

/// Going through a line's fillings is too much to ask inside a trial.
pub(crate) const IN_TRIALS: TechniqueSet = ON_ONE_CLUE.without(Technique::ClueFillings);

/// An index into one of the rules' two lists of clues.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ClueId {
    Cage(usize),
    Other(usize),
}

pub(crate) type ClueDeduction = Deduction<OneClue>;

#[derive(Debug)]
pub(crate) struct OneClue {
    technique: Technique,
    clue: ClueId,
    empty_count: usize,
}

impl ClueId {
    pub(crate) fn all(board: &CandidateBoard) -> impl Iterator<Item = Self> + use<> {
        let cages = (0..board.rules().summed_cages().len()).map(Self::Cage);
        cages.chain((0..board.rules().other_clues().len()).map(Self::Other))
    }

    /// Its index among the added rules.
    pub(crate) fn rule(self, board: &CandidateBoard) -> usize {
        match self {
            Self::Cage(index) => board.rules().summed_cages()[index].rule,
            Self::Other(index) => board.rules().other_clues()[index].rule,
        }
    }

    #[inline]
    pub(crate) fn cells(self, board: &CandidateBoard) -> &[CellIndex] {
        match self {
            Self::Cage(index) => &board.rules().summed_cages()[index].cells,
            Self::Other(index) => &board.rules().other_clues()[index].cells,
        }
    }

    /// Whether its candidates plainly cannot keep it. Once its cells are filled, this is exact.
    pub(crate) fn is_broken(self, board: &CandidateBoard, scratch: &mut Scratch) -> bool {
        match self {
            Self::Cage(index) => cage::is_broken(open_cage(board, index), scratch),
            Self::Other(index) => {
                clue::is_broken(&board.rules().other_clues()[index], board, scratch)
            }
        }
    }

    /// Whether the digits in its filled cells break it, whatever the other cells hold.
    pub(crate) fn is_broken_by_digits(self, board: &CandidateBoard, scratch: &mut Scratch) -> bool {
        match self {
            Self::Cage(index) => cage::is_broken_by_digits(open_cage(board, index), scratch),
            Self::Other(index) => {
                clue::is_broken_by_digits(&board.rules().other_clues()[index], board, scratch)
            }
        }
    }

    /// That its filled cells are filled and, if asked, that the others have no more candidates.
    pub(crate) fn premises(
        self,
        board: &CandidateBoard,
        uses_candidates: bool,
    ) -> impl Iterator<Item = Premise> {
        self.cells(board)
            .iter()
            .filter_map(move |&cell| match board.digit(cell) {
                Some(_) => Some(Premise::Filled(cell)),
                None => uses_candidates.then_some(Premise::Cell(cell)),
            })
    }

    /// Visits what some techniques find in it, easiest first.
    #[inline]
    pub(super) fn deductions<B>(
        self,
        techniques: TechniqueSet,
        board: &CandidateBoard,
        scratch: &mut Scratch,
        visit: &mut impl FnMut(ClueDeduction) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let visit = &mut |technique, effect| {
            let empty_count = self
                .cells(board)
                .iter()
                .filter(|&&cell| board.is_empty(cell))
                .count();
            let argument = OneClue {
                technique,
                clue: self,
                empty_count,
            };
            visit(Deduction { argument, effect })
        };
        match self {
            Self::Cage(index) => {
                cage::effects(techniques, open_cage(board, index), board, scratch, visit)
            }
            Self::Other(index) => clue::effects(
                techniques,
                &board.rules().other_clues()[index],
                board,
                scratch,
                visit,
            ),
        }
    }

    pub(crate) fn first_deduction(
        self,
        techniques: TechniqueSet,
        board: &CandidateBoard,
        scratch: &mut Scratch,
    ) -> Option<ClueDeduction> {
        self.deductions(techniques, board, scratch, &mut ControlFlow::Break)
            .break_value()
    }
}

#[inline]
fn open_cage(board: &CandidateBoard, index: usize) -> OpenCage<'_> {
    OpenCage::new(&board.rules().summed_cages()[index], board)
}

impl ClueDeduction {
    pub(crate) fn technique(&self) -> Technique {
        self.argument.technique
    }

    pub(crate) fn uses_candidates(&self) -> bool {
        self.argument.uses_candidates()
    }

    pub(crate) fn apply(&self, board: &mut CandidateBoard) {
        self.effect.apply(board);
    }
}

impl OneClue {
    /// The first two levels need no pencil marks.
    fn uses_candidates(&self) -> bool {
        self.technique.level() > Level::Easy
    }
}

impl Argument for OneClue {
    fn size(&self) -> usize {
        self.empty_count
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) -> Vec<CellIndex> {
        let cells = self.clue.cells(board);
        builder.clue(self.clue.rule(board), cells);
        builder.filled_cells(cells.iter().copied());
        if let ClueId::Cage(index) = self.clue {
            cage::describe_sum(self.technique, open_cage(board, index), builder);
        }
        let empty: Vec<_> = cells
            .iter()
            .copied()
            .filter(|&cell| board.is_empty(cell))
            .collect();
        if self.uses_candidates() {
            empty.iter().for_each(|&cell| builder.needs_cell(cell));
        }
        empty
    }
}

/// Tells which clues have a cell that has changed.
pub(crate) struct ClueWatch {
    /// The candidates at the last look, by cell. It is empty if there has been none.
    seen: Vec<DigitMask>,
}

impl ClueWatch {
    /// A watch to which every clue is new.
    pub(crate) fn of_all() -> Self {
        Self { seen: Vec::new() }
    }

    pub(crate) fn since(board: &CandidateBoard) -> Self {
        let mut watch = Self::of_all();
        if board.has_added_rules() {
            watch.seen.extend(board.all_candidates());
        }
        watch
    }

    /// The clues that have changed since the last look.
    pub(crate) fn changed(&mut self, board: &CandidateBoard) -> Vec<ClueId> {
        if !board.has_added_rules() {
            return Vec::new();
        }
        let has_changed = |&cell: &CellIndex| self.seen.get(cell) != Some(&board.candidates(cell));
        let changed = ClueId::all(board).filter(|clue| clue.cells(board).iter().any(has_changed));
        let changed = changed.collect();
        board.all_candidates().clone_into(&mut self.seen);
        changed
    }
}
