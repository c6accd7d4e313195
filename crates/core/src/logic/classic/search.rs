//! Sends each technique to its search.

use std::cell::OnceCell;
use std::convert::Infallible;
use std::ops::ControlFlow;

use super::als::AlmostLockedSets;
use super::bands::ByDigit;
use super::board::ClassicBoard;
use super::subsets::Subsets;
use super::wings::Wings;
use super::{chains, locked, sue_de_coq, templates};
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::DigitMask;
use crate::logic::pattern::Pattern;
use crate::logic::tables::CELLS;
use crate::logic::techniques::{self, Complements, LinkKinds, ON_ONE_DIGIT, rectangles};
use crate::logic::{Family, Technique, TechniqueSet, price};
use crate::{Budget, GaveUp};

impl ClassicBoard {
    /// Applies every instance of the first of these techniques that has one, and returns it.
    pub(crate) fn eliminate(
        &mut self,
        order: impl IntoIterator<Item = Technique>,
        budget: &mut Budget,
    ) -> Result<Option<Technique>, GaveUp> {
        let (search, empty_count) = (Search::new(self), self.empty_count());
        let mut removals = ByDigit::NONE;
        for technique in order {
            budget.spend(price::of_search(technique, empty_count))?;
            let comparisons = search.removals(technique, &mut removals);
            budget.spend(price::of_comparisons(comparisons))?;
            if !removals.is_empty() {
                self.remove(&removals);
                return Ok(Some(technique));
            }
        }
        Ok(None)
    }
}

/// A position, and what has been worked out about it that several techniques use.
struct Search<'a> {
    board: &'a ClassicBoard,
    candidates: OnceCell<[DigitMask; CELLS]>,
    almost_locked: OnceCell<Option<Box<AlmostLockedSets>>>,
    subsets: OnceCell<Subsets>,
    wings: OnceCell<Wings>,
    digits_with_spare_places: OnceCell<DigitMask>,
    rectangles: OnceCell<(Technique, ByDigit)>,
    general: OnceCell<CandidateBoard>,
}

impl<'a> Search<'a> {
    fn new(board: &'a ClassicBoard) -> Self {
        Self {
            board,
            candidates: OnceCell::new(),
            almost_locked: OnceCell::new(),
            subsets: OnceCell::new(),
            wings: OnceCell::new(),
            digits_with_spare_places: OnceCell::new(),
            rectangles: OnceCell::new(),
            general: OnceCell::new(),
        }
    }

    /// As [`techniques::removals`]. `removals` starts empty.
    fn removals(&self, technique: Technique, removals: &mut ByDigit) -> usize {
        use Technique::*;
        let board = self.board;
        let subsets = || {
            self.subsets
                .get_or_init(|| Subsets::of(board, self.candidates()))
        };
        let wings = || {
            self.wings
                .get_or_init(|| Wings::of(board, self.candidates()))
        };
        match technique {
            Pointing => *removals = locked::pointing(&board.places()),
            Claiming => *removals = locked::claiming(&board.places()),
            NakedPair => subsets().naked(board, 2, removals),
            NakedTriple => subsets().naked(board, 3, removals),
            NakedQuad => subsets().naked(board, 4, removals),
            HiddenPair => subsets().hidden(board, 2, removals),
            HiddenTriple => subsets().hidden(board, 3, removals),
            HiddenQuad => subsets().hidden(board, 4, removals),
            XyWing => *removals = wings().xy,
            XyzWing => *removals = wings().xyz,
            WWing => *removals = wings().w,
            XChain if self.digits_with_spare_places() == 0 => {}
            XChain => chains::removals(board, LinkKinds::OneDigit, removals),
            XyChain => chains::removals(board, LinkKinds::ThroughCells, removals),
            AlternatingLoop => chains::loop_removals(board, removals),
            AlternatingChain => chains::removals(board, LinkKinds::Mixed, removals),
            GroupedChain => chains::removals(board, LinkKinds::Grouped, removals),
            BugPlusOne if !self.has_one_cell_with_over_two() => {}
            SueDeCoq if !sue_de_coq::is_possible(board, self.candidates()) => {}
            AlsXz if let Some(sets) = self.almost_locked() => sets.pairs(removals),
            AlsXyWing if let Some(sets) = self.almost_locked() => sets.wings(removals),
            _ if technique.family() == Family::Rectangle => {
                let (easiest, removed) = self.rectangles.get_or_init(|| self.easiest_rectangles());
                if *easiest == technique {
                    *removals = *removed;
                }
            }
            _ if ON_ONE_DIGIT.contains(technique) => self.on_one_digit(technique, removals),
            _ => {
                let remove = &mut |cell, digit| removals.insert(cell, digit);
                return techniques::removals(technique, self.general(), Complements::Skip, remove);
            }
        }
        0
    }

    fn general(&self) -> &CandidateBoard {
        self.general.get_or_init(|| self.board.to_general())
    }

    fn digits_with_spare_places(&self) -> DigitMask {
        *self
            .digits_with_spare_places
            .get_or_init(|| templates::digits_with_spare_places(self.board))
    }

    fn has_one_cell_with_over_two(&self) -> bool {
        let [with_two, _] = self.board.cells_by_candidate_count();
        (self.board.empty.cells() & !with_two).is_power_of_two()
    }

    fn candidates(&self) -> &[DigitMask; CELLS] {
        self.candidates.get_or_init(|| self.board.candidates())
    }

    fn almost_locked(&self) -> Option<&AlmostLockedSets> {
        let list = || AlmostLockedSets::of(self.board, self.candidates()).map(Box::new);
        self.almost_locked.get_or_init(list).as_deref()
    }

    /// The easiest kind of rectangle that applies, or else trial, and what it removes.
    fn easiest_rectangles(&self) -> (Technique, ByDigit) {
        let (board, mut easiest, mut removals) = (self.general(), Technique::Trial, ByDigit::NONE);
        let ControlFlow::Continue(()) =
            rectangles::find(board, TechniqueSet::ALL, &mut |rectangle| {
                if rectangle.technique < easiest {
                    (easiest, removals) = (rectangle.technique, ByDigit::NONE);
                }
                if rectangle.technique == easiest {
                    rectangle.removals(board, &mut |cell, digit| removals.insert(cell, digit));
                }
                ControlFlow::<Infallible>::Continue(())
            });
        (easiest, removals)
    }

    fn on_one_digit(&self, technique: Technique, removals: &mut ByDigit) {
        let digits = self.digits_with_spare_places();
        if digits == 0 {
            return;
        }
        let board = self.general();
        let ControlFlow::Continue(()) = techniques::find_on_digits(
            technique,
            board,
            digits,
            Complements::Skip,
            &mut |pattern| {
                pattern.removals(board, &mut |cell, digit| removals.insert(cell, digit));
                ControlFlow::<Infallible>::Continue(())
            },
        );
    }
}
