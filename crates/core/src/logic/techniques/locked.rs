//! Pointing and claiming: a digit whose places in one unit all lie in another.

use std::ops::{ControlFlow, Range};

use crate::bits::{has_several, lowest};
use crate::logic::Role;
use crate::logic::board::Board;
use crate::logic::pattern::{Pattern, Sketch};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Locked {
    pub(crate) digit: usize,
    /// The unit whose two or more places for the digit all lie in `cover`.
    pub(crate) base: usize,
    pub(crate) cover: usize,
}

// Indexes into a cell's units.
const ROW: usize = 0;
const COLUMN: usize = 1;
const BOX: usize = 2;

/// Boxes that clear a column, then boxes that clear a row; by digit, then box.
pub(crate) fn pointing<B>(
    board: &Board,
    visit: &mut impl FnMut(Locked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    scan(board, board.boxes(), COLUMN, visit)?;
    scan(board, board.boxes(), ROW, visit)
}

/// Columns that clear a box, then rows that do; by digit, then line.
pub(crate) fn claiming<B>(
    board: &Board,
    visit: &mut impl FnMut(Locked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    scan(board, board.columns(), BOX, visit)?;
    scan(board, board.rows(), BOX, visit)
}

#[inline]
fn scan<B>(
    board: &Board,
    bases: Range<usize>,
    cover_kind: usize,
    visit: &mut impl FnMut(Locked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for digit in 0..board.side() {
        for base in bases.clone() {
            let places = board.places(base, digit);
            if !has_several(places) {
                continue;
            }
            let cover = board.units_of(board.cell_at(base, lowest(places)))[cover_kind];
            let locked = Locked { digit, base, cover };
            if places & !board.shared(base, cover) == 0 && locked.cleared_places(board) != 0 {
                visit(locked)?;
            }
        }
    }
    ControlFlow::Continue(())
}

impl Locked {
    /// The places of `cover` that lose the digit.
    #[inline]
    pub(crate) fn cleared_places(&self, board: &Board) -> u32 {
        board.places(self.cover, self.digit) & !board.shared(self.cover, self.base)
    }
}

impl Pattern for Locked {
    fn removals(&self, board: &Board, remove: &mut dyn FnMut(usize, usize)) {
        board
            .cells_at(self.cover, self.cleared_places(board))
            .for_each(|cell| remove(cell, self.digit));
    }

    fn describe(&self, board: &Board, sketch: &mut Sketch) {
        sketch.digits(1 << self.digit);
        sketch.unit(self.base);
        sketch.cover_unit(self.cover);
        sketch.needs_places(self.base, self.digit);
        sketch.part_within(
            Role::Pattern,
            board.cells_for(self.base, self.digit),
            1 << self.digit,
        );
    }
}
