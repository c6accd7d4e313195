//! The candidates of a 9x9 position as bit sets, for the techniques that only this scale has.

use std::array::from_fn;

use super::tables::CELLS;
use crate::bits::set_bits;
use crate::logic::board::CandidateBoard;
use crate::logic::pattern::Pattern;

/// A digit in a cell. Candidates sort by cell, then digit; both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct SeCandidate {
    cell: u8,
    digit: u8,
}

impl SeCandidate {
    #[inline]
    pub(super) fn new(cell: usize, digit: usize) -> Self {
        Self {
            cell: cell as u8,
            digit: digit as u8,
        }
    }

    /// What one of the explainer's patterns removes, in order.
    pub(super) fn removed_by(pattern: &dyn Pattern, board: &CandidateBoard) -> Vec<Self> {
        let mut removed = Vec::new();
        pattern.removals(board, &mut |cell, digit| {
            removed.push(Self::new(cell, digit))
        });
        removed.sort_unstable();
        removed
    }

    #[inline]
    pub(super) fn cell(self) -> usize {
        self.cell.into()
    }

    #[inline]
    pub(super) fn digit(self) -> usize {
        self.digit.into()
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.cell() * 9 + self.digit()
    }
}

/// What a step does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum SeEffect {
    Place(SeCandidate),
    Remove(SeCandidate),
    RemoveAll(Vec<SeCandidate>),
}

impl SeEffect {
    /// `None` if there is nothing to remove.
    pub(super) fn removing(candidates: impl Iterator<Item = SeCandidate>) -> Option<Self> {
        let mut candidates: Vec<_> = candidates.collect();
        candidates.sort_unstable();
        (!candidates.is_empty()).then_some(Self::RemoveAll(candidates))
    }

    pub(super) fn apply(&self, board: &mut CandidateBoard) {
        match self {
            Self::Place(placed) => board.place(placed.cell(), placed.digit()),
            Self::Remove(removed) => board.remove(removed.cell(), removed.digit()),
            Self::RemoveAll(all) => all
                .iter()
                .for_each(|removed| board.remove(removed.cell(), removed.digit())),
        }
    }
}

/// A step and its rating.
#[derive(Clone, Debug)]
pub(super) struct SeStep {
    pub(super) tenths: u8,
    pub(super) effect: SeEffect,
}

/// The same candidates by cell and by digit. A filled cell has none.
#[derive(Clone)]
pub(super) struct Bitboard {
    digits: [u16; CELLS],
    places: [u128; 9],
}

impl Bitboard {
    pub(super) fn of(board: &CandidateBoard) -> Self {
        let in_rows = |digit| {
            let band = |first: usize| {
                (0..3).fold(0, |cells, row| {
                    cells | board.places(first + row, digit) << (9 * row)
                })
            };
            u128::from(band(0)) | u128::from(band(3)) << 27 | u128::from(band(6)) << 54
        };
        Self {
            digits: from_fn(|cell| board.candidates(cell) as u16),
            places: from_fn(in_rows),
        }
    }

    /// This board without the candidates of any other digit.
    pub(super) fn only(&self, digit: usize) -> Self {
        let mut places = [0; 9];
        places[digit] = self.places[digit];
        Self {
            digits: self.digits.map(|set| set & 1 << digit),
            places,
        }
    }

    #[inline]
    pub(super) fn digits(&self, cell: usize) -> u16 {
        self.digits[cell]
    }

    #[inline]
    pub(super) fn places(&self, digit: usize) -> u128 {
        self.places[digit]
    }

    #[inline]
    pub(super) fn remove(&mut self, candidate: SeCandidate) {
        self.digits[candidate.cell()] &= !(1 << candidate.digit());
        self.places[candidate.digit()] &= !(1 << candidate.cell());
    }

    /// The cells with more than `N` candidates.
    pub(super) fn cells_with_over<const N: usize>(&self) -> u128 {
        let mut over = [0; 4];
        for places in self.places {
            for count in (1..=N).rev() {
                over[count] |= over[count - 1] & places;
            }
            over[0] |= places;
        }
        over[N]
    }

    pub(super) fn empty_cells(&self) -> u128 {
        self.cells_with_over::<0>()
    }

    pub(super) fn two_candidate_cells(&self) -> u128 {
        self.cells_with_over::<1>() & !self.cells_with_over::<2>()
    }

    /// The digits that any of these cells allows.
    pub(super) fn digits_of_any(&self, cells: u128) -> u16 {
        set_bits(cells).fold(0, |digits, cell| digits | self.digits[cell])
    }

    /// The cells that allow any of these digits.
    pub(super) fn places_of_any(&self, digits: u16) -> u128 {
        set_bits(digits).fold(0, |cells, digit| cells | self.places[digit])
    }

    /// The candidates that these cells have among these digits, in order.
    pub(super) fn candidates(&self, cells: u128, digits: u16) -> impl Iterator<Item = SeCandidate> {
        set_bits(cells).flat_map(move |cell| {
            set_bits(self.digits[cell] & digits).map(move |digit| SeCandidate::new(cell, digit))
        })
    }

    /// Removing these digits from these cells, if that changes anything.
    pub(super) fn clearing(&self, cells: u128, digits: u16) -> Option<SeEffect> {
        SeEffect::removing(self.candidates(cells, digits))
    }
}
