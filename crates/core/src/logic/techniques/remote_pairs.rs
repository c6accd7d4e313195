//! Remote Pairs: along cells with the same two candidates, the two digits alternate.

use std::ops::ControlFlow;

use super::chain::{StrongLink, describe_chain};
use crate::bits::set_bits;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex};
use crate::logic::masks::{has_two, lowest_two};
use crate::logic::pattern::{Pattern, StepBuilder};

/// An even number of cells, each seeing the next, so that the first and last differ.
#[derive(Clone, Debug)]
pub(crate) struct RemotePairs {
    cells: Vec<CellIndex>,
}

pub(crate) fn find<B>(
    board: &CandidateBoard,
    visit: &mut impl FnMut(RemotePairs) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let topology = board.topology();
    // Each cell reached, with the index of the one before it and how many cells its path has.
    let mut reached: Vec<(usize, usize, usize)> = Vec::new();
    for start in topology
        .cells()
        .filter(|&cell| has_two(board.candidates(cell)))
    {
        let pair = board.candidates(start);
        reached.clear();
        reached.push((start, 0, 1));
        let mut index = 0;
        while let Some(&(cell, _, length)) = reached.get(index) {
            let is_useful =
                || set_bits(pair).any(|digit| board.any_seeing_all(&[start, cell], digit));
            // Two cells would be a naked pair, and each path is met from both its ends.
            let ends_differ = length >= 4 && length % 2 == 0;
            if ends_differ && cell < start && is_useful() {
                let path =
                    std::iter::successors(Some(index), |&at| Some(reached[at].1)).take(length);
                visit(RemotePairs {
                    cells: path.map(|at| reached[at].0).collect(),
                })?;
            }
            for peer in topology
                .peers(cell)
                .filter(|&peer| board.candidates(peer) == pair)
            {
                if reached.iter().all(|&(known, ..)| known != peer) {
                    reached.push((peer, index, length + 1));
                }
            }
            index += 1;
        }
    }
    ControlFlow::Continue(())
}

impl Pattern for RemotePairs {
    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        let ends = [self.cells[0], self.cells[self.cells.len() - 1]];
        for digit in set_bits(board.candidates(ends[0])) {
            board.each_seeing_all(&ends, digit, |cell| remove(cell, digit));
        }
    }

    fn size(&self) -> usize {
        self.cells.len()
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        let [low, high] = lowest_two(board.candidates(self.cells[0]));
        let turns = self
            .cells
            .iter()
            .zip([[low, high], [high, low]].into_iter().cycle());
        let links: Vec<_> = turns
            .map(|(&cell, digits)| StrongLink::in_cell(board, cell, digits))
            .collect();
        describe_chain(&links, false, board, builder);
    }
}
