//! Sue de Coq: cells where a line crosses a box, with more cells of each, that use up all their digits.

use std::ops::ControlFlow;

use super::almost_locked::{AlmostLockedSet, each_almost_locked_set};
use crate::bits::{has_several, set_bits};
use crate::grid::Shape;
use crate::logic::Role;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex, PlaceMask, UnitIndex};
use crate::logic::masks::count;
use crate::logic::pattern::{Pattern, StepBuilder};

#[derive(Clone, Copy, Debug)]
pub(crate) struct SueDeCoq {
    /// Two or three cells of the crossing, as places on the line.
    core: AlmostLockedSet,
    /// The helpers on the line and those in the box. No digit of the core is in both.
    helpers: [AlmostLockedSet; 2],
}

/// Adds the pairs of sets that it tries to `comparisons`.
pub(crate) fn find<B>(
    board: &CandidateBoard,
    comparisons: &mut usize,
    visit: &mut impl FnMut(SueDeCoq) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let topology = board.topology();
    let mut sets = vec![Vec::new(); topology.units().len()];
    for unit in topology.units() {
        each_almost_locked_set(board, unit, 2, &mut |set| sets[unit].push(set));
    }
    let mut in_box: Vec<&AlmostLockedSet> = Vec::new();
    for (line, box_) in topology
        .lines()
        .flat_map(|line| topology.boxes().map(move |box_| (line, box_)))
    {
        let crossing = topology.shared(line, box_);
        // A jigsaw's region can run further along a line than any box, and every subset is tried.
        if count(crossing) > Shape::MAX_SIDE / 2 {
            continue;
        }
        for core in cores(board, line, crossing & board.empty_places(line)) {
            let outside_core = core
                .cells(board)
                .fold(!0, |places, cell| places & topology.seeing(box_, cell));
            // Each helper cell beyond those that its own digits fill takes one of the core's digits.
            let taken =
                |set: &AlmostLockedSet| set.size().saturating_sub(count(set.digits & !core.digits));
            in_box.clear();
            in_box.extend(
                sets[box_]
                    .iter()
                    .filter(|set| set.places & !outside_core == 0 && taken(set) > 0),
            );
            *comparisons += sets[line].len() + sets[box_].len();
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
                    let uses_up_core =
                        taken(&along) + taken(inside) + core.size() == count(core.digits);
                    // If both helpers reached into the crossing, they could share a cell.
                    let are_apart = || {
                        along.places & crossing == 0
                            || inside.places & topology.shared(box_, line) == 0
                    };
                    if uses_up_core && are_apart() && pattern.is_useful(board) {
                        visit(pattern)?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// Two or three of some places that have at least two more candidates than cells.
fn cores(
    board: &CandidateBoard,
    line: UnitIndex,
    crossing: PlaceMask,
) -> impl Iterator<Item = AlmostLockedSet> {
    let subsets = std::iter::successors(Some(crossing), move |&places| {
        places.checked_sub(1).map(|less| less & crossing)
    });
    subsets
        .filter(|&places| has_several(places) && count(places) <= 3)
        .map(move |places| {
            let digits = board
                .topology()
                .cells_at(line, places)
                .fold(0, |digits, cell| digits | board.candidates(cell));
            AlmostLockedSet {
                unit: line,
                places,
                digits,
            }
        })
        .filter(|core| count(core.digits) >= core.size() + 2)
}

impl Pattern for SueDeCoq {
    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        let topology = board.topology();
        let [along, inside] = self.helpers;
        for (own, other) in [(along, inside), (inside, along)] {
            let locked = own.digits | self.core.digits & !other.digits;
            let members = self.core.cells(board).chain(own.cells(board));
            let rest = members.fold(board.empty_places(own.unit), |places, cell| {
                places & topology.seeing(own.unit, cell)
            });
            for cell in topology.cells_at(own.unit, rest) {
                set_bits(board.candidates(cell) & locked).for_each(|digit| remove(cell, digit));
            }
        }
    }

    fn size(&self) -> usize {
        self.core.size()
            + self
                .helpers
                .iter()
                .map(AlmostLockedSet::size)
                .sum::<usize>()
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        builder.digits(self.core.digits);
        builder.whole_cells(Role::Pivot, self.core.cells(board));
        for helpers in &self.helpers {
            builder.digits(helpers.digits);
            builder.unit(helpers.unit);
            builder.whole_cells(Role::Pincer, helpers.cells(board));
        }
    }
}
