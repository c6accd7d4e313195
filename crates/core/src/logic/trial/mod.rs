//! Trial: suppose a digit, follow it to a contradiction, and conclude that it is false.
//!
//! The solution only spares the search the candidates that cannot fail. It justifies nothing: every
//! step carries its whole proof.

mod attempt;
mod proof;

use std::cmp::Reverse;

use self::attempt::Attempt;
use self::proof::{Move, Proof};
use super::board::Board;
use super::masks::{count, has_two};
use super::pattern::Pattern;
use super::{Step, Technique, TechniqueSet};
use crate::bits::set_bits;
use crate::grid::Solution;
use crate::{Budget, GaveUp};

/// How many suppositions are followed to the end when each needs trials inside it.
const NESTED_TRIES: usize = 4;

/// The simplest trial found. There is one unless every candidate left is true.
pub(super) fn find(
    board: &Board,
    solution: &Solution,
    techniques: TechniqueSet,
    budget: &mut Budget,
) -> Result<Option<Step>, GaveUp> {
    let answers = solution.grid().values();
    let false_candidates =
        candidates(board).filter(|&(cell, digit)| usize::from(answers[cell]) != digit + 1);
    let proof = Search { techniques, budget }.refute_one(
        board,
        false_candidates.collect(),
        NESTED_TRIES,
    )?;
    Ok(proof.map(|proof| Step::of(Technique::Trial, &proof, board)))
}

fn candidates(board: &Board) -> impl Iterator<Item = (usize, usize)> {
    board
        .cells()
        .flat_map(|cell| set_bits(board.candidates(cell)).map(move |digit| (cell, digit)))
}

struct Search<'a> {
    techniques: TechniqueSet,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// Refutes one of some false candidates, preferring those whose loss leaves a single.
    fn refute_one(
        &mut self,
        board: &Board,
        mut options: Vec<(usize, usize)>,
        nested_tries: usize,
    ) -> Result<Option<Proof>, GaveUp> {
        let tier = |&(cell, digit): &(usize, usize)| {
            let has_one_other_place = board
                .units_of(cell)
                .iter()
                .any(|&unit| has_two(board.places(unit, digit)));
            match count(board.candidates(cell)) {
                2 => 0,
                _ if has_one_other_place => 1,
                choices => choices,
            }
        };
        options.sort_by_cached_key(tier);
        let mut stalled = Vec::new();
        for group in options.chunk_by(|one, other| tier(one) == tier(other)) {
            // Inside a trial, going deeper costs less than chipping at cells with many candidates.
            if nested_tries == 1 && tier(&group[0]) > 1 && !stalled.is_empty() {
                break;
            }
            let mut proofs = Vec::new();
            for &(cell, digit) in group {
                let mut attempt = self.suppose(board, cell, digit)?;
                if attempt.follow(self.techniques) {
                    proofs.push(attempt.into_proof());
                } else {
                    let lost = candidates(board).count() - candidates(attempt.board()).count();
                    stalled.push((tier(&(cell, digit)).max(1), Reverse(lost), cell, digit));
                }
            }
            if !proofs.is_empty() {
                return Ok(proofs.into_iter().min_by_key(Proof::size));
            }
        }

        stalled.sort_unstable();
        let deep = stalled
            .iter()
            .take(nested_tries)
            .map(|&(.., cell, digit)| self.refute(board, cell, digit));
        Ok(deep
            .collect::<Result<Vec<_>, _>>()?
            .into_iter()
            .min_by_key(Proof::size))
    }

    /// Refutes a false candidate, with as many trials inside as it takes.
    fn refute(&mut self, board: &Board, cell: usize, digit: usize) -> Result<Proof, GaveUp> {
        let mut attempt = self.suppose(board, cell, digit)?;
        while !attempt.follow(self.techniques) {
            // No solution has the supposed digit, so every candidate here can be refuted.
            let inner =
                self.refute_one(attempt.board(), candidates(attempt.board()).collect(), 1)?;
            attempt.make(Move::Trial(
                inner.expect("a false candidate leads to no solution"),
            ));
        }
        Ok(attempt.into_proof())
    }

    fn suppose(&mut self, board: &Board, cell: usize, digit: usize) -> Result<Attempt, GaveUp> {
        // A supposition takes longer on a larger grid.
        self.budget.spend(board.cells().len().div_ceil(81) as u64)?;
        Ok(Attempt::new(board, cell, digit))
    }
}
