//! ALS-XZ and ALS-XY-Wing.
//!
//! The solution leaves out one digit of each almost locked set, its *spare* digit. Two sets cannot
//! both hold a digit that joins them, so it is the spare digit of one. Only those joints are listed.

use std::array::from_fn;

use super::bands::ByDigit;
use super::board::ClassicBoard;
use crate::bits::{has_several, lowest, set_bits};
use crate::logic::indexes::DigitMask;
use crate::logic::tables::{CELLS, PEERS, UNIT_CELLS, UNITS_OF, seeing_all};

/// Some of the almost locked sets, by number.
#[derive(Clone, Copy, PartialEq)]
struct Sets([u64; 8]);

impl Sets {
    const NONE: Self = Self([0; 8]);
    const CAPACITY: usize = 8 * size_of::<Self>();

    fn insert(&mut self, set: usize) {
        self.0[set / 64] |= 1 << (set % 64);
    }

    fn contains(&self, set: usize) -> bool {
        self.0[set / 64] >> (set % 64) & 1 != 0
    }

    #[inline(always)]
    fn with(self, other: &Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline(always)]
    fn without(self, other: &Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }

    #[inline(always)]
    fn meets(&self, other: &Self) -> bool {
        (0..8).fold(0, |common, word| common | self.0[word] & other.0[word]) != 0
    }

    #[inline(always)]
    fn iter(self) -> impl Iterator<Item = usize> {
        (0..8).flat_map(move |word| set_bits(self.0[word]).map(move |bit| 64 * word + bit))
    }
}

struct AlmostLockedSet {
    cells: u128,
    spare: usize,
    /// The sets that its spare digit joins it to.
    joined: Sets,
}

pub(super) struct AlmostLockedSets {
    sets: Vec<AlmostLockedSet>,
    /// By digit: the sets that have it as their spare one.
    sparing: [Sets; 9],
    /// Each false candidate's cell and digit, and the sets that lose the digit if it is assumed.
    targets: Vec<(usize, usize, Sets)>,
}

impl AlmostLockedSets {
    /// `None` if there are too many sets.
    pub(super) fn of(board: &ClassicBoard, candidates: &[DigitMask; CELLS]) -> Option<Self> {
        let mut sets = Vec::with_capacity(Sets::CAPACITY);
        (0..27).for_each(|unit| list_sets(board, candidates, unit, &mut sets));
        if sets.len() > Sets::CAPACITY {
            return None;
        }
        let (mut containing, mut sparing) = ([Sets::NONE; CELLS], [Sets::NONE; 9]);
        for (number, set) in sets.iter().enumerate() {
            set_bits(set.cells).for_each(|cell| containing[cell].insert(number));
            sparing[set.spare].insert(number);
        }
        let meeting =
            |cells| set_bits(cells).fold(Sets::NONE, |all, cell| all.with(&containing[cell]));

        let mut targets = Vec::with_capacity(CELLS * 2);
        for (digit, places) in board.places().cells().into_iter().enumerate() {
            let holding = meeting(places);
            let confined_to = |cells: u128| holding.without(&meeting(places & !cells));
            let (rivals, first) = (board.false_candidates.of(digit).cells(), targets.len());
            targets.extend(set_bits(rivals).map(|cell| (cell, digit, confined_to(PEERS[cell]))));
            for number in sparing[digit].iter() {
                let spare_places = sets[number].cells & places;
                sets[number].joined = if has_several(spare_places) {
                    confined_to(seeing_all(spare_places))
                } else {
                    targets[first + (rivals & (spare_places - 1)).count_ones() as usize].2
                };
            }
        }
        Some(Self {
            sets,
            sparing,
            targets,
        })
    }

    /// A target goes if it locks two joined sets, or locks a set that two digits join to another.
    pub(super) fn pairs(&self, removals: &mut ByDigit) {
        // By digit: the sets that two other digits join to one set.
        let mut doubly_joined = [Sets::NONE; 9];
        for (number, set) in self.sets.iter().enumerate() {
            for other in set.joined.without(&self.sparing[set.spare]).iter() {
                let other = &self.sets[other];
                if other.joined.contains(number) {
                    let digits = (0..9).filter(|&digit| digit != set.spare && digit != other.spare);
                    digits.for_each(|digit| doubly_joined[digit].insert(number));
                }
            }
        }
        for (cell, digit, locked) in &self.targets {
            let mut forced = locked.without(&self.sparing[*digit]).iter();
            if locked.meets(&doubly_joined[*digit])
                || forced.any(|set| self.sets[set].joined.meets(locked))
            {
                removals.insert(*cell, *digit);
            }
        }
    }

    /// A target goes if it locks two sets that different digits join to a pivot.
    pub(super) fn wings(&self, removals: &mut ByDigit) {
        for (cell, digit, locked) in &self.targets {
            // By digit: the pivots that lose it to a locked set.
            let mut losing = [Sets::NONE; 9];
            for set in locked.without(&self.sparing[*digit]).iter() {
                let set = &self.sets[set];
                losing[set.spare] = losing[set.spare].with(&set.joined);
            }
            let (mut losing_any, mut forced, mut loses_two) = (Sets::NONE, Sets::NONE, false);
            for (pivots, sparing) in losing.iter().zip(&self.sparing) {
                loses_two |= pivots.meets(&losing_any);
                losing_any = losing_any.with(pivots);
                forced = forced.with(&pivots.without(sparing));
            }
            let mut forced = forced.without(&self.sparing[*digit]).iter();
            if loses_two || forced.any(|pivot| self.sets[pivot].joined.meets(locked)) {
                removals.insert(*cell, *digit);
            }
        }
    }
}

/// Adds the almost locked sets of a unit, less those that an earlier unit holds too.
fn list_sets(
    board: &ClassicBoard,
    candidates: &[DigitMask; CELLS],
    unit: usize,
    sets: &mut Vec<AlmostLockedSet>,
) {
    // By choice of the unit's empty cells: their true digits in the high half, and all their digits.
    let mut unions = [0_u32; 1 << 9];
    let (mut members, mut count) = ([0; 9], 0);
    for cell in set_bits(board.empty.cells() & UNIT_CELLS[unit]) {
        let own = candidates[cell] | 1 << (16 + board.answers[cell]);
        let (without, with) = unions.split_at_mut(1 << count);
        with.iter_mut()
            .zip(without)
            .for_each(|(with, without)| *with = *without | own);
        members[count] = cell;
        count += 1;
    }
    for (choice, union) in (0_u32..).zip(&unions[..1 << count]) {
        let spare = (union & !(union >> 16)) as u16;
        if spare.is_power_of_two() {
            let cells = set_bits(choice).fold(0_u128, |cells, member| cells | 1 << members[member]);
            let is_listed = |other: usize| other < unit && cells & !UNIT_CELLS[other] == 0;
            if !UNITS_OF[lowest(cells)].into_iter().any(is_listed) {
                sets.push(AlmostLockedSet {
                    cells,
                    spare: lowest(spare),
                    joined: Sets::NONE,
                });
            }
        }
    }
}
