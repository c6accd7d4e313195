//! A cell is a single when the last false candidate has left it, or left one of its digit's units.

use super::bands::{Bands, ByDigit};
use super::board::ClassicBoard;
use crate::logic::rounds::SingleCounts;
use crate::logic::{Technique, TechniqueSet};

impl ClassicBoard {
    /// Places the singles among these techniques until none is left.
    pub(crate) fn place_singles(&mut self, techniques: TechniqueSet) {
        loop {
            let singles = if techniques.contains(Technique::NakedSingle) {
                self.hidden_singles() | self.naked_singles()
            } else if techniques.contains(Technique::HiddenSingleLine) {
                self.hidden_singles()
            } else if techniques.contains(Technique::HiddenSingleBox) {
                self.singles_in_boxes() | self.full_houses()
            } else {
                self.full_houses()
            };
            if singles.is_empty() {
                return;
            }
            self.fill(singles);
        }
    }

    /// Counts the singles of each kind, and places those of the easiest kind that has any.
    pub(crate) fn place_easiest_singles(&mut self) -> SingleCounts {
        let (easiest, hidden) = (
            self.singles_in_boxes() | self.full_houses(),
            self.hidden_singles(),
        );
        let offers = [easiest, hidden - easiest, self.naked_singles() - hidden];
        if let Some(&singles) = offers.iter().find(|singles| !singles.is_empty()) {
            self.fill(singles);
        }
        offers.map(Bands::len)
    }

    fn full_houses(&self) -> Bands {
        self.empty.alone_in_rows() | self.empty.alone_in_columns() | self.empty.alone_in_boxes()
    }

    fn singles_in_boxes(&self) -> Bands {
        self.true_candidates_outside(Bands::boxes)
    }

    fn hidden_singles(&self) -> Bands {
        self.true_candidates_outside(
            #[inline(always)]
            |rivals| rivals.rows() & rivals.columns() & rivals.boxes(),
        )
    }

    fn naked_singles(&self) -> Bands {
        self.empty - self.false_candidates.union()
    }

    /// The empty cells that lie outside a function of their digit's false candidates.
    #[inline(always)]
    fn true_candidates_outside(&self, contested: impl Fn(Bands) -> Bands) -> Bands {
        let free = ByDigit::from_fn(
            #[inline(always)]
            |digit| self.solution.of(digit) - contested(self.false_candidates.of(digit)),
        );
        free.union() & self.empty
    }
}
