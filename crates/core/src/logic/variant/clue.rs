//! What one line, dot or mark allows. Its constraints do the arithmetic, so every kind is alike here.

use std::ops::ControlFlow;

use super::Scratch;
use super::effect::Effect;
use super::fillings;
use crate::bits::{lowest, set_bits};
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitMask};
use crate::logic::masks::has_one;
use crate::logic::{Technique, TechniqueSet};
use crate::rules::constraint::{Constraint, SetTest, Unsatisfiable};
use crate::rules::derived::OtherClue;
use crate::rules::{Rule, Topology};

/// Visits what some of the techniques on one clue find in it, easiest first.
pub(super) fn effects<B>(
    techniques: TechniqueSet,
    clue: &OtherClue,
    board: &CandidateBoard,
    scratch: &mut Scratch,
    visit: &mut impl FnMut(Technique, Effect) -> ControlFlow<B>,
) -> ControlFlow<B> {
    use Technique::*;
    let empty = clue
        .cells
        .iter()
        .copied()
        .filter(|&cell| board.is_empty(cell));
    let empty_count = empty.clone().count();
    let without_marks = match board.rules().added()[clue.rule] {
        _ if empty_count == 0 => return ControlFlow::Continue(()),
        // All that a cage without a sum says of single digits, its cells know as peers.
        Rule::Cage(_) => None,
        Rule::Parity(_) => Some(EvenOdd),
        _ if empty_count == 1 => Some(ClueLastCell),
        _ => Some(ClueRange),
    };
    let keep =
        |digits: &[DigitMask]| Effect::keep(board, empty.clone().map(|cell| (cell, digits[cell])));
    if let Some(technique) = without_marks.filter(|&technique| techniques.contains(technique))
        && let Ok(digits) = narrowed(clue, board, scratch, |_| board.all_digits())
    {
        let effect = match empty.clone().next() {
            Some(last) if empty_count == 1 && has_one(digits[last]) => {
                Effect::value(board, last, lowest(digits[last]) as i32 + 1)
            }
            _ => keep(digits),
        };
        effect
            .into_iter()
            .try_for_each(|effect| visit(technique, effect))?;
    }
    if without_marks == Some(ClueRange)
        && techniques.contains(ClueCandidates)
        && let Ok(digits) = narrowed(clue, board, scratch, |cell| board.candidates(cell))
    {
        keep(digits)
            .into_iter()
            .try_for_each(|effect| visit(ClueCandidates, effect))?;
    }
    if techniques.contains(ClueFillings)
        && empty_count > 1
        && let Some(found) = fillings::of(clue, board, scratch)
    {
        let kept = Effect::keep(board, empty.clone().zip(found.supported));
        kept.into_iter()
            .try_for_each(|effect| visit(ClueFillings, effect))?;
        Effect::each_required(board, found.required, empty, |effect| {
            visit(ClueFillings, effect)
        })?;
    }
    ControlFlow::Continue(())
}

pub(super) fn is_broken(clue: &OtherClue, board: &CandidateBoard, scratch: &mut Scratch) -> bool {
    narrowed(clue, board, scratch, |cell| board.candidates(cell)).is_err()
}

pub(super) fn is_broken_by_digits(
    clue: &OtherClue,
    board: &CandidateBoard,
    scratch: &mut Scratch,
) -> bool {
    narrowed(clue, board, scratch, |_| board.all_digits()).is_err()
}

/// By cell, the digits that a clue leaves if its empty cells start with these.
fn narrowed<'a>(
    clue: &OtherClue,
    board: &CandidateBoard,
    scratch: &'a mut Scratch,
    start: impl Fn(CellIndex) -> DigitMask,
) -> Result<&'a [DigitMask], Unsatisfiable> {
    scratch.digits.resize(board.topology().cells().len(), 0);
    for &cell in &clue.cells {
        scratch.digits[cell] = board
            .digit(cell)
            .map_or_else(|| start(cell), |digit| 1 << digit);
    }
    narrow(clue, board.topology(), scratch)?;
    Ok(&scratch.digits)
}

/// Narrows the scratch digits by a clue's constraints until nothing more goes.
pub(super) fn narrow(
    clue: &OtherClue,
    topology: &Topology,
    scratch: &mut Scratch,
) -> Result<(), Unsatisfiable> {
    let Scratch {
        digits,
        comparisons,
        ..
    } = scratch;
    // Digits only go, so the total of the masks changes exactly if one of them does.
    let total = |digits: &[DigitMask]| {
        clue.cells
            .iter()
            .map(|&cell| u64::from(digits[cell]))
            .sum::<u64>()
    };
    if clue.cells.iter().any(|&cell| digits[cell] == 0) {
        return Err(Unsatisfiable);
    }
    loop {
        let before = total(digits);
        *comparisons += 20 * clue.cells.len();
        for constraint in &clue.constraints {
            narrow_among_peers(constraint, topology, digits)?;
        }
        if total(digits) == before {
            return Ok(());
        }
    }
}

/// Two cells that see each other also differ: so an X has no 5.
fn narrow_among_peers(
    constraint: &Constraint,
    topology: &Topology,
    digits: &mut [DigitMask],
) -> Result<(), Unsatisfiable> {
    let ([first, second], relation) = match *constraint {
        Constraint::Pair { cells, relation } => (cells, relation),
        // Its cells are peers, and it asks no more.
        Constraint::Set {
            test: SetTest::Any, ..
        } => return Ok(()),
        _ => return constraint.narrow(digits),
    };
    let same = DigitMask::from(topology.sees(first, second));
    for (from, to, relation) in [
        (first, second, relation),
        (second, first, relation.reversed()),
    ] {
        let partners =
            set_bits(digits[from]).map(|digit| relation.partners(1 << digit) & !(same << digit));
        digits[to] &= partners.fold(0, |all, partners| all | partners);
    }
    if digits[first] == 0 {
        Err(Unsatisfiable)
    } else {
        Ok(())
    }
}
