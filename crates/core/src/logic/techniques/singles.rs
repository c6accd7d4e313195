//! A cell with one candidate, or a digit with one place in a unit.

use std::ops::ControlFlow;

use crate::bits::{lowest, set_bits};
use crate::logic::Role;
use crate::logic::board::Board;
use crate::logic::masks::{count, has, has_one};
use crate::logic::pattern::{Pattern, Sketch};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Single {
    pub(crate) cell: usize,
    pub(crate) digit: usize,
    /// The unit in which the digit has no other place, or `None` for a naked single.
    pub(crate) unit: Option<usize>,
}

/// The last empty cell of each box, column and row.
pub(crate) fn full_houses<B>(
    board: &Board,
    visit: &mut impl FnMut(Single) -> ControlFlow<B>,
) -> ControlFlow<B> {
    hidden_in(
        board,
        board
            .scan_order()
            .filter(|&unit| has_one(board.empty_places(unit))),
        visit,
    )
}

pub(crate) fn hidden_in_boxes<B>(
    board: &Board,
    visit: &mut impl FnMut(Single) -> ControlFlow<B>,
) -> ControlFlow<B> {
    hidden_in(board, board.boxes(), visit)
}

/// Hidden singles in columns, then rows.
pub(crate) fn hidden_in_lines<B>(
    board: &Board,
    visit: &mut impl FnMut(Single) -> ControlFlow<B>,
) -> ControlFlow<B> {
    hidden_in(board, board.columns().chain(board.rows()), visit)
}

fn hidden_in<B>(
    board: &Board,
    mut units: impl Iterator<Item = usize>,
    visit: &mut impl FnMut(Single) -> ControlFlow<B>,
) -> ControlFlow<B> {
    units.try_for_each(|unit| {
        for digit in set_bits(board.missing_digits(unit)) {
            let places = board.places(unit, digit);
            if has_one(places) {
                visit(Single {
                    cell: board.cell_at(unit, lowest(places)),
                    digit,
                    unit: Some(unit),
                })?;
            }
        }
        ControlFlow::Continue(())
    })
}

pub(crate) fn naked<B>(
    board: &Board,
    visit: &mut impl FnMut(Single) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for cell in board
        .cells()
        .filter(|&cell| has_one(board.candidates(cell)))
    {
        visit(Single {
            cell,
            digit: lowest(board.candidates(cell)),
            unit: None,
        })?;
    }
    ControlFlow::Continue(())
}

impl Single {
    /// Names few copies of the digit that rule out the unit's other empty cells.
    fn describe_hidden(&self, unit: usize, board: &Board, sketch: &mut Sketch) {
        let copies: Vec<usize> = board
            .cells()
            .filter(|&cell| board.digit(cell) == Some(self.digit))
            .collect();
        let mut unexplained = board.empty_places(unit) & !board.places(unit, self.digit);
        let mut blockers = Vec::new();
        while let Some(&copy) = copies
            .iter()
            .filter(|&&copy| board.seeing(unit, copy) & unexplained != 0)
            .max_by_key(|&&copy| count(board.seeing(unit, copy) & unexplained))
        {
            unexplained &= !board.seeing(unit, copy);
            blockers.push((copy, self.digit));
        }
        sketch.unit(unit);
        sketch.needs_places(unit, self.digit);
        sketch.part(Role::Blocker, blockers);
        sketch.part(
            Role::RuledOut,
            board
                .cells_at(unit, unexplained)
                .map(|cell| (cell, self.digit)),
        );
    }

    /// Names one peer for each other digit.
    fn describe_naked(&self, board: &Board, sketch: &mut Sketch) {
        let mut unexplained = board.shape().digits().bits() & !(1 << self.digit);
        let mut blockers = Vec::new();
        for peer in board.peers(self.cell) {
            if let Some(digit) = board.digit(peer).filter(|&digit| has(unexplained, digit)) {
                unexplained &= !(1 << digit);
                blockers.push((peer, digit));
            }
        }
        sketch.needs_cell(self.cell);
        sketch.part(Role::Blocker, blockers);
        sketch.part(
            Role::RuledOut,
            set_bits(unexplained).map(|digit| (self.cell, digit)),
        );
    }
}

impl Pattern for Single {
    fn placement(&self) -> Option<(usize, usize)> {
        Some((self.cell, self.digit))
    }

    fn describe(&self, board: &Board, sketch: &mut Sketch) {
        sketch.digits(1 << self.digit);
        sketch.part(Role::Pattern, [(self.cell, self.digit)]);
        match self.unit {
            Some(unit) => self.describe_hidden(unit, board, sketch),
            None => self.describe_naked(board, sketch),
        }
    }
}
