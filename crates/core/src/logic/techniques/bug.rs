//! BUG+1: but for one candidate, every cell would have two and every digit two places in each unit.
//!
//! Such a board has no solution or at least two, so in a puzzle that one candidate is true.

use std::ops::ControlFlow;

use crate::bits::set_bits;
use crate::logic::Role;
use crate::logic::board::Board;
use crate::logic::masks::{count, has_two};
use crate::logic::pattern::{Pattern, Sketch};

#[derive(Clone, Copy, Debug)]
pub(crate) struct BugPlusOne {
    cell: usize,
    digit: usize,
}

pub(crate) fn find<B>(
    board: &Board,
    visit: &mut impl FnMut(BugPlusOne) -> ControlFlow<B>,
) -> ControlFlow<B> {
    spot(board).map_or(ControlFlow::Continue(()), visit)
}

fn spot(board: &Board) -> Option<BugPlusOne> {
    let mut odd = board
        .cells()
        .filter(|&cell| board.digit(cell).is_none() && !has_two(board.candidates(cell)));
    let cell = odd
        .next()
        .filter(|&cell| count(board.candidates(cell)) == 3 && odd.next().is_none())?;
    let homes = board.units_of(cell);
    let digit = set_bits(board.candidates(cell))
        .find(|&digit| count(board.places(homes[0], digit)) == 3)?;
    let is_grave = board.units().all(|unit| {
        set_bits(board.missing_digits(unit)).all(|missing| {
            count(board.places(unit, missing))
                == 2 + usize::from(missing == digit && homes.contains(&unit))
        })
    });
    is_grave.then_some(BugPlusOne { cell, digit })
}

impl Pattern for BugPlusOne {
    fn placement(&self) -> Option<(usize, usize)> {
        Some((self.cell, self.digit))
    }

    fn describe(&self, board: &Board, sketch: &mut Sketch) {
        sketch.digits(1 << self.digit);
        sketch.part_within(Role::Pattern, [self.cell], !(1 << self.digit));
        sketch.part(Role::Extra, [(self.cell, self.digit)]);
        board.cells().for_each(|cell| sketch.needs_cell(cell));
    }
}
