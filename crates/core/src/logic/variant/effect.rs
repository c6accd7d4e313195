//! What a variant's rule does to the board, whatever the argument.

use std::ops::ControlFlow;

use crate::bits::{lowest, set_bits};
use crate::grid::Shape;
use crate::logic::Role;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellDigit, CellIndex, DigitIndex, DigitMask};
use crate::logic::masks::has_one;
use crate::logic::pattern::{Pattern, StepBuilder};

/// Each constructor gives `None` if the board would not change.
#[derive(Clone, Debug)]
pub(super) enum Effect {
    Place(CellDigit),
    /// Each of these cells keeps only some digits.
    Keep(Vec<(CellIndex, DigitMask)>),
    /// Each of some digits is in one of these cells, and so in no cell that sees all its places there.
    Require(DigitMask, Vec<CellIndex>),
}

impl Effect {
    /// A cell has this value. One that is not a candidate is a contradiction, which others report.
    pub(super) fn value(board: &CandidateBoard, cell: CellIndex, value: i32) -> Option<Self> {
        let digit = usize::try_from(value - 1).ok()?;
        (digit < board.side() && board.has(cell, digit)).then_some(Self::Place((cell, digit)))
    }

    #[inline]
    pub(super) fn keep(
        board: &CandidateBoard,
        kept: impl Iterator<Item = (CellIndex, DigitMask)> + Clone,
    ) -> Option<Self> {
        let mut all = kept.clone();
        let is_useful = all.any(|(cell, digits)| board.candidates(cell) & !digits != 0);
        is_useful.then(|| Self::Keep(kept.collect()))
    }

    /// There are at most as many cells as a unit has.
    pub(super) fn require(
        board: &CandidateBoard,
        digits: DigitMask,
        cells: impl Iterator<Item = CellIndex> + Clone,
    ) -> Option<Self> {
        let mut buffer = [0; Shape::MAX_SIDE];
        let is_useful =
            set_bits(digits).any(
                |digit| match places(board, digit, cells.clone(), &mut buffer) {
                    [] => false,
                    [_] if has_one(digits) => true,
                    places => board.any_seeing_all(places, digit),
                },
            );
        let has_one_of_them = |&cell: &CellIndex| board.candidates(cell) & digits != 0;
        is_useful.then(|| Self::Require(digits, cells.filter(has_one_of_them).collect()))
    }

    /// Visits the effect of each digit that some cells must hold.
    pub(super) fn each_required<B>(
        board: &CandidateBoard,
        digits: DigitMask,
        cells: impl Iterator<Item = CellIndex> + Clone,
        visit: impl FnMut(Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let effects = set_bits(digits).map(|digit| Self::require(board, 1 << digit, cells.clone()));
        effects.flatten().try_for_each(visit)
    }

    pub(super) fn apply(&self, board: &mut CandidateBoard) {
        match self {
            _ if let Some((cell, digit)) = self.placement() => board.place(cell, digit),
            Self::Keep(kept) => {
                for &(cell, digits) in kept {
                    set_bits(board.candidates(cell) & !digits)
                        .for_each(|digit| board.remove(cell, digit));
                }
            }
            _ => {
                let mut removals = Vec::new();
                self.removals(board, &mut |cell, digit| removals.push((cell, digit)));
                removals
                    .into_iter()
                    .for_each(|(cell, digit)| board.remove(cell, digit));
            }
        }
    }

    fn placement(&self) -> Option<CellDigit> {
        match *self {
            Self::Place(placed) => Some(placed),
            Self::Require(digits, ref cells) if has_one(digits) && cells.len() == 1 => {
                Some((cells[0], lowest(digits)))
            }
            _ => None,
        }
    }

    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        match *self {
            Self::Keep(ref kept) => {
                for &(cell, digits) in kept {
                    set_bits(board.candidates(cell) & !digits)
                        .for_each(|digit| remove(cell, digit));
                }
            }
            Self::Require(digits, ref cells) if self.placement().is_none() => {
                let mut buffer = [0; Shape::MAX_SIDE];
                for digit in set_bits(digits) {
                    if let places @ [_, ..] =
                        places(board, digit, cells.iter().copied(), &mut buffer)
                    {
                        board.each_seeing_all(places, digit, |cell| remove(cell, digit));
                    }
                }
            }
            _ => {}
        }
    }
}

fn places<'a>(
    board: &CandidateBoard,
    digit: DigitIndex,
    cells: impl Iterator<Item = CellIndex>,
    buffer: &'a mut [CellIndex],
) -> &'a [CellIndex] {
    let mut count = 0;
    for cell in cells.filter(|&cell| board.has(cell, digit)) {
        buffer[count] = cell;
        count += 1;
    }
    &buffer[..count]
}

/// Why an [`Effect`] holds.
pub(super) trait Argument {
    /// As [`Pattern::size`].
    fn size(&self) -> usize;

    /// Records all but the effect, and returns the empty cells that the argument is about.
    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) -> Vec<CellIndex>;
}

/// A pattern made of an argument and its effect.
#[derive(Debug)]
pub(crate) struct Deduction<A> {
    pub(super) argument: A,
    pub(super) effect: Effect,
}

impl<A: Argument> Pattern for Deduction<A> {
    fn placement(&self) -> Option<CellDigit> {
        self.effect.placement()
    }

    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        self.effect.removals(board, remove);
    }

    fn size(&self) -> usize {
        self.argument.size()
    }

    /// The pattern is what the cells keep. The places of a required digit follow it.
    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        let cells = self.argument.describe(board, builder);
        match self.effect {
            Effect::Place((cell, digit)) => {
                builder.digits(1 << digit);
                builder.part(Role::Pattern, [(cell, digit)]);
            }
            Effect::Keep(ref kept) => {
                kept.iter().for_each(|&(_, digits)| builder.digits(digits));
                let members =
                    |&(cell, digits)| set_bits::<u32>(digits).map(move |digit| (cell, digit));
                builder.part(Role::Pattern, kept.iter().flat_map(members));
            }
            Effect::Require(digits, ref places) => {
                builder.digits(digits);
                builder.part_within(Role::Pattern, cells, !0);
                builder.part_within(Role::On, places.iter().copied(), digits);
            }
        }
    }
}
