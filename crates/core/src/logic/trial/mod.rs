//! Trial: suppose a digit, follow it to a contradiction, and conclude that it is false.
//!
//! The solution only spares the search the candidates that cannot fail. It justifies nothing: every
//! step carries its whole proof.

mod refutation;
mod supposition;

use std::cmp::Reverse;

use self::refutation::{Consequence, Refutation};
use self::supposition::Supposition;
use super::board::CandidateBoard;
use super::indexes::{CellDigit, CellIndex, DigitIndex, UnitIndex};
use super::masks::{count, has_two};
use super::pattern::Pattern;
use super::{Step, Technique, TechniqueSet, price};
use crate::bits::set_bits;
use crate::grid::{Shape, Solution};
use crate::{Budget, GaveUp};

/// Whether a trial is a step of the path, or lies inside another trial.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    Outermost,
    Nested,
}

impl Depth {
    /// How many suppositions are followed to the end when each needs trials inside it.
    fn tries(self) -> usize {
        match self {
            Self::Outermost => 4,
            Self::Nested => 1,
        }
    }
}

/// The highest [`tier`] of a candidate whose loss leaves a single.
const LEAVES_A_SINGLE: usize = 1;

/// Candidates of a lower tier are tried first, since refuting one achieves more.
fn tier(board: &CandidateBoard, cell: CellIndex, digit: DigitIndex) -> usize {
    let has_two_places = |unit: UnitIndex| has_two(board.places(unit, digit));
    match count(board.candidates(cell)) {
        2 => 0,
        _ if board.topology().all_units_of(cell).any(has_two_places) => LEAVES_A_SINGLE,
        choices => choices,
    }
}

/// The simplest trial found. There is one unless every candidate left is true.
pub(super) fn find(
    board: &CandidateBoard,
    solution: &Solution,
    techniques: TechniqueSet,
    budget: &mut Budget,
) -> Result<Option<Step>, GaveUp> {
    let answers = solution.grid().values();
    let false_candidates =
        candidates(board).filter(|&(cell, digit)| usize::from(answers[cell]) != digit + 1);
    let mut search = TrialSearch { techniques, budget };
    let proof = search.refute_one(board, false_candidates.collect(), Depth::Outermost)?;
    Ok(proof.map(|proof| Step::of(Technique::Trial, &proof, board)))
}

/// The trial of one candidate, if the rules break with no trial inside it.
pub(super) fn of(
    board: &CandidateBoard,
    (cell, digit): CellDigit,
    techniques: TechniqueSet,
    budget: &mut Budget,
) -> Result<Option<Step>, GaveUp> {
    let mut search = TrialSearch { techniques, budget };
    let mut supposition = search.suppose(board, cell, digit)?;
    let fails = search.follow(&mut supposition)?;
    Ok(fails.then(|| Step::of(Technique::Trial, &supposition.into_refutation(), board)))
}

fn candidates(board: &CandidateBoard) -> impl Iterator<Item = CellDigit> {
    board
        .topology()
        .cells()
        .flat_map(|cell| set_bits(board.candidates(cell)).map(move |digit| (cell, digit)))
}

struct TrialSearch<'a> {
    techniques: TechniqueSet,
    budget: &'a mut Budget,
}

impl TrialSearch<'_> {
    /// Refutes one of some false candidates, preferring those whose loss leaves a single.
    fn refute_one(
        &mut self,
        board: &CandidateBoard,
        mut options: Vec<CellDigit>,
        depth: Depth,
    ) -> Result<Option<Refutation>, GaveUp> {
        let tier = |&(cell, digit): &CellDigit| tier(board, cell, digit);
        options.sort_by_cached_key(tier);
        let mut stalled = Vec::new();
        for group in options.chunk_by(|one, other| tier(one) == tier(other)) {
            // Inside a trial, going deeper costs less than trying cells with many candidates.
            if depth == Depth::Nested && tier(&group[0]) > LEAVES_A_SINGLE && !stalled.is_empty() {
                break;
            }
            let mut proofs = Vec::new();
            for &(cell, digit) in group {
                let mut supposition = self.suppose(board, cell, digit)?;
                if self.follow(&mut supposition)? {
                    proofs.push(supposition.into_refutation());
                } else {
                    let lost = candidates(board).count() - candidates(supposition.board()).count();
                    let tier = tier(&(cell, digit)).max(LEAVES_A_SINGLE);
                    stalled.push((tier, Reverse(lost), cell, digit));
                }
            }
            if !proofs.is_empty() {
                return Ok(proofs.into_iter().min_by_key(Refutation::size));
            }
        }

        stalled.sort_unstable();
        let deep = stalled
            .iter()
            .take(depth.tries())
            .map(|&(.., cell, digit)| self.refute(board, cell, digit));
        Ok(deep
            .collect::<Result<Vec<_>, _>>()?
            .into_iter()
            .min_by_key(Refutation::size))
    }

    /// Refutes a false candidate, with as many trials inside as it takes.
    fn refute(
        &mut self,
        board: &CandidateBoard,
        cell: CellIndex,
        digit: DigitIndex,
    ) -> Result<Refutation, GaveUp> {
        let mut supposition = self.suppose(board, cell, digit)?;
        while !self.follow(&mut supposition)? {
            // No solution has the supposed digit, so every candidate here can be refuted.
            let inner = self.refute_one(
                supposition.board(),
                candidates(supposition.board()).collect(),
                Depth::Nested,
            )?;
            supposition.apply(Consequence::Trial(
                inner.expect("a false candidate leads to no solution"),
            ));
        }
        Ok(supposition.into_refutation())
    }

    /// Whether the rules break. The work on a variant's clues is paid for here.
    fn follow(&mut self, supposition: &mut Supposition) -> Result<bool, GaveUp> {
        let fails = supposition.follow(self.techniques);
        self.budget.spend(price::of_comparisons_in_a_path(
            supposition.take_comparisons(),
        ))?;
        Ok(fails)
    }

    fn suppose(
        &mut self,
        board: &CandidateBoard,
        cell: CellIndex,
        digit: DigitIndex,
    ) -> Result<Supposition, GaveUp> {
        // A supposition takes longer on a larger grid.
        let cells = board.topology().cells().len();
        self.budget
            .spend(cells.div_ceil(Shape::CLASSIC.cell_count()) as u64)?;
        Ok(Supposition::new(board, cell, digit))
    }
}
