//! Sue de Coq: cells where a line crosses a box, with more cells of each, that use up all their digits.

use std::ops::ControlFlow;

use super::loose_sets::{LooseSet, each_loose_set};
use crate::bits::{has_several, set_bits};
use crate::logic::Role;
use crate::logic::board::Board;
use crate::logic::masks::count;
use crate::logic::pattern::{Pattern, Sketch};

#[derive(Clone, Copy, Debug)]
pub(crate) struct SueDeCoq {
    /// Two or three cells of the crossing, as places on the line.
    core: LooseSet,
    /// The helpers on the line and those in the box. No digit of the core is in both.
    helpers: [LooseSet; 2],
}

/// Adds the pairs of sets that it tries to `comparisons`.
pub(crate) fn find<B>(
    board: &Board,
    comparisons: &mut usize,
    visit: &mut impl FnMut(SueDeCoq) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut sets = vec![Vec::new(); board.units().len()];
    for unit in board.units() {
        each_loose_set(board, unit, 2, &mut |set| sets[unit].push(set));
    }
    let mut in_box: Vec<&LooseSet> = Vec::new();
    for (line, block) in board
        .lines()
        .flat_map(|line| board.boxes().map(move |block| (line, block)))
    {
        let crossing = board.shared(line, block);
        for core in cores(board, line, crossing & board.empty_places(line)) {
            let outside_core = core
                .cells(board)
                .fold(!0, |places, cell| places & board.seeing(block, cell));
            // Each helper cell beyond those that its own digits fill takes one of the core's digits.
            let taken =
                |set: &LooseSet| set.size().saturating_sub(count(set.digits & !core.digits));
            in_box.clear();
            in_box.extend(
                sets[block]
                    .iter()
                    .filter(|set| set.places & !outside_core == 0 && taken(set) > 0),
            );
            *comparisons += sets[line].len() + sets[block].len();
            for &along in sets[line]
                .iter()
                .filter(|set| set.places & core.places == 0 && taken(set) > 0)
            {
                *comparisons += in_box.len();
                for &inside in in_box
                    .iter()
                    .filter(|set| set.digits & along.digits & core.digits == 0)
                {
                    let pattern = SueDeCoq {
                        core,
                        helpers: [along, *inside],
                    };
                    if taken(&along) + taken(inside) + core.size() == count(core.digits)
                        && (along.places & crossing == 0
                            || inside.places & board.shared(block, line) == 0)
                        && pattern.is_useful(board)
                    {
                        visit(pattern)?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// Two or three of some places that have at least two more candidates than cells.
fn cores(board: &Board, line: usize, crossing: u32) -> impl Iterator<Item = LooseSet> {
    let subsets = std::iter::successors(Some(crossing), move |&places| {
        places.checked_sub(1).map(|less| less & crossing)
    });
    subsets
        .filter(|&places| has_several(places) && count(places) <= 3)
        .map(move |places| {
            let digits = board
                .cells_at(line, places)
                .fold(0, |digits, cell| digits | board.candidates(cell));
            LooseSet {
                unit: line,
                places,
                digits,
            }
        })
        .filter(|core| count(core.digits) >= core.size() + 2)
}

impl Pattern for SueDeCoq {
    fn removals(&self, board: &Board, remove: &mut dyn FnMut(usize, usize)) {
        let [along, inside] = self.helpers;
        for (own, other) in [(along, inside), (inside, along)] {
            let locked = own.digits | self.core.digits & !other.digits;
            let members = self.core.cells(board).chain(own.cells(board));
            let rest = members.fold(board.empty_places(own.unit), |places, cell| {
                places & board.seeing(own.unit, cell)
            });
            for cell in board.cells_at(own.unit, rest) {
                set_bits(board.candidates(cell) & locked).for_each(|digit| remove(cell, digit));
            }
        }
    }

    fn size(&self) -> usize {
        self.core.size() + self.helpers.iter().map(LooseSet::size).sum::<usize>()
    }

    fn describe(&self, board: &Board, sketch: &mut Sketch) {
        sketch.digits(self.core.digits);
        sketch.whole_cells(Role::Pivot, self.core.cells(board));
        for helpers in &self.helpers {
            sketch.digits(helpers.digits);
            sketch.unit(helpers.unit);
            sketch.whole_cells(Role::Pincer, helpers.cells(board));
        }
    }
}
