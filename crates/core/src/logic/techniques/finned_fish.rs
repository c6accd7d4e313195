//! Finned and sashimi fish: a fish but for some places in one box, so it acts only in that box.

use std::ops::ControlFlow;

use super::fish::{Fish, open_lines};
use crate::bits::{has_several, set_bits};
use crate::grid::Shape;
use crate::logic::Role;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex, DigitMask, PlaceMask, UnitIndex};
use crate::logic::masks::{count, tight_subsets};
use crate::logic::pattern::{Pattern, StepBuilder};

#[derive(Clone, Copy, Debug)]
pub(crate) struct FinnedFish {
    body: Fish,

    fin_box: UnitIndex,
}

/// Whether each base line keeps two places in the body, or one of them has only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FishBody {
    Whole,
    Sashimi,
}

pub(crate) fn find<B>(
    board: &CandidateBoard,
    digits: DigitMask,
    size: usize,
    wanted: FishBody,
    visit: &mut impl FnMut(FinnedFish) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let topology = board.topology();
    for (digit, first_line) in
        set_bits(digits).flat_map(|digit| [(digit, 0), (digit, board.side())])
    {
        let (lines, places) = open_lines(board, first_line, digit);
        if count(lines) <= size {
            continue;
        }
        // A line that misses the box has no fin, so all its places must fit in the cover.
        let short = set_bits(lines)
            .filter(|&line| count(places[line]) <= size)
            .fold(0, |short, line| short | 1 << line);
        for fin_box in topology
            .boxes()
            .filter(|&fin_box| has_several(board.places(fin_box, digit)))
        {
            // The box as the lines that run through it, and the places that it takes on each.
            let [row, column, _] = topology.units_of(topology.cell_at(fin_box, 0));
            let (along, across) = if first_line == 0 {
                (row, column)
            } else {
                (column, row)
            };
            let (band, stack) = (
                topology.shared(across, fin_box),
                topology.shared(along, fin_box),
            );

            let mut outside: [u32; Shape::MAX_SIDE] = places;
            let mut through_box = 0;
            for line in set_bits(band).filter(|&line| places[line] & stack != 0) {
                outside[line] &= !stack;
                through_box |= 1 << line;
            }
            let mut try_base = |base: PlaceMask, needed: PlaceMask| {
                // The fins need a base line through the box, and the removals need another line.
                let (fin_lines, target_lines) = (through_box & base, through_box & !base);
                if fin_lines == 0 || target_lines == 0 {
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
                    let body = Fish {
                        digit,
                        first_line,
                        base,
                        cover,
                    };
                    let fish = FinnedFish { body, fin_box };
                    let is_useful =
                        || set_bits(target_lines).any(|line| places[line] & cover & stack != 0);
                    if count(cover) == size
                        && is_useful()
                        && fish.body_kind(&places) == Some(wanted)
                    {
                        visit(fish)?;
                    }
                }
                ControlFlow::Continue(())
            };
            tight_subsets(short | through_box, &outside, size, size, &mut try_base)?;
        }
    }
    ControlFlow::Continue(())
}

impl FinnedFish {
    /// `None` if there is no fin, or if a line is all fin.
    fn body_kind(&self, places: &[PlaceMask]) -> Option<FishBody> {
        let Fish { base, cover, .. } = self.body;
        let has_fin = set_bits(base).any(|line| places[line] & !cover != 0);
        let thinnest = set_bits(base)
            .map(|line| count(places[line] & cover))
            .min()?;
        (has_fin && thinnest > 0).then_some(if thinnest == 1 {
            FishBody::Sashimi
        } else {
            FishBody::Whole
        })
    }

    fn fins(&self, board: &CandidateBoard) -> impl Iterator<Item = CellIndex> {
        let Fish { digit, cover, .. } = self.body;
        self.body.base_lines().flat_map(move |line| {
            board
                .topology()
                .cells_at(line, board.places(line, digit) & !cover)
        })
    }
}

impl Pattern for FinnedFish {
    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        self.body.removals(board, &mut |cell, digit| {
            if board.topology().box_of(cell) == self.fin_box {
                remove(cell, digit);
            }
        });
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        self.body.describe(board, builder);
        builder.part_within(Role::Extra, self.fins(board), 1 << self.body.digit);
    }
}
