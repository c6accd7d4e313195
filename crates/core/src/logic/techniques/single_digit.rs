//! Skyscraper, 2-String Kite, Turbot Fish and Empty Rectangle: two strong links on one digit.

use std::ops::ControlFlow;

use super::chain::{LinkEnd, StrongLink, describe_chain};
use crate::bits::set_bits;
use crate::grid::Shape;
use crate::logic::Technique;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex, DigitMask, UnitIndex};
use crate::logic::masks::{has_two, lowest_two};
use crate::logic::pattern::{Pattern, StepBuilder};

/// Two units with two places each. The inner cells see each other, so an outer cell holds the digit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turbot {
    digit: DigitIndex,
    units: [UnitIndex; 2],
    inner: [CellIndex; 2],
    outer: [CellIndex; 2],
}

/// The Skyscrapers, the 2-String Kites or the other Turbot Fish.
pub(crate) fn turbots<B>(
    board: &CandidateBoard,
    digits: DigitMask,
    technique: Technique,
    visit: &mut impl FnMut(Turbot) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let topology = board.topology();
    let units = if technique == Technique::TurbotFish {
        topology.units()
    } else {
        topology.lines()
    };
    let mut pairs = [(0, [0; 2]); 3 * Shape::MAX_SIDE];
    for digit in set_bits(digits) {
        let mut found = 0;
        for unit in units
            .clone()
            .filter(|&unit| has_two(board.places(unit, digit)))
            .take(pairs.len())
        {
            pairs[found] = (
                unit,
                lowest_two(board.places(unit, digit)).map(|place| topology.cell_at(unit, place)),
            );
            found += 1;
        }
        for (index, &(unit, [a, b])) in pairs[..found].iter().enumerate() {
            for &(other, [c, d]) in &pairs[index + 1..found] {
                if a == c || a == d || b == c || b == d {
                    continue;
                }
                for (inner, outer) in [
                    ([a, c], [b, d]),
                    ([a, d], [b, c]),
                    ([b, c], [a, d]),
                    ([b, d], [a, c]),
                ] {
                    let turbot = Turbot {
                        digit,
                        units: [unit, other],
                        inner,
                        outer,
                    };
                    if topology.sees(inner[0], inner[1])
                        && turbot.technique(board) == technique
                        && board.any_seeing_all(&outer, digit)
                    {
                        visit(turbot)?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

impl Turbot {
    fn technique(&self, board: &CandidateBoard) -> Technique {
        let topology = board.topology();
        let [first, second] = self.units;
        let [one, other] = self.inner.map(|cell| topology.units_of(cell));
        let [same_row, same_column, same_box] =
            std::array::from_fn(|kind| one[kind] == other[kind]);
        if !topology.lines().contains(&second) {
            Technique::TurbotFish
        } else if topology.lines_across(first).contains(&second) {
            if same_box {
                Technique::TwoStringKite
            } else {
                Technique::TurbotFish
            }
        } else if same_row || same_column {
            Technique::Skyscraper
        } else {
            Technique::TurbotFish
        }
    }
}

impl Pattern for Turbot {
    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        board.each_seeing_all(&self.outer, self.digit, |cell| remove(cell, self.digit));
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        let end = |cell| LinkEnd::single(board, cell, self.digit);
        let links = [
            StrongLink {
                ends: [end(self.outer[0]), end(self.inner[0])],
                unit: Some(self.units[0]),
            },
            StrongLink {
                ends: [end(self.inner[1]), end(self.outer[1])],
                unit: Some(self.units[1]),
            },
        ];
        self.units.into_iter().for_each(|unit| builder.unit(unit));
        describe_chain(&links, false, board, builder);
    }
}

/// A box whose places lie on two crossing lines, and a line with two places, one on the first of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EmptyRectangle {
    digit: DigitIndex,
    cross_box: UnitIndex,
    /// The line through the box and `near`.
    arm: UnitIndex,
    /// The line whose only places are `near` and `far`.
    pair_line: UnitIndex,
    near: CellIndex,
    far: CellIndex,
    target: CellIndex,
}

pub(crate) fn empty_rectangles<B>(
    board: &CandidateBoard,
    digits: DigitMask,
    visit: &mut impl FnMut(EmptyRectangle) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let topology = board.topology();
    for digit in set_bits(digits) {
        for pair_line in topology
            .lines()
            .filter(|&line| has_two(board.places(line, digit)))
        {
            let [first, second] = lowest_two(board.places(pair_line, digit));
            let across = topology.lines_across(pair_line).start;
            for (near, far) in [(first, second), (second, first)] {
                let (arm, far_line) = (across + near, across + far);
                let (near, far) = (
                    topology.cell_at(pair_line, near),
                    topology.cell_at(pair_line, far),
                );
                for place in
                    set_bits(board.places(far_line, digit) & !topology.shared(far_line, pair_line))
                {
                    let (target, corner) = (
                        topology.cell_at(far_line, place),
                        topology.cell_at(arm, place),
                    );
                    let (cross_box, other_arm) = (
                        topology.box_of(corner),
                        topology.lines_across(arm).start + place,
                    );
                    let places = board.places(cross_box, digit);
                    let [on_arm, on_other] =
                        [arm, other_arm].map(|line| topology.shared(cross_box, line));
                    let is_cross = places & !(on_arm | on_other) == 0
                        && places & !on_arm != 0
                        && places & !on_other != 0;
                    let is_outside = |cell| topology.box_of(cell) != cross_box;
                    if is_cross && is_outside(near) && is_outside(target) {
                        visit(EmptyRectangle {
                            digit,
                            cross_box,
                            arm,
                            pair_line,
                            near,
                            far,
                            target,
                        })?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

impl Pattern for EmptyRectangle {
    fn removals(&self, _: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        remove(self.target, self.digit);
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        let Self {
            digit, cross_box, ..
        } = *self;
        let (places, on_arm) = (
            board.places(cross_box, digit),
            board.topology().shared(cross_box, self.arm),
        );
        let links = [
            StrongLink {
                ends: [self.far, self.near].map(|cell| LinkEnd::single(board, cell, digit)),
                unit: Some(self.pair_line),
            },
            StrongLink {
                ends: [on_arm, !on_arm]
                    .map(|part| LinkEnd::group(board, cross_box, places & part, digit)),
                unit: Some(cross_box),
            },
        ];
        builder.unit(self.pair_line);
        builder.unit(cross_box);
        describe_chain(&links, false, board, builder);
    }
}
