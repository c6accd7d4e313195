//! The law of leftovers, and the units that windows imply.
//!
//! Two sides hold the same digits, equally often. An implied unit's other side is every digit once.

use std::ops::ControlFlow;

use super::effect::{Argument, Deduction, Effect};
use crate::grid::Shape;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitMask};
use crate::logic::pattern::{Pattern, StepBuilder};
use crate::logic::{Role, Technique};
use crate::rules::derived::Leftover;

/// The most cells on one side of a small leftover.
const SMALL: usize = 2;

/// A leftover, seen from the side that learns something.
#[derive(Clone, Copy)]
struct Side<'a> {
    leftover: &'a Leftover,
    own: usize,
}

pub(super) fn find<B>(
    technique: Technique,
    board: &CandidateBoard,
    visit: &mut dyn FnMut(&dyn Pattern) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let is_wanted = |leftover: &&Leftover| match leftover.sides[0].len() {
        _ if leftover.is_implied_unit() => technique == Technique::ImpliedUnit,
        ..=SMALL => technique == Technique::Leftovers,
        _ => technique == Technique::LargeLeftovers,
    };
    for leftover in board.rules().leftovers().iter().filter(is_wanted) {
        // By digit: how many more copies are placed on the first side than on the second.
        let mut excess = [-i32::from(leftover.is_implied_unit()); Shape::MAX_SIDE];
        for (cells, sign) in leftover.sides.iter().zip([1, -1]) {
            cells
                .iter()
                .filter_map(|&cell| board.digit(cell))
                .for_each(|digit| excess[digit] += sign);
        }
        for (own, sign) in [(0, 1), (1, -1)] {
            let is_owed = |&digit: &usize| excess[digit] * sign < 0;
            let owed: DigitMask = (0..board.side())
                .filter(is_owed)
                .map(|digit| 1 << digit)
                .sum();
            let others = leftover.sides[1 - own]
                .iter()
                .map(|&cell| board.candidates(cell));
            let allowed = others.fold(owed, |all, digits| all | digits);
            let cells = leftover.sides[own]
                .iter()
                .copied()
                .filter(|&cell| board.is_empty(cell));
            let argument = Side { leftover, own };
            let mut offer = |effect| visit(&Deduction { argument, effect });
            Effect::each_required(board, owed, cells.clone(), &mut offer)?;
            if allowed != 0 {
                Effect::keep(board, cells.map(|cell| (cell, allowed)))
                    .into_iter()
                    .try_for_each(offer)?;
            }
        }
    }
    ControlFlow::Continue(())
}

impl Argument for Side<'_> {
    fn size(&self) -> usize {
        self.leftover.sides[0].len() + self.leftover.units[0].len()
    }

    /// The step's units are those that hold the side that learns something.
    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) -> Vec<CellIndex> {
        let Leftover { units, sides } = self.leftover;
        units[self.own].iter().for_each(|&unit| builder.unit(unit));
        units[1 - self.own]
            .iter()
            .for_each(|&unit| builder.cover_unit(unit));
        builder.filled_cells(sides.iter().flatten().copied());
        let empty = |side: usize| {
            sides[side]
                .iter()
                .copied()
                .filter(|&cell| board.is_empty(cell))
        };
        builder.whole_cells(Role::Pincer, empty(1 - self.own));
        empty(self.own).for_each(|cell| builder.needs_cell(cell));
        empty(self.own).collect()
    }
}
