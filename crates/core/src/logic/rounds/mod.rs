//! Applies techniques until nothing more follows, building no steps.
//!
//! Each round applies *every* instance of the easiest technique that has one. No choice depends on
//! where a pattern lies or what its digits are called, so a disguised puzzle takes the same rounds.

mod general;
mod order;
#[cfg(test)]
mod tests;
mod variant;

pub(super) use self::order::Order;
pub(super) use self::variant::VariantRounds;
use super::board::CandidateBoard;
use super::classic::ClassicBoard;
use super::masks::count;
use super::{Technique, TechniqueSet};
use crate::grid::{Grid, Puzzle, Solution};
use crate::solve::engine::Engine;
use crate::{Budget, GaveUp};

/// How many singles there are in boxes or last in their unit, how many others in lines, and the rest.
pub(super) type SingleCounts = [usize; 3];

/// A grid that is being solved in rounds.
#[derive(Clone)]
pub(super) struct Rounds {
    board: Board,
    /// The techniques that do not apply to the rules.
    unsuited: TechniqueSet,
    /// The techniques that have been found not to apply since the board last changed.
    exhausted: TechniqueSet,
}

/// Both boards take the same rounds.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "the large one is the common one")]
enum Board {
    Classic(ClassicBoard),
    General(CandidateBoard),
}

impl Rounds {
    /// The start of a puzzle. A set of techniques for it must hold all that are easier than its hardest.
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let board = match Engine::for_rules(puzzle.rules()) {
            Engine::Classic => Board::Classic(ClassicBoard::of(puzzle)),
            Engine::General | Engine::Variant => Board::General(CandidateBoard::of(puzzle)),
        };
        Self::on(board, puzzle.grid())
    }

    /// The start of any grid, for any set of techniques, or `None` if the givens clash.
    pub(super) fn of_grid(grid: &Grid) -> Option<Self> {
        Some(Self::on(Board::General(CandidateBoard::new(grid)?), grid))
    }

    fn on(board: Board, grid: &Grid) -> Self {
        Self {
            board,
            unsuited: TechniqueSet::ALL - TechniqueSet::ALL.valid_for(grid.rules()),
            exhausted: TechniqueSet::EMPTY,
        }
    }

    pub(super) fn empty_count(&self) -> usize {
        match &self.board {
            Board::Classic(board) => board.empty_count(),
            Board::General(board) => board.empty_count(),
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.empty_count() == 0
    }

    /// Those of some techniques that apply to the rules.
    pub(super) fn suited(&self, techniques: TechniqueSet) -> TechniqueSet {
        techniques - self.unsuited
    }

    /// Places the singles among these techniques until none is left.
    pub(super) fn place_singles(&mut self, techniques: TechniqueSet) {
        let singles = (techniques & TechniqueSet::SINGLES) - self.unsuited;
        if singles - self.exhausted == TechniqueSet::EMPTY {
            return;
        }
        match &mut self.board {
            Board::Classic(board) => board.place_singles(singles),
            Board::General(board) => general::place_singles(board, singles),
        }
        self.exhausted = singles;
    }

    /// Counts the singles of each kind, and places those of the easiest kind that has any.
    pub(super) fn place_easiest_singles(&mut self) -> SingleCounts {
        self.exhausted = TechniqueSet::EMPTY;
        match &mut self.board {
            Board::Classic(board) => board.place_easiest_singles(),
            Board::General(board) => general::place_easiest_singles(board),
        }
    }

    /// Fills the first of the empty cells that have fewest candidates.
    pub(super) fn reveal_a_cell(&mut self, solution: &Solution) {
        fn first_with_fewest(candidates: impl Iterator<Item = u32>) -> Option<usize> {
            let empty = candidates.enumerate().filter(|&(_, digits)| digits != 0);
            let (cell, _) = empty.min_by_key(|&(_, digits)| count(digits))?;
            Some(cell)
        }
        self.exhausted = TechniqueSet::EMPTY;
        match &mut self.board {
            Board::Classic(board) => {
                if let Some(cell) = first_with_fewest(board.candidates().into_iter()) {
                    board.reveal(cell);
                }
            }
            Board::General(board) => {
                let cells = board.topology().cells();
                if let Some(cell) = first_with_fewest(cells.map(|cell| board.candidates(cell))) {
                    board.place(cell, usize::from(solution.grid().values()[cell]) - 1);
                }
            }
        }
    }

    /// Applies every instance of the first technique beyond singles that has one, and returns it.
    ///
    /// No single may be left.
    pub(super) fn eliminate(
        &mut self,
        order: Order,
        budget: &mut Budget,
    ) -> Result<Option<Technique>, GaveUp> {
        let order = order.without(self.unsuited).skipping(self.exhausted);
        let found = match &mut self.board {
            Board::Classic(board) => board.eliminate(order.iter(), budget)?,
            Board::General(board) => general::eliminate(board, order, budget)?,
        };
        self.exhausted = match found {
            Some(_) => TechniqueSet::EMPTY,
            None => self.exhausted | order.searched(),
        };
        Ok(found)
    }

    /// A measure of the work that chains take, if they are sure to fill the grid without any later
    /// technique.
    ///
    /// The test is much quicker than those rounds on the classic board, and is not made on the other.
    pub(super) fn work_of_chains(&self, budget: &mut Budget) -> Result<Option<usize>, GaveUp> {
        match &self.board {
            Board::Classic(board) => board.clone().solve_by_chains(budget),
            Board::General(_) => Ok(None),
        }
    }

    /// Goes on until nothing follows, and returns the hardest technique used beyond singles.
    pub(super) fn finish(
        &mut self,
        order: Order,
        budget: &mut Budget,
    ) -> Result<Option<Technique>, GaveUp> {
        let mut hardest = None;
        self.place_singles(order.techniques);
        while !self.is_solved()
            && let Some(used) = self.eliminate(order, budget)?
        {
            hardest = hardest.max(Some(used));
            self.place_singles(order.techniques);
        }
        Ok(hardest)
    }
}
