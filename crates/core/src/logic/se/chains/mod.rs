//! Sudoku Explainer's chains. Each row of the scale looks at every chain and takes the cheapest.

mod closure;
mod collect;
mod conclusions;
mod cost;
mod forcing;
mod implications;
mod inner;
mod links;
mod outlook;
mod propagate;
mod rank;
mod reach;
mod rows;
mod simple;
mod strong;
mod tree;

use self::closure::{Closure, Depth};
use self::collect::BestChain;
use self::links::ChainGraph;
use self::outlook::RowMemory;
use self::rows::ROWS;
use self::strong::LinkKinds;
use super::bitboard::Bitboard;
use super::candidate::CandidateSet;
use super::step::SeStep;
use crate::{Budget, GaveUp};

/// No step was found: the budget ran out, or the puzzle is beyond the scale.
#[derive(Debug)]
pub(super) struct Unfinished {
    /// The next step cannot rate less.
    pub(super) least_tenths: u8,
}

/// The chain searches of one solving path.
pub(super) struct Chains {
    budget: Budget,
    /// The places that each digit had when it last had no chain of its own.
    without_own_chain: CandidateSet,
    /// The best Nishio within each digit, kept while that digit's places stay the same.
    nishio: [(u128, BestChain); 9],
    rows: [RowMemory; ROWS.len()],
    /// How far some simple chains can take the puzzle.
    ahead: Option<Closure>,
}

impl Chains {
    pub(super) fn new(budget: Budget) -> Self {
        Self {
            budget,
            without_own_chain: CandidateSet::default(),
            nishio: Default::default(),
            rows: Default::default(),
            ahead: None,
        }
    }

    /// Fills a board that has no singles, if steps that rate `tenths` or less are sure to do so.
    ///
    /// If short open chains solve a board, they solve any later one. The original then always has a
    /// simple chain that is no dearer, unless it has an easier step.
    pub(super) fn skip_to_solution(&mut self, board: &mut Bitboard, tenths: u8) {
        let Some(added) = tenths.checked_sub(simple::MIXED_TENTHS) else {
            return;
        };
        let depth = Depth::SimpleChains(rank::most_nodes(added) / 2 - 1);
        let closure = match &mut self.ahead {
            Some(closure) if closure.depth == depth => closure,
            ahead => {
                let furthest = ahead.as_ref().and_then(|closure| closure.board.as_ref());
                ahead.insert(Closure::of(furthest.unwrap_or(board), depth))
            }
        };
        closure.narrow(board);
        if let Some(solved) = closure.board.take_if(|ahead| ahead.is_solved()) {
            *board = solved;
        }
    }

    pub(super) fn simple(&mut self, board: &Bitboard) -> Option<SeStep> {
        let mut best = BestChain::default();
        let candidates = board.candidates();
        let changed = (self.without_own_chain - candidates) | (candidates - self.without_own_chain);
        if simple::search(board, LinkKinds::OneDigit(changed.digits()), &mut best) == 0 {
            self.without_own_chain = candidates;
        }
        if simple::may_have_cycle_of_cells(board) {
            simple::search(board, LinkKinds::TwoCandidateCells, &mut best);
        }
        simple::search(board, LinkKinds::All, &mut best);
        best.into_step()
    }

    pub(super) fn forcing(&mut self, board: &Bitboard) -> Result<SeStep, Unfinished> {
        let mut least_tenths = forcing::NISHIO_TENTHS;
        let mut best = self
            .nishio(board)
            .map_err(|GaveUp| Unfinished { least_tenths })?;
        let links = ChainGraph::new(board);
        for (row, memory) in ROWS.iter().zip(&mut self.rows) {
            if best.is_found() {
                break;
            }
            least_tenths = row.base_tenths;
            let budget = &mut self.budget;
            memory
                .outlook(row, &links, budget)
                .and_then(|outlook| forcing::search(row, &links, outlook, budget, &mut best))
                .map_err(|GaveUp| Unfinished { least_tenths })?;
        }
        best.into_step().ok_or(Unfinished { least_tenths })
    }

    fn nishio(&mut self, board: &Bitboard) -> Result<BestChain, GaveUp> {
        let mut best = BestChain::default();
        for (digit, kept) in self.nishio.iter_mut().enumerate() {
            if kept.0 != board.places(digit) {
                let mut found = BestChain::default();
                forcing::nishio(board, digit, &mut self.budget, &mut found)?;
                *kept = (board.places(digit), found);
            }
            best.merge(&kept.1);
        }
        Ok(best)
    }
}
