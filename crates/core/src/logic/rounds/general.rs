//! Rounds on a [`CandidateBoard`], which suits any size and any rules.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::{Order, SingleCounts};
use crate::bits::{lowest, set_bits};
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::CellDigit;
use crate::logic::masks::has_one;
use crate::logic::techniques::singles::{self, Single};
use crate::logic::techniques::{self, Complements};
use crate::logic::{Technique, TechniqueSet, price};
use crate::{Budget, GaveUp};

/// Singles never spoil one another, so each is placed as soon as it is seen.
pub(super) fn place_singles(board: &mut CandidateBoard, techniques: TechniqueSet) {
    let topology = board.topology().clone();
    loop {
        let empty_before = board.empty_count();
        if techniques.contains(Technique::NakedSingle) {
            for cell in topology.cells() {
                if has_one(board.candidates(cell)) {
                    board.place(cell, lowest(board.candidates(cell)));
                }
            }
        }
        for unit in topology.units().rev() {
            let hidden = singles::hidden_technique(board, unit);
            let is_full_house =
                techniques.contains(Technique::FullHouse) && has_one(board.empty_places(unit));
            if is_full_house || techniques.contains(hidden) {
                for digit in set_bits(board.missing_digits(unit)) {
                    if has_one(board.places(unit, digit)) {
                        board.place(
                            topology.cell_at(unit, lowest(board.places(unit, digit))),
                            digit,
                        );
                    }
                }
            }
        }
        if board.is_solved() || board.empty_count() == empty_before {
            return;
        }
    }
}

pub(super) fn place_easiest_singles(board: &mut CandidateBoard) -> SingleCounts {
    let offers = singles_by_ease(board);
    let easiest = offers.iter().find(|singles| !singles.is_empty());
    for &(cell, digit) in easiest.into_iter().flatten() {
        board.place(cell, digit);
    }
    offers.map(|singles| singles.len())
}

fn singles_by_ease(board: &CandidateBoard) -> [Vec<CellDigit>; 3] {
    let mut offers = [Vec::new(), Vec::new(), Vec::new()];
    let mut is_listed = vec![false; board.topology().cells().len()];
    let mut list = |ease: usize, single: Single| {
        if !std::mem::replace(&mut is_listed[single.cell], true) {
            offers[ease].push((single.cell, single.digit));
        }
        ControlFlow::<Infallible>::Continue(())
    };
    let ControlFlow::Continue(()) = singles::full_houses(board, &mut |single| list(0, single));
    let ControlFlow::Continue(()) = singles::hidden_in_boxes(board, &mut |single| list(0, single));
    let ControlFlow::Continue(()) =
        singles::hidden_in_other_units(board, |_| true, &mut |single| list(0, single));
    let ControlFlow::Continue(()) = singles::hidden_in_lines(board, &mut |single| list(1, single));
    let ControlFlow::Continue(()) = singles::naked(board, &mut |single| list(2, single));
    offers
}

pub(super) fn eliminate(
    board: &mut CandidateBoard,
    order: Order,
    budget: &mut Budget,
) -> Result<Option<Technique>, GaveUp> {
    let (mut found, mut removals) = (None, Vec::new());
    for technique in techniques::skip_rectangles_if_none(order.iter(), order.techniques, board) {
        budget.spend(price::of_search(technique, board.empty_count()))?;
        let complements = Complements::among(order.techniques, technique);
        let remove = &mut |cell, digit| removals.push((cell, digit));
        let comparisons = techniques::removals(technique, board, complements, remove);
        budget.spend(price::of_comparisons(comparisons))?;
        if !removals.is_empty() {
            found = Some(technique);
            break;
        }
    }
    for (cell, digit) in removals {
        board.remove(cell, digit);
    }
    Ok(found)
}
