//! All that some techniques can deduce, in no particular order and with no proofs.
//!
//! A removal spoils none of these techniques' instances without leaving others that do as much. So the
//! result does not depend on the order, and that for one board is a valid start for any later board.

use std::ops::ControlFlow;

use super::cost;
use super::reach::ChainReach;
use super::strong::{LinkKinds, StrongLinks};
use crate::logic::se::bitboard::Bitboard;
use crate::logic::se::candidate::{CandidateSet, SeCandidate};
use crate::logic::se::group::count;
use crate::logic::se::patterns::{Changes, INSIDE_CHAINS};
use crate::logic::se::singles::{self, Cascade, Contradiction};
use crate::logic::tables::EVERY_CELL;

/// The hardest technique to use, after singles and the patterns that chains may have inside.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    Patterns,
    /// Open chains of at most this many strong links.
    SimpleChains(u32),
    StaticChains,
}

/// A board on which the techniques have nothing left to do.
pub(super) struct Closure {
    /// `None` if they have found a contradiction.
    pub(super) board: Option<Bitboard>,
    pub(super) depth: Depth,
}

impl Closure {
    /// The closure of a board that has no singles.
    pub(super) fn of(board: &Bitboard, depth: Depth) -> Self {
        let mut closure = Self::copy(board, depth);
        closure.change(CandidateSet::by_digit(|_| EVERY_CELL), |_| {});
        closure
    }

    /// The closure with one more candidate placed, and its cost in steps.
    ///
    /// The techniques must have nothing to do on `base`.
    pub(super) fn assuming(base: &Bitboard, on: SeCandidate, depth: Depth) -> (Self, u64) {
        let mut closure = Self::copy(base, depth);
        let steps = closure.change(base.candidates(), |cascade| cascade.place(on));
        (closure, steps)
    }

    fn copy(board: &Bitboard, depth: Depth) -> Self {
        let board = Some(board.clone());
        Self { board, depth }
    }

    /// Takes in what has since been removed from its base, and returns the cost in steps.
    pub(super) fn narrow(&mut self, base: &Bitboard) -> u64 {
        let possible = base.candidates() | base.placed();
        self.board
            .take_if(|board| !(board.placed() - possible).is_empty());
        match self.board.as_ref().map(Bitboard::candidates) {
            Some(settled) if !(settled - possible).is_empty() => {
                self.change(settled, |cascade| cascade.remove(settled - possible))
            }
            _ => 0,
        }
    }

    /// Makes a change and all that follows. The techniques had nothing to do among `settled`.
    fn change(&mut self, settled: CandidateSet, start: impl FnOnce(&mut Cascade)) -> u64 {
        let mut steps = cost::ASSUMPTION;
        self.board.take_if(|board| {
            let mut cascade = Cascade::new(board);
            start(&mut cascade);
            let singles = cascade.run(singles::ALL);
            singles
                .and_then(|()| close(board, settled, self.depth, &mut steps))
                .is_err()
        });
        steps
    }
}

fn close(
    board: &mut Bitboard,
    settled: CandidateSet,
    depth: Depth,
    steps: &mut u64,
) -> Result<(), Contradiction> {
    let mut searched = settled;
    while !board.is_solved() {
        *steps += cost::PATTERNS;
        let mut removals = by_patterns(board, searched - board.candidates());
        searched = board.candidates();
        if removals.is_empty() && may_have_chains(board, settled, depth) {
            *steps += cost::REACH;
            removals = by_chains(board, depth);
        }
        if removals.is_empty() {
            break;
        }
        let mut cascade = Cascade::new(board);
        cascade.remove(removals);
        cascade.run(singles::ALL)?;
    }
    Ok(())
}

fn by_patterns(board: &Bitboard, gone: CandidateSet) -> CandidateSet {
    let changes = Changes::of(gone);
    let mut removals = CandidateSet::default();
    for kind in INSIDE_CHAINS {
        let _ = kind.find(board, changes, &mut |pattern| {
            removals.extend(pattern.removals(board));
            ControlFlow::Continue(())
        });
    }
    removals
}

fn may_have_chains(board: &Bitboard, settled: CandidateSet, depth: Depth) -> bool {
    let Depth::SimpleChains(_) = depth else {
        return depth == Depth::StaticChains;
    };
    // A new simple chain needs a new strong link.
    let is_link = |&group: &_| count(board.mask(group)) == 2;
    let mut has_new_link = false;
    (settled - board.candidates())
        .for_each(|gone| has_new_link |= gone.groups().iter().any(is_link));
    has_new_link
}

fn by_chains(board: &Bitboard, depth: Depth) -> CandidateSet {
    let most_links = match depth {
        Depth::SimpleChains(links) => links,
        _ => u32::MAX,
    };
    let strong = StrongLinks::new(board, LinkKinds::All);
    let mut reach = ChainReach::new(&strong);
    let mut removals = CandidateSet::default();
    for _ in 0..most_links {
        if !reach.extend(&mut |removed| removals.insert(removed)) {
            break;
        }
    }
    if depth == Depth::StaticChains {
        reach.agreements(&mut |_, removed| removals = removals | removed);
    }
    removals
}
