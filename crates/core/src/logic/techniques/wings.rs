//! XY-Wing and XYZ-Wing: whatever a pivot holds, it or one of two pincers holds the same digit.

use std::ops::ControlFlow;

use crate::bits::lowest;
use crate::grid::Shape;
use crate::logic::Role;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex};
use crate::logic::masks::{count, has_one, has_two};
use crate::logic::pattern::{Pattern, StepBuilder};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wing {
    pub(crate) pivot: CellIndex,
    pub(crate) pincers: [CellIndex; 2],
    /// The digit that the pincers share.
    pub(crate) digit: DigitIndex,
}

/// XY-Wings by pivot, then first pincer, then second pincer.
pub(crate) fn xy<B>(
    board: &CandidateBoard,
    visit: &mut impl FnMut(Wing) -> ControlFlow<B>,
) -> ControlFlow<B> {
    scan(board, 2, visit)
}

/// XYZ-Wings, in the same order.
pub(crate) fn xyz<B>(
    board: &CandidateBoard,
    visit: &mut impl FnMut(Wing) -> ControlFlow<B>,
) -> ControlFlow<B> {
    scan(board, 3, visit)
}

fn scan<B>(
    board: &CandidateBoard,
    pivot_size: usize,
    visit: &mut impl FnMut(Wing) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let topology = board.topology();
    let mut pincers = [0; 3 * Shape::MAX_SIDE];
    for pivot in topology
        .cells()
        .filter(|&cell| count(board.candidates(cell)) == pivot_size)
    {
        let held = board.candidates(pivot);
        let mut found = 0;
        // Only a variant's largest grids give a cell more peers than there is room for.
        for peer in topology.peers(pivot).take(pincers.len()) {
            let digits = board.candidates(peer);
            pincers[found] = peer;
            found += usize::from(has_two(digits) && count(digits | held) == 3);
        }
        for (index, &first) in pincers[..found].iter().enumerate() {
            for &second in &pincers[index + 1..found] {
                let (one, other) = (board.candidates(first), board.candidates(second));
                if !has_one(one & other) || (one ^ other) & !held != 0 {
                    continue;
                }
                let wing = Wing {
                    pivot,
                    pincers: [first, second],
                    digit: lowest(one & other),
                };
                if board.any_seeing_all(&wing.cells()[..pivot_size], wing.digit) {
                    visit(wing)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

impl Wing {
    /// The pivot comes last: it can hold the digit only if it has three candidates.
    fn cells(&self) -> [CellIndex; 3] {
        [self.pincers[0], self.pincers[1], self.pivot]
    }
}

impl Pattern for Wing {
    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        let holders = &self.cells()[..count(board.candidates(self.pivot))];
        board.each_seeing_all(holders, self.digit, |cell| remove(cell, self.digit));
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        builder.digits(board.candidates(self.pivot) | 1 << self.digit);
        builder.whole_cells(Role::Pivot, [self.pivot]);
        self.pincers
            .into_iter()
            .for_each(|pincer| builder.whole_cells(Role::Pincer, [pincer]));
    }
}
