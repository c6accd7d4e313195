//! Sudoku Explainer's chains. Each row of the scale looks at every chain and takes the cheapest.

mod collect;
mod forcing;
mod implications;
mod inner;
mod links;
mod propagate;
mod rank;
mod reach;
mod simple;
mod strong;
mod tree;

use self::collect::BestChain;
use self::links::ChainGraph;
use super::bitboard::{Bitboard, SeStep};
use crate::logic::board::CandidateBoard;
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
    single_digit: ByDigit,
    nishio: ByDigit,
}

impl Chains {
    pub(super) fn new(budget: Budget) -> Self {
        Self {
            budget,
            single_digit: ByDigit::default(),
            nishio: ByDigit::default(),
        }
    }

    pub(super) fn simple(&mut self, board: &Bitboard) -> Option<SeStep> {
        let search = |digit, best: &mut BestChain| {
            simple::with_one_digit(board, digit, best);
            Ok(())
        };
        let mut best = self.single_digit.best(board, search).ok()?;
        simple::with_several_digits(&ChainGraph::new(board), &mut best);
        best.into_step()
    }

    pub(super) fn forcing(&mut self, board: &CandidateBoard) -> Result<SeStep, Unfinished> {
        let bitboard = Bitboard::of(board);
        let nishio =
            |digit, best: &mut BestChain| forcing::nishio(&bitboard, digit, &mut self.budget, best);
        let mut least_tenths = forcing::NISHIO_TENTHS;
        let mut best = self
            .nishio
            .best(&bitboard, nishio)
            .map_err(|GaveUp| Unfinished { least_tenths })?;
        let links = ChainGraph::new(&bitboard);
        for row in forcing::ROWS {
            if best.is_found() {
                break;
            }
            least_tenths = row.base_tenths;
            row.search(board, &links, &mut self.budget, &mut best)
                .map_err(|GaveUp| Unfinished { least_tenths })?;
        }
        best.into_step().ok_or(Unfinished { least_tenths })
    }
}

/// The best chain within each digit, kept while that digit's places stay the same.
#[derive(Default)]
struct ByDigit([(u128, BestChain); 9]);

impl ByDigit {
    fn best(
        &mut self,
        board: &Bitboard,
        mut search: impl FnMut(usize, &mut BestChain) -> Result<(), GaveUp>,
    ) -> Result<BestChain, GaveUp> {
        let mut best = BestChain::default();
        for (digit, kept) in self.0.iter_mut().enumerate() {
            if kept.0 != board.places(digit) {
                let mut found = BestChain::default();
                search(digit, &mut found)?;
                *kept = (board.places(digit), found);
            }
            best.merge(&kept.1);
        }
        Ok(best)
    }
}
