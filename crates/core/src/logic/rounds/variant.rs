//! The quickest way to where some techniques stop on a variant, for when their order does not matter.
//!
//! Rounds go back to the easiest technique after each success, and a killer takes a hundred of
//! them. Here each cage, line or dot gives all that it can at once, and only after a cell of it has
//! changed. No technique loses anything when candidates go, so the end is the same.

use super::{Order, general};
use crate::grid::Grid;
use crate::logic::board::CandidateBoard;
use crate::logic::variant::{ClueId, ClueWatch, ON_ONE_CLUE, Scratch};
use crate::logic::{TechniqueSet, price};
use crate::{Budget, GaveUp};

pub(crate) struct VariantRounds {
    board: CandidateBoard,
    scratch: Scratch,
    /// The techniques of the last call of [`finish`](Self::finish), none of which applies.
    exhausted: TechniqueSet,
}

impl VariantRounds {
    /// The start of any grid, or `None` if the givens clash.
    pub(crate) fn of_grid(grid: &Grid) -> Option<Self> {
        Some(Self {
            board: CandidateBoard::new(grid)?,
            scratch: Scratch::default(),
            exhausted: TechniqueSet::EMPTY,
        })
    }

    pub(crate) fn board(&self) -> &CandidateBoard {
        &self.board
    }

    /// Whether the grid is full, and keeps every rule. One with no solution can be filled wrongly.
    pub(crate) fn is_solved(&mut self) -> bool {
        let Self { board, scratch, .. } = self;
        board.is_solved() && !ClueId::all(board).any(|clue| clue.is_broken(board, scratch))
    }

    /// Goes on until nothing follows. The techniques must be valid for the rules.
    pub(crate) fn finish(
        &mut self,
        techniques: TechniqueSet,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let on_one_clue = techniques & ON_ONE_CLUE;
        let others = Order::quick(techniques).skipping(on_one_clue);
        let mut watch = ClueWatch::of_all();
        let mut exhausted = std::mem::replace(&mut self.exhausted, techniques);
        loop {
            let empty_before = self.board.empty_count();
            general::place_singles(&mut self.board, techniques);
            if self.board.is_solved() {
                return Ok(());
            }
            let has_narrowed =
                on_one_clue != TechniqueSet::EMPTY && self.narrow(&mut watch, on_one_clue);
            budget.spend(price::of_comparisons(self.scratch.take_comparisons()))?;
            if has_narrowed || self.board.empty_count() < empty_before {
                exhausted = TechniqueSet::EMPTY;
            }
            if !has_narrowed {
                if general::eliminate(&mut self.board, others.skipping(exhausted), budget)?
                    .is_none()
                {
                    return Ok(());
                }
                exhausted = TechniqueSet::EMPTY;
            }
        }
    }

    /// Applies some techniques to each clue that has changed, and says whether any did anything.
    fn narrow(&mut self, watch: &mut ClueWatch, techniques: TechniqueSet) -> bool {
        let mut has_narrowed = false;
        for clue in watch.changed(&self.board) {
            while let Some(found) = clue.first_deduction(techniques, &self.board, &mut self.scratch)
            {
                found.apply(&mut self.board);
                has_narrowed = true;
            }
        }
        has_narrowed
    }
}
