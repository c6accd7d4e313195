//! The sets of digits that can fill the rest of a cage, and the ways to lay them on its cells.

use super::Scratch;
use crate::bits::{lowest, set_bits};
use crate::grid::{DigitSet, Shape};
use crate::logic::Sum;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitMask};
use crate::logic::masks::count;
use crate::rules::constraint::SetTest;
use crate::rules::derived::SummedCage;

/// Nobody lists more combinations than this. Only grids larger than 12x12 can have them.
const MAX_SETS: usize = 60;

/// The sets of the digits 1 to 9, by size and then sum. A zero ends each list.
static SMALL_SETS: [[[u16; 13]; 46]; 10] = {
    let (mut sets, mut lengths) = ([[[0; 13]; 46]; 10], [[0; 46]; 10]);
    // Counting down with the bits reversed gives lexicographic order.
    let mut reversed = 511_u16;
    while reversed > 0 {
        let set = reversed.reverse_bits() >> 7;
        let (size, mut sum, mut digit) = (set.count_ones() as usize, 0, 0);
        while digit < 9 {
            sum += (set >> digit & 1) as usize * (digit + 1);
            digit += 1;
        }
        sets[size][sum][lengths[size][sum]] = set;
        lengths[size][sum] += 1;
        reversed -= 1;
    }
    sets
};

/// A digit mask for each empty cell of a cage, in order.
pub(super) type ByCell = [DigitMask; Shape::MAX_SIDE];

/// What is left of a cage.
#[derive(Clone, Copy)]
pub(super) struct OpenCage<'a> {
    pub(super) cage: &'a SummedCage,
    board: &'a CandidateBoard,
    /// Those of its cells that are empty.
    open: u32,
    pub(super) len: usize,
    /// What they add up to.
    pub(super) rest: i32,
    /// The digits that it does not hold yet.
    pub(super) unused: DigitMask,
    /// The candidates of all its cells together.
    pub(super) offered: DigitMask,
}

impl<'a> OpenCage<'a> {
    #[inline]
    pub(super) fn new(cage: &'a SummedCage, board: &'a CandidateBoard) -> Self {
        let (mut open, mut len, mut rest, mut used, mut offered) = (0, 0, cage.sum, 0, 0);
        for (place, &cell) in cage.cells.iter().enumerate() {
            open |= u32::from(board.is_empty(cell)) << place;
            len += usize::from(board.is_empty(cell));
            rest -= board.value(cell);
            used |= 1 << board.value(cell) >> 1;
            offered |= board.candidates(cell);
        }
        let unused = board.all_digits() & !used;
        Self {
            cage,
            board,
            open,
            len,
            rest,
            unused,
            offered,
        }
    }

    #[inline]
    pub(super) fn cells(&self) -> impl Iterator<Item = CellIndex> + Clone + use<'a> {
        let cells = &self.cage.cells;
        set_bits(self.open).map(move |place| cells[place])
    }

    #[inline]
    pub(super) fn candidates(&self) -> impl Iterator<Item = DigitMask> + Clone + use<'a> {
        let board = self.board;
        self.cells().map(move |cell| board.candidates(cell))
    }

    /// The sets of these digits that have the right size and sum, or `None` if they are too many.
    #[inline]
    pub(super) fn sets_of<'s>(
        &self,
        digits: DigitMask,
        scratch: &'s mut Scratch,
    ) -> Option<&'s mut Vec<DigitMask>> {
        let Scratch {
            sets, comparisons, ..
        } = scratch;
        sets.clear();
        *comparisons += 10;
        let Ok(sum) = u32::try_from(self.rest) else {
            return Some(sets);
        };
        if digits < 1 << 9 {
            let all = SMALL_SETS
                .get(self.len)
                .and_then(|by_sum| by_sum.get(sum as usize));
            let all = all.into_iter().flatten().map(|&set| u32::from(set));
            sets.extend(
                all.take_while(|&set| set != 0)
                    .filter(|set| set & !digits == 0),
            );
        } else {
            sets.extend(SetTest::Sum(sum).sets(self.len, digits).take(MAX_SETS + 1));
            *comparisons += 10 * self.len * (sets.len() + 1);
        }
        (sets.len() <= MAX_SETS).then_some(sets)
    }

    /// The sets in which each digit is a candidate of some cell, and each cell has a candidate.
    #[inline]
    pub(super) fn sets<'s>(&self, scratch: &'s mut Scratch) -> Option<&'s mut Vec<DigitMask>> {
        let sets = self.sets_of(self.offered, scratch)?;
        sets.retain(|set| self.candidates().all(|digits| digits & set != 0));
        Some(sets)
    }

    /// The sets that can be laid on the cells, a digit to each.
    pub(super) fn fitting_sets<'s>(
        &self,
        scratch: &'s mut Scratch,
    ) -> Option<&'s mut Vec<DigitMask>> {
        scratch.comparisons += 5 * self.len * self.len;
        let sets = self.sets(scratch)?;
        sets.retain(|&set| layout(&self.within(set)[..self.len]).is_some());
        Some(sets)
    }

    /// For each empty cell, the digits that it has in some layout of one of these sets.
    pub(super) fn supported(&self, sets: &[DigitMask]) -> ByCell {
        let mut supported = [0; Shape::MAX_SIDE];
        for &set in sets {
            let mut choices = self.within(set);
            for index in 0..self.len {
                let own = choices[index];
                for digit in set_bits(own & !supported[index]) {
                    choices[index] = 1 << digit;
                    if let Some(cell_of) = layout(&choices[..self.len]) {
                        set_bits(set)
                            .for_each(|digit| supported[usize::from(cell_of[digit])] |= 1 << digit);
                    }
                }
                choices[index] = own;
            }
        }
        supported
    }

    fn within(&self, set: DigitMask) -> ByCell {
        let mut choices = [0; Shape::MAX_SIDE];
        choices
            .iter_mut()
            .zip(self.candidates())
            .for_each(|(choice, digits)| *choice = digits & set);
        choices
    }

    /// The least and the most that the empty cells add up to, if each could take any candidate.
    pub(super) fn bounds(&self) -> (i32, i32) {
        let ends = self.candidates().map(least_and_most);
        ends.fold((0, 0), |(least, most), (low, high)| {
            (least + low, most + high)
        })
    }

    pub(super) fn sum(&self, combinations: &[DigitMask], ruled_out: &[DigitMask]) -> Sum {
        let sets = |sets: &[DigitMask]| sets.iter().copied().map(DigitSet::from_bits).collect();
        Sum {
            added: self.board.cells(self.cage.cells.iter().copied()),
            subtracted: Vec::new(),
            total: self.cage.sum,
            combinations: sets(combinations),
            ruled_out: sets(ruled_out),
        }
    }
}

/// The smallest and the largest value of some digits.
#[inline]
pub(super) fn least_and_most(digits: DigitMask) -> (i32, i32) {
    (
        lowest(digits) as i32 + 1,
        (u32::BITS - digits.leading_zeros()) as i32,
    )
}

/// The digits that are in every one of some sets, of which there must be at least one.
pub(super) fn in_every(sets: impl IntoIterator<Item = DigitMask>) -> DigitMask {
    sets.into_iter()
        .reduce(|common, set| common & set)
        .unwrap_or(0)
}

/// The digits that make a total with one of these.
#[inline]
pub(super) fn complements(digits: DigitMask, total: i32) -> DigitMask {
    // Reversed in 64 bits, the value `v` is bit `64 - v`, and it must become bit `total - v - 1`.
    let shift = u32::try_from(65 - total).unwrap_or(u32::MAX);
    u64::from(digits)
        .reverse_bits()
        .checked_shr(shift)
        .unwrap_or(0) as u32
}

/// Gives each cell a different one of its choices, by augmenting paths. The result is by digit.
fn layout(choices: &[DigitMask]) -> Option<[u8; Shape::MAX_SIDE]> {
    fn assign(
        cell: usize,
        choices: &[DigitMask],
        tried: &mut u32,
        taken: &mut u32,
        cell_of: &mut [u8],
    ) -> bool {
        let free = choices[cell] & !*taken;
        let digit = if free != 0 {
            *taken |= 1 << lowest(free);
            Some(lowest(free))
        } else {
            let untried = choices[cell] & !*tried;
            *tried |= untried;
            set_bits(untried)
                .find(|&digit| assign(cell_of[digit].into(), choices, tried, taken, cell_of))
        };
        digit.map(|digit| cell_of[digit] = cell as u8).is_some()
    }
    let (mut cell_of, mut taken) = ([0; Shape::MAX_SIDE], 0);
    let is_laid =
        (0..choices.len()).all(|cell| assign(cell, choices, &mut 0, &mut taken, &mut cell_of));
    debug_assert!(!is_laid || count(taken) == choices.len());
    is_laid.then_some(cell_of)
}
