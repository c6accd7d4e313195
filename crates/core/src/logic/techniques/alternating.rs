//! X-Chains, XY-Chains, and alternating chains and loops, with or without groups.
//!
//! If the first end is false the last is true, so whatever both rule out is false.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::chain::describe_chain;
use super::link_graph::{LinkGraph, LinkKinds};
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellDigit, CellIndex, DigitIndex};
use crate::logic::pattern::{Pattern, StepBuilder};

pub(crate) struct Chain<'a> {
    graph: &'a LinkGraph,
    /// The first end of each strong link.
    path: &'a [usize],
    is_loop: bool,
    /// The candidate at both ends, if they are the same one.
    proven: Option<CellDigit>,
}

/// Whether a chain's last end must exclude its first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChainEnds {
    Open,
    Joined,
}

/// Reports all that any chain removes, whatever its length, without tracing one.
///
/// Returns the [comparisons](LinkGraph::comparisons) made.
pub(crate) fn removals(
    board: &CandidateBoard,
    links: LinkKinds,
    remove: &mut dyn FnMut(CellIndex, DigitIndex),
) -> usize {
    let graph = LinkGraph::new(board, links);
    for start in 0..graph.end_count() {
        graph
            .removable_from(start)
            .for_each(|(cell, digit)| remove(cell, digit));
    }
    graph.comparisons()
}

/// Visits a shortest chain between each two ends that remove something.
pub(crate) fn find<B>(
    board: &CandidateBoard,
    links: LinkKinds,
    ends: ChainEnds,
    visit: &mut impl FnMut(Chain) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let graph = &LinkGraph::new(board, links);
    let mut came_from = vec![None; graph.end_count()];
    let (mut queue, mut path) = (VecDeque::new(), Vec::new());
    for start in
        (0..graph.end_count()).filter(|&start| graph.removable_from(start).next().is_some())
    {
        came_from.fill(None);
        came_from[start] = Some(start);
        queue.push_back(start);
        while let Some(false_end) = queue.pop_front() {
            let true_end = false_end ^ 1;
            let is_loop = ends == ChainEnds::Joined;
            let closes = || false_end != start && graph.excluded(true_end).contains(&start);
            if (!is_loop || closes()) && graph.ruled_out_by_both(start, true_end).next().is_some() {
                path.clear();
                path.extend(std::iter::successors(Some(false_end), |&end| {
                    came_from[end].filter(|_| end != start)
                }));
                path.reverse();
                let (first, last) = (
                    graph.link_from(start).ends[0],
                    graph.link_from(true_end).ends[0],
                );
                let proven = first
                    .cell(board)
                    .filter(|_| first == last)
                    .map(|cell| (cell, first.digit));
                visit(Chain {
                    graph,
                    path: &path,
                    is_loop,
                    proven,
                })?;
            }
            for &next in graph.excluded(true_end) {
                if came_from[next].is_none() {
                    came_from[next] = Some(false_end);
                    queue.push_back(next);
                }
            }
        }
    }
    ControlFlow::Continue(())
}

impl Pattern for Chain<'_> {
    fn placement(&self) -> Option<CellDigit> {
        self.proven
    }

    fn removals(&self, _: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        if self.proven.is_some() {
            return;
        }
        // A loop is a chain between the two ends of each of its weak links.
        let weak_links = self
            .path
            .windows(2)
            .filter(|_| self.is_loop)
            .map(|pair| (pair[0], pair[1]));
        for (before, after) in weak_links.chain([(self.path[self.path.len() - 1], self.path[0])]) {
            self.graph
                .ruled_out_by_both(before ^ 1, after)
                .for_each(|(cell, digit)| remove(cell, digit));
        }
    }

    fn size(&self) -> usize {
        self.path.len()
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        let links: Vec<_> = self
            .path
            .iter()
            .map(|&end| self.graph.link_from(end))
            .collect();
        describe_chain(&links, self.is_loop, board, builder);
    }
}
