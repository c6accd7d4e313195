//! Pairs, triples and quads: as many cells as digits, within one unit.

use std::ops::ControlFlow;

use super::complements::Complements;
use crate::bits::{has_several, set_bits};
use crate::grid::Shape;
use crate::logic::Role;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex, DigitMask, PlaceMask, UnitIndex};
use crate::logic::masks::{count, tight_subsets};
use crate::logic::pattern::{Pattern, StepBuilder};

/// Cells that have no other candidates than these digits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NakedSet {
    pub(crate) unit: UnitIndex,
    pub(crate) places: PlaceMask,
    pub(crate) digits: DigitMask,
}

/// Digits that have no other places in the unit than these.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HiddenSet {
    pub(crate) unit: UnitIndex,
    pub(crate) places: PlaceMask,
    pub(crate) digits: DigitMask,
}

/// Naked sets in boxes, columns and rows, each unit's in mask order.
pub(crate) fn naked<B>(
    board: &CandidateBoard,
    size: usize,
    complements: Complements,
    visit: &mut impl FnMut(NakedSet) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let topology = board.topology();
    let fewest_empty = match complements {
        Complements::Skip => 2 * size,
        Complements::Keep => size + 1,
    };
    let mut candidates = [0; Shape::MAX_SIDE];
    topology
        .scan_order()
        .filter(|&unit| count(board.empty_places(unit)) >= fewest_empty)
        .try_for_each(|unit| {
            for place in set_bits(board.empty_places(unit)) {
                candidates[place] = board.candidates(topology.cell_at(unit, place));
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
/// With [`Complements::Keep`] a unit needs only more empty cells than `size`.
pub(crate) fn hidden<B>(
    board: &CandidateBoard,
    size: usize,
    complements: Complements,
    visit: &mut impl FnMut(HiddenSet) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let topology = board.topology();
    let fewest_empty = match complements {
        Complements::Skip => 2 * size + 1,
        Complements::Keep => size + 1,
    };
    topology
        .scan_order()
        .filter(|&unit| count(board.empty_places(unit)) >= fewest_empty)
        .try_for_each(|unit| {
            exact_subsets(
                board.missing_digits(unit),
                board.places_by_digit(unit),
                size,
                &mut |digits, places| {
                    if topology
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
    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        for cell in board
            .topology()
            .cells_at(self.unit, board.empty_places(self.unit) & !self.places)
        {
            set_bits(board.candidates(cell) & self.digits).for_each(|digit| remove(cell, digit));
        }
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        builder.digits(self.digits);
        builder.unit(self.unit);
        builder.whole_cells(
            Role::Pattern,
            board.topology().cells_at(self.unit, self.places),
        );
    }
}

impl Pattern for HiddenSet {
    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        for cell in board.topology().cells_at(self.unit, self.places) {
            set_bits(board.candidates(cell) & !self.digits).for_each(|digit| remove(cell, digit));
        }
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        builder.digits(self.digits);
        builder.unit(self.unit);
        set_bits(self.digits).for_each(|digit| builder.needs_places(self.unit, digit));
        builder.part_within(
            Role::Pattern,
            board.topology().cells_at(self.unit, self.places),
            self.digits,
        );
    }
}
