//! Pairs, triples and quads: as many cells as digits, within one unit.

use std::ops::ControlFlow;

use super::Twins;
use crate::bits::{has_several, set_bits};
use crate::grid::Shape;
use crate::logic::Role;
use crate::logic::board::Board;
use crate::logic::masks::{count, tight_subsets};
use crate::logic::pattern::{Pattern, Sketch};

/// Cells that have no other candidates than these digits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NakedSet {
    pub(crate) unit: usize,
    pub(crate) places: u32,
    pub(crate) digits: u32,
}

/// Digits that have no other places in the unit than these.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HiddenSet {
    pub(crate) unit: usize,
    pub(crate) places: u32,
    pub(crate) digits: u32,
}

/// Naked sets in boxes, columns and rows, each unit's in mask order.
pub(crate) fn naked<B>(
    board: &Board,
    size: usize,
    twins: Twins,
    visit: &mut impl FnMut(NakedSet) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let fewest_empty = if twins == Twins::Skip {
        2 * size
    } else {
        size + 1
    };
    let mut candidates = [0; Shape::MAX_SIDE];
    board
        .scan_order()
        .filter(|&unit| count(board.empty_places(unit)) >= fewest_empty)
        .try_for_each(|unit| {
            for place in set_bits(board.empty_places(unit)) {
                candidates[place] = board.candidates(board.cell_at(unit, place));
            }
            exact_subsets(
                board.empty_places(unit),
                &candidates,
                size,
                &mut |places, digits| {
                    if set_bits(digits).any(|digit| board.places(unit, digit) & !places != 0) {
                        visit(NakedSet {
                            unit,
                            places,
                            digits,
                        })?;
                    }
                    ControlFlow::Continue(())
                },
            )
        })
}

/// Hidden sets in boxes, columns and rows, each unit's in mask order.
///
/// With [`Twins::Keep`] a unit needs only more empty cells than `size`.
pub(crate) fn hidden<B>(
    board: &Board,
    size: usize,
    twins: Twins,
    visit: &mut impl FnMut(HiddenSet) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let fewest_empty = if twins == Twins::Skip {
        2 * size + 1
    } else {
        size + 1
    };
    board
        .scan_order()
        .filter(|&unit| count(board.empty_places(unit)) >= fewest_empty)
        .try_for_each(|unit| {
            exact_subsets(
                board.missing_digits(unit),
                board.places_by_digit(unit),
                size,
                &mut |digits, places| {
                    if board
                        .cells_at(unit, places)
                        .any(|cell| board.candidates(cell) & !digits != 0)
                    {
                        visit(HiddenSet {
                            unit,
                            places,
                            digits,
                        })?;
                    }
                    ControlFlow::Continue(())
                },
            )
        })
}

/// Visits each choice of `size` members that have two or more bits each and `size` between them.
#[inline]
pub(super) fn exact_subsets<B>(
    members: u32,
    masks: &[u32],
    size: usize,
    visit: &mut impl FnMut(u32, u32) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let fits = |mask| has_several(mask) & (count(mask) <= size);
    let usable = set_bits(members).fold(0, |usable, member| {
        usable | u32::from(fits(masks[member])) << member
    });
    tight_subsets(usable, masks, size, size, &mut |chosen, union| {
        if count(union) == size {
            visit(chosen, union)
        } else {
            ControlFlow::Continue(())
        }
    })
}

impl Pattern for NakedSet {
    fn removals(&self, board: &Board, remove: &mut dyn FnMut(usize, usize)) {
        for cell in board.cells_at(self.unit, board.empty_places(self.unit) & !self.places) {
            set_bits(board.candidates(cell) & self.digits).for_each(|digit| remove(cell, digit));
        }
    }

    fn describe(&self, board: &Board, sketch: &mut Sketch) {
        sketch.digits(self.digits);
        sketch.unit(self.unit);
        sketch.whole_cells(Role::Pattern, board.cells_at(self.unit, self.places));
    }
}

impl Pattern for HiddenSet {
    fn removals(&self, board: &Board, remove: &mut dyn FnMut(usize, usize)) {
        for cell in board.cells_at(self.unit, self.places) {
            set_bits(board.candidates(cell) & !self.digits).for_each(|digit| remove(cell, digit));
        }
    }

    fn describe(&self, board: &Board, sketch: &mut Sketch) {
        sketch.digits(self.digits);
        sketch.unit(self.unit);
        set_bits(self.digits).for_each(|digit| sketch.needs_places(self.unit, digit));
        sketch.part_within(
            Role::Pattern,
            board.cells_at(self.unit, self.places),
            self.digits,
        );
    }
}
