//! X-Wing, Swordfish and Jellyfish: a digit whose places on some lines lie on as many crossing lines.

use std::ops::ControlFlow;

use super::complements::Complements;
use super::subsets::exact_subsets;
use crate::bits::set_bits;
use crate::grid::Shape;
use crate::logic::Role;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex, DigitMask, PlaceMask, UnitIndex};
use crate::logic::masks::count;
use crate::logic::pattern::{Pattern, StepBuilder};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fish {
    pub(crate) digit: DigitIndex,
    /// The first row if the base lines are rows, and otherwise the first column.
    pub(crate) first_line: UnitIndex,
    /// The base lines, counted from `first_line`.
    pub(crate) base: PlaceMask,
    /// The crossing lines, as places on a base line.
    pub(crate) cover: PlaceMask,
}

/// Fish on columns, then on rows; by base lines in mask order, then by digit.
pub(super) fn of_digits<B>(
    board: &CandidateBoard,
    digits: DigitMask,
    size: usize,
    complements: Complements,
    visit: &mut impl FnMut(Fish) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let topology = board.topology();
    for first_line in [topology.columns().start, topology.rows().start] {
        // Searching digit by digit is far faster than in the order promised, and fish are rare.
        let mut last = None;
        while let Some(fish) = set_bits(digits)
            .filter_map(|digit| first_after(board, size, complements, first_line, digit, last))
            .min_by_key(|fish| fish.base)
        {
            visit(fish)?;
            last = Some((fish.base, fish.digit));
        }
    }
    ControlFlow::Continue(())
}

fn first_after(
    board: &CandidateBoard,
    size: usize,
    complements: Complements,
    first_line: UnitIndex,
    digit: DigitIndex,
    last: Option<(PlaceMask, DigitIndex)>,
) -> Option<Fish> {
    let (lines, places) = open_lines(board, first_line, digit);
    let fewest_lines = match complements {
        Complements::Skip => 2 * size,
        Complements::Keep => size + 1,
    };
    if count(lines) < fewest_lines {
        return None;
    }
    exact_subsets(lines, &places, size, &mut |base, cover| {
        if Some((base, digit)) > last
            && set_bits(lines & !base).any(|line| places[line] & cover != 0)
        {
            return ControlFlow::Break(Fish {
                digit,
                first_line,
                base,
                cover,
            });
        }
        ControlFlow::Continue(())
    })
    .break_value()
}

/// The parallel lines that have places for a digit, and those places.
#[inline]
pub(super) fn open_lines(
    board: &CandidateBoard,
    first_line: UnitIndex,
    digit: DigitIndex,
) -> (PlaceMask, [PlaceMask; Shape::MAX_SIDE]) {
    let mut places = [0; Shape::MAX_SIDE];
    let mut lines = 0;
    for (line, on_line) in places[..board.side()].iter_mut().enumerate() {
        *on_line = board.places(first_line + line, digit);
        lines |= u32::from(*on_line != 0) << line;
    }
    (lines, places)
}

impl Fish {
    /// The base lines, as units.
    pub(crate) fn base_lines(&self) -> impl Iterator<Item = UnitIndex> + Clone {
        set_bits(self.base).map(|line| self.first_line + line)
    }

    /// The crossing lines, as units.
    pub(crate) fn cover_lines(
        &self,
        board: &CandidateBoard,
    ) -> impl Iterator<Item = UnitIndex> + use<> {
        let first = board.topology().lines_across(self.first_line).start;
        set_bits(self.cover).map(move |line| first + line)
    }
}

impl Pattern for Fish {
    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        for line in self.cover_lines(board) {
            let cleared = board.places(line, self.digit) & !self.base;
            board
                .topology()
                .cells_at(line, cleared)
                .for_each(|cell| remove(cell, self.digit));
        }
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        builder.digits(1 << self.digit);
        for line in self.base_lines() {
            builder.unit(line);
            builder.needs_places(line, self.digit);
        }
        self.cover_lines(board)
            .for_each(|line| builder.cover_unit(line));
        let corners = self
            .base_lines()
            .flat_map(|line| board.topology().cells_at(line, self.cover));
        builder.part_within(Role::Pattern, corners, 1 << self.digit);
    }
}
