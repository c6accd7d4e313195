//! BUG+1: but for one candidate, every cell would have two and every digit two places in each unit.
//!
//! Such a board has no solution or at least two, so in a puzzle that one candidate is true.

use std::ops::ControlFlow;

use crate::bits::set_bits;
use crate::logic::Role;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellDigit, CellIndex, DigitIndex};
use crate::logic::masks::{count, has_two};
use crate::logic::pattern::{Pattern, StepBuilder};

#[derive(Clone, Copy, Debug)]
pub(crate) struct BugPlusOne {
    cell: CellIndex,
    digit: DigitIndex,
}

pub(crate) fn find<B>(
    board: &CandidateBoard,
    visit: &mut impl FnMut(BugPlusOne) -> ControlFlow<B>,
) -> ControlFlow<B> {
    spot(board).map_or(ControlFlow::Continue(()), visit)
}

fn spot(board: &CandidateBoard) -> Option<BugPlusOne> {
    let topology = board.topology();
    let mut odd = topology
        .cells()
        .filter(|&cell| board.digit(cell).is_none() && !has_two(board.candidates(cell)));
    let cell = odd
        .next()
        .filter(|&cell| count(board.candidates(cell)) == 3 && odd.next().is_none())?;
    let homes = topology.units_of(cell);
    let digit = set_bits(board.candidates(cell))
        .find(|&digit| count(board.places(homes[0], digit)) == 3)?;
    let is_grave = topology.units().all(|unit| {
        set_bits(board.missing_digits(unit)).all(|missing| {
            count(board.places(unit, missing))
                == 2 + usize::from(missing == digit && homes.contains(&unit))
        })
    });
    is_grave.then_some(BugPlusOne { cell, digit })
}

impl Pattern for BugPlusOne {
    fn placement(&self) -> Option<CellDigit> {
        Some((self.cell, self.digit))
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        builder.digits(1 << self.digit);
        builder.part_within(Role::Pattern, [self.cell], !(1 << self.digit));
        builder.part(Role::Extra, [(self.cell, self.digit)]);
        board
            .topology()
            .cells()
            .for_each(|cell| builder.needs_cell(cell));
    }
}
