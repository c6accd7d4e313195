//! Finned and sashimi fish: a fish but for some places in one box, so it acts only in that box.

use std::ops::ControlFlow;

use super::fish::{Fish, open_lines};
use crate::bits::{has_several, set_bits};
use crate::grid::Shape;
use crate::logic::Role;
use crate::logic::board::Board;
use crate::logic::masks::{count, tight_subsets};
use crate::logic::pattern::{Pattern, Sketch};

#[derive(Clone, Copy, Debug)]
pub(crate) struct FinnedFish {
    body: Fish,
    /// The box that holds the fins.
    block: usize,
}

/// Whether each base line keeps two places in the body, or one of them has only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    Whole,
    Sashimi,
}

pub(crate) fn find<B>(
    board: &Board,
    size: usize,
    wanted: Body,
    visit: &mut impl FnMut(FinnedFish) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for (digit, first_line) in
        (0..board.side()).flat_map(|digit| [(digit, 0), (digit, board.side())])
    {
        let (lines, places) = open_lines(board, first_line, digit);
        if count(lines) <= size {
            continue;
        }
        let short = set_bits(lines)
            .filter(|&line| count(places[line]) <= size)
            .fold(0, |short, line| short | 1 << line);
        for block in board
            .boxes()
            .filter(|&block| has_several(board.places(block, digit)))
        {
            // The box as the lines that run through it, and the places that it takes on each.
            let [row, column, _] = board.units_of(board.cell_at(block, 0));
            let (along, across) = if first_line == 0 {
                (row, column)
            } else {
                (column, row)
            };
            let (band, stack) = (board.shared(across, block), board.shared(along, block));

            let mut outside: [u32; Shape::MAX_SIDE] = places;
            let mut through_box = 0;
            for line in set_bits(band).filter(|&line| places[line] & stack != 0) {
                outside[line] &= !stack;
                through_box |= 1 << line;
            }
            tight_subsets(
                short | through_box,
                &outside,
                size,
                size,
                &mut |base, needed| {
                    if base & through_box == 0 || through_box & !base == 0 {
                        return ControlFlow::Continue(());
                    }
                    // One crossing line short, any of the box's will do.
                    let spare = if count(needed) < size {
                        stack & !needed
                    } else {
                        0
                    };
                    for cover in set_bits(spare)
                        .map(|line| needed | 1 << line)
                        .chain([needed])
                    {
                        let fish = FinnedFish {
                            body: Fish {
                                digit,
                                first_line,
                                base,
                                cover,
                            },
                            block,
                        };
                        if count(cover) == size
                            && set_bits(through_box & !base)
                                .any(|line| places[line] & cover & stack != 0)
                            && fish.body_kind(&places) == Some(wanted)
                        {
                            visit(fish)?;
                        }
                    }
                    ControlFlow::Continue(())
                },
            )?;
        }
    }
    ControlFlow::Continue(())
}

impl FinnedFish {
    /// `None` if there is no fin, or if a line is all fin.
    fn body_kind(&self, places: &[u32]) -> Option<Body> {
        let Fish { base, cover, .. } = self.body;
        let has_fin = set_bits(base).any(|line| places[line] & !cover != 0);
        let thinnest = set_bits(base)
            .map(|line| count(places[line] & cover))
            .min()?;
        (has_fin && thinnest > 0).then_some(if thinnest == 1 {
            Body::Sashimi
        } else {
            Body::Whole
        })
    }

    fn fins(&self, board: &Board) -> impl Iterator<Item = usize> {
        let Fish { digit, cover, .. } = self.body;
        self.body
            .base_lines()
            .flat_map(move |line| board.cells_at(line, board.places(line, digit) & !cover))
    }
}

impl Pattern for FinnedFish {
    fn removals(&self, board: &Board, remove: &mut dyn FnMut(usize, usize)) {
        self.body.removals(board, &mut |cell, digit| {
            if board.box_of(cell) == self.block {
                remove(cell, digit);
            }
        });
    }

    fn describe(&self, board: &Board, sketch: &mut Sketch) {
        self.body.describe(board, sketch);
        sketch.part_within(Role::Extra, self.fins(board), 1 << self.body.digit);
    }
}
