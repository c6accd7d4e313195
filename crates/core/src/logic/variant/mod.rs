//! The finders that need a variant's rules: cages, sums, lines, dots and irregular units.
//!
//! Most differ only in how they learn what some cells can hold, and share an [`Effect`].

mod cage;
mod cage_pairs;
mod clue;
mod combinations;
mod common_peer;
mod effect;
mod fillings;
mod leftovers;
mod mixed_fish;
mod one_clue;
mod rule_of_45;
mod virtual_cage;

use std::ops::ControlFlow;

pub(super) use self::one_clue::{ClueDeduction, ClueId, ClueWatch, IN_TRIALS, ON_ONE_CLUE};
use super::board::CandidateBoard;
use super::indexes::DigitMask;
use super::pattern::Pattern;
use super::{Family, Technique};

/// Lists that searches reuse, and a count of their work.
#[derive(Default)]
pub(super) struct Scratch {
    /// The combinations of one cage.
    sets: Vec<DigitMask>,
    /// By cell, as constraints want them. Only those of one clue mean anything.
    digits: Vec<DigitMask>,
    comparisons: usize,
}

impl Scratch {
    /// The work done since the last call, as [`price`](super::price) counts it.
    pub(super) fn take_comparisons(&mut self) -> usize {
        std::mem::take(&mut self.comparisons)
    }
}

/// Shows each instance of one of these techniques to a visitor, and adds its work to `comparisons`.
pub(super) fn find<B>(
    technique: Technique,
    board: &CandidateBoard,
    comparisons: &mut usize,
    visit: &mut dyn FnMut(&dyn Pattern) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let scratch = &mut Scratch::default();
    let flow = match technique.family() {
        _ if ON_ONE_CLUE.contains(technique) => ClueId::all(board).try_for_each(|clue| {
            clue.deductions(technique.into(), board, scratch, &mut |found| visit(&found))
        }),
        Family::Cage if technique == Technique::CageConfined => {
            cage::confined(board, scratch, visit)
        }
        Family::Cage => cage_pairs::conflicts(board, scratch, visit),
        Family::CagePair => cage_pairs::shared_digits(technique, board, scratch, visit),
        Family::RuleOf45 => rule_of_45::find(technique, board, &mut scratch.comparisons, visit),
        Family::Leftovers => leftovers::find(technique, board, visit),
        Family::CommonPeer => common_peer::find(board, visit),
        Family::Fish => mixed_fish::find(technique, board, &mut scratch.comparisons, visit),
        _ => unreachable!("{technique} has a finder of its own"),
    };
    *comparisons += scratch.comparisons;
    flow
}
