//! W-Wing: two cells with the same two candidates, which cannot both hold one of them.

use std::ops::ControlFlow;

use super::chain::{LinkEnd, StrongLink, describe_chain};
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex, UnitIndex};
use crate::logic::masks::{has_two, lowest_two};
use crate::logic::pattern::{Pattern, StepBuilder};

#[derive(Clone, Copy, Debug)]
pub(crate) struct WWing {
    pincers: [CellIndex; 2],
    /// The digit that one pincer must hold.
    digit: DigitIndex,
    /// The pincers' other digit, whose only places in `unit` are `bridge`.
    joint: DigitIndex,
    unit: UnitIndex,
    /// Each sees its pincer.
    bridge: [CellIndex; 2],
}

pub(crate) fn find<B>(
    board: &CandidateBoard,
    visit: &mut impl FnMut(WWing) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let topology = board.topology();
    let cells: Vec<CellIndex> = topology
        .cells()
        .filter(|&cell| has_two(board.candidates(cell)))
        .collect();
    for (index, &first) in cells.iter().enumerate() {
        let pair = board.candidates(first);
        for &second in cells[index + 1..]
            .iter()
            .filter(|&&cell| board.candidates(cell) == pair)
        {
            let ([low, high], pincers) = (lowest_two(pair), [first, second]);
            for (digit, joint) in [(low, high), (high, low)] {
                if topology.sees(first, second) || !board.any_seeing_all(&pincers, digit) {
                    continue;
                }
                for unit in topology
                    .units()
                    .filter(|&unit| has_two(board.places(unit, joint)))
                {
                    let [one, other] =
                        lowest_two(board.places(unit, joint)).map(|at| topology.cell_at(unit, at));
                    for bridge in [[one, other], [other, one]] {
                        if topology.sees(first, bridge[0]) && topology.sees(second, bridge[1]) {
                            visit(WWing {
                                pincers,
                                digit,
                                joint,
                                unit,
                                bridge,
                            })?;
                        }
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

impl Pattern for WWing {
    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        board.each_seeing_all(&self.pincers, self.digit, |cell| remove(cell, self.digit));
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        let links = [
            StrongLink::in_cell(board, self.pincers[0], [self.digit, self.joint]),
            StrongLink {
                ends: self
                    .bridge
                    .map(|cell| LinkEnd::single(board, cell, self.joint)),
                unit: Some(self.unit),
            },
            StrongLink::in_cell(board, self.pincers[1], [self.joint, self.digit]),
        ];
        builder.unit(self.unit);
        describe_chain(&links, false, board, builder);
    }
}
