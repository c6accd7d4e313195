//! Skyscraper, 2-String Kite, Turbot Fish and Empty Rectangle: two strong links on one digit.

use std::ops::ControlFlow;

use super::chain::{End, StrongLink, describe_chain};
use crate::bits::set_bits;
use crate::grid::Shape;
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::masks::{has_two, lowest_two};
use crate::logic::pattern::{Pattern, Sketch};

/// Two units with two places each. The inner cells see each other, so an outer cell holds the digit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turbot {
    digit: usize,
    units: [usize; 2],
    inner: [usize; 2],
    outer: [usize; 2],
}

/// The Skyscrapers, the 2-String Kites or the other Turbot Fish.
pub(crate) fn turbots<B>(
    board: &Board,
    technique: Technique,
    visit: &mut impl FnMut(Turbot) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let units = if technique == Technique::TurbotFish {
        board.units()
    } else {
        board.lines()
    };
    let mut pairs = [(0, [0; 2]); 3 * Shape::MAX_SIDE];
    for digit in 0..board.side() {
        let mut found = 0;
        for unit in units
            .clone()
            .filter(|&unit| has_two(board.places(unit, digit)))
        {
            pairs[found] = (
                unit,
                lowest_two(board.places(unit, digit)).map(|place| board.cell_at(unit, place)),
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
                    if board.sees(inner[0], inner[1])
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
    fn technique(&self, board: &Board) -> Technique {
        let [first, second] = self.units;
        let [one, other] = self.inner.map(|cell| board.units_of(cell));
        if board.boxes().contains(&second) {
            Technique::TurbotFish
        } else if board.lines_across(first).contains(&second) {
            if one[2] == other[2] {
                Technique::TwoStringKite
            } else {
                Technique::TurbotFish
            }
        } else if one[0] == other[0] || one[1] == other[1] {
            Technique::Skyscraper
        } else {
            Technique::TurbotFish
        }
    }
}

impl Pattern for Turbot {
    fn removals(&self, board: &Board, remove: &mut dyn FnMut(usize, usize)) {
        board.each_seeing_all(&self.outer, self.digit, |cell| remove(cell, self.digit));
    }

    fn describe(&self, board: &Board, sketch: &mut Sketch) {
        let end = |cell| End::single(board, cell, self.digit);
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
        self.units.into_iter().for_each(|unit| sketch.unit(unit));
        describe_chain(&links, false, board, sketch);
    }
}

/// A box whose places lie on two crossing lines, and a line with two places, one on the first of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EmptyRectangle {
    digit: usize,
    block: usize,
    /// The line through the box and `near`.
    arm: usize,
    /// The line whose only places are `near` and `far`.
    string: usize,
    near: usize,
    far: usize,
    target: usize,
}

pub(crate) fn empty_rectangles<B>(
    board: &Board,
    visit: &mut impl FnMut(EmptyRectangle) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for digit in 0..board.side() {
        for string in board
            .lines()
            .filter(|&line| has_two(board.places(line, digit)))
        {
            let [first, second] = lowest_two(board.places(string, digit));
            let across = board.lines_across(string).start;
            for (near, far) in [(first, second), (second, first)] {
                let (arm, far_line) = (across + near, across + far);
                let (near, far) = (board.cell_at(string, near), board.cell_at(string, far));
                for place in
                    set_bits(board.places(far_line, digit) & !board.shared(far_line, string))
                {
                    let (target, corner) =
                        (board.cell_at(far_line, place), board.cell_at(arm, place));
                    let (block, other_arm) =
                        (board.box_of(corner), board.lines_across(arm).start + place);
                    let places = board.places(block, digit);
                    let [on_arm, on_other] = [arm, other_arm].map(|line| board.shared(block, line));
                    if places & !(on_arm | on_other) == 0
                        && places & !on_arm != 0
                        && places & !on_other != 0
                        && block != board.box_of(near)
                        && block != board.box_of(target)
                    {
                        visit(EmptyRectangle {
                            digit,
                            block,
                            arm,
                            string,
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
    fn removals(&self, _: &Board, remove: &mut dyn FnMut(usize, usize)) {
        remove(self.target, self.digit);
    }

    fn describe(&self, board: &Board, sketch: &mut Sketch) {
        let Self { digit, block, .. } = *self;
        let (places, on_arm) = (board.places(block, digit), board.shared(block, self.arm));
        let links = [
            StrongLink {
                ends: [self.far, self.near].map(|cell| End::single(board, cell, digit)),
                unit: Some(self.string),
            },
            StrongLink {
                ends: [on_arm, !on_arm].map(|part| End::group(board, block, places & part, digit)),
                unit: Some(block),
            },
        ];
        sketch.unit(self.string);
        sketch.unit(block);
        describe_chain(&links, false, board, sketch);
    }
}
