//! Locked candidates, subsets and fish, in the order in which the original finds them.
//!
//! They are one rule. If the members of some *base* groups all lie in as many *cover* groups, the
//! other members of the covers are false.

use std::array::from_fn;
use std::ops::ControlFlow;

use super::bitboard::Bitboard;
use super::candidate::{CandidateSet, SeCandidate};
use super::group::{
    BOX, BOXES, COLUMN, COLUMNS, CandidateGroup, ROW, ROWS, SCANNED_UNITS, UNIT_GROUPS, UNITS,
    count,
};
use crate::bits::{lowest, set_bits};
use crate::logic::tables::EVERY_CELL;

#[derive(Clone, Copy)]
pub(super) enum PatternKind {
    Pointing,
    Claiming,
    Naked(usize),
    Hidden(usize),
    /// A hidden set, even in a unit so full that the other cells are a smaller naked set.
    AnyHidden(usize),
    Fish(usize),
}

/// The patterns that chains may use, in the order in which they are tried. The first two count as one.
pub(super) const INSIDE_CHAINS: [PatternKind; 5] = [
    PatternKind::Pointing,
    PatternKind::Claiming,
    PatternKind::Hidden(2),
    PatternKind::Naked(2),
    PatternKind::Fish(2),
];

/// Where to look. A pattern can appear only in a unit or a digit that has lost a candidate.
#[derive(Clone, Copy)]
pub(super) struct Changes {
    cells: u128,
    units: u32,
    digits: u16,
}

impl Changes {
    pub(super) const NONE: Self = Self {
        cells: 0,
        units: 0,
        digits: 0,
    };
    pub(super) const ALL: Self = Self {
        cells: EVERY_CELL,
        units: (1 << UNITS) - 1,
        digits: 0o777,
    };

    /// Where some candidates are gone.
    pub(super) fn of(gone: CandidateSet) -> Self {
        let cells = gone.cells();
        let has_changed = |unit: usize| u32::from(SCANNED_UNITS[unit] & cells != 0) << unit;
        Self {
            cells,
            units: (0..UNITS).fold(0, |units, unit| units | has_changed(unit)),
            digits: gone.digits(),
        }
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self {
            cells: self.cells | other.cells,
            units: self.units | other.units,
            digits: self.digits | other.digits,
        }
    }

    pub(super) fn cells(self) -> u128 {
        self.cells
    }
}

/// An instance that removes something.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    size: usize,
    bases: [CandidateGroup; 4],
    covers: [CandidateGroup; 4],
}

impl Pattern {
    pub(super) fn bases(&self) -> &[CandidateGroup] {
        &self.bases[..self.size]
    }

    pub(super) fn covers(&self) -> &[CandidateGroup] {
        &self.covers[..self.size]
    }

    pub(super) fn removals(&self, board: &Bitboard) -> impl Iterator<Item = SeCandidate> {
        members_outside(board, self.covers(), self.bases())
    }

    /// The candidates of an earlier board that had to go for the pattern to appear.
    pub(super) fn obstacles(&self, earlier: &Bitboard) -> impl Iterator<Item = SeCandidate> {
        members_outside(earlier, self.bases(), self.covers())
    }
}

fn members_outside(
    board: &Bitboard,
    groups: &[CandidateGroup],
    others: &[CandidateGroup],
) -> impl Iterator<Item = SeCandidate> {
    let members = groups.iter().flat_map(|&group| board.members(group));
    members.filter(|member| !member.groups().iter().any(|group| others.contains(group)))
}

type Visit<'a> = &'a mut dyn FnMut(&Pattern) -> ControlFlow<()>;

impl PatternKind {
    /// Shows a visitor each instance, until it breaks.
    pub(super) fn find(self, board: &Bitboard, changes: Changes, visit: Visit) -> ControlFlow<()> {
        let digits = changes.digits;
        let mut in_units = |size, fewest_open, is_naked: bool| {
            set_bits(changes.units).try_for_each(|unit| {
                let [digits, cells] = &UNIT_GROUPS[unit];
                let (bases, covers) = if is_naked {
                    (cells, digits)
                } else {
                    (digits, cells)
                };
                Matrix { bases, covers }
                    .find(board, size, fewest_open, &mut |_, found| visit(found))
            })
        };
        match self {
            Self::Naked(size) => in_units(size, 2 * size, true),
            Self::Hidden(size) => in_units(size, 2 * size + 1, false),
            Self::AnyHidden(size) => in_units(size, size + 1, false),
            Self::Pointing => {
                locked(board, digits, BOXES, COLUMN, visit)?;
                locked(board, digits, BOXES, ROW, visit)
            }
            Self::Claiming => {
                locked(board, digits, COLUMNS, BOX, visit)?;
                locked(board, digits, ROWS, BOX, visit)
            }
            Self::Fish(size) => {
                fish(board, digits, size, [COLUMNS, ROWS], visit)?;
                fish(board, digits, size, [ROWS, COLUMNS], visit)
            }
        }
    }
}

/// By digit, then base.
#[inline]
fn locked(
    board: &Bitboard,
    digits: u16,
    first_base: usize,
    cover_kind: usize,
    visit: Visit,
) -> ControlFlow<()> {
    /// By mask: whether it has several places, all in one run of three, or all three apart.
    static ALIGNED: [[bool; 2]; 512] = {
        let mut table = [[false; 2]; 512];
        let mut mask = 3_usize;
        while mask < 512 {
            let first = mask.trailing_zeros();
            if !mask.is_power_of_two() {
                table[mask][0] = mask & !(0o7 << (first / 3 * 3)) == 0;
                table[mask][1] = mask & !(0o111 << (first % 3)) == 0;
            }
            mask += 1;
        }
        table
    };
    let direction = usize::from(cover_kind == COLUMN);
    for digit in set_bits(digits) {
        let base_at = |index| CandidateGroup::unit(first_base + index, digit);
        let aligned = (0..9).fold(0, |aligned, index| {
            let mask = usize::from(board.mask(base_at(index)));
            aligned | u16::from(ALIGNED[mask % 512][direction]) << index
        });
        for base in set_bits(aligned).map(base_at) {
            let mask = board.mask(base);
            let cover = base.member(lowest(mask)).groups()[cover_kind];
            if count(board.mask(cover)) > count(mask) {
                visit(&Pattern {
                    size: 1,
                    bases: [base; 4],
                    covers: [cover; 4],
                })?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// By base lines in mask order, then by digit.
fn fish(
    board: &Bitboard,
    digits: u16,
    size: usize,
    first_lines: [usize; 2],
    visit: Visit,
) -> ControlFlow<()> {
    let mut found = Vec::new();
    for digit in set_bits(digits) {
        let [bases, covers] =
            &first_lines.map(|first| from_fn(|line| CandidateGroup::unit(first + line, digit)));
        let _ = Matrix { bases, covers }.find(board, size, 2 * size, &mut |lines, &fish| {
            found.insert(
                found.partition_point(|&(other, _)| other <= lines),
                (lines, fish),
            );
            ControlFlow::Continue(())
        });
    }
    found.iter().try_for_each(|(_, fish)| visit(fish))
}

/// Two sets of groups, such that member `j` of base `i` is member `i` of cover `j`.
struct Matrix<'a> {
    bases: &'a [CandidateGroup; 9],
    covers: &'a [CandidateGroup; 9],
}

impl Matrix<'_> {
    /// Visits each instance and the mask of its bases, in mask order, if enough bases have members.
    #[inline]
    fn find(
        &self,
        board: &Bitboard,
        size: usize,
        fewest_open: usize,
        visit: &mut dyn FnMut(u16, &Pattern) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let masks = from_fn(|index| board.mask(self.bases[index]));
        let (mut open, mut usable) = (0, 0);
        for (index, &mask) in masks.iter().enumerate() {
            open += usize::from(mask != 0);
            usable |= u16::from(count(mask).wrapping_sub(2) <= size - 2) << index;
        }
        if (open < fewest_open) | (count(usable) < size) {
            return ControlFlow::Continue(());
        }
        choose(&masks, usable, size, (0, 0), &mut |bases, covers| {
            if set_bits(covers).all(|cover| board.mask(self.covers[cover]) & !bases == 0) {
                return ControlFlow::Continue(());
            }
            let mut pattern = Pattern {
                size,
                bases: Default::default(),
                covers: Default::default(),
            };
            for (index, (base, cover)) in set_bits(bases).zip(set_bits(covers)).enumerate() {
                pattern.bases[index] = self.bases[base];
                pattern.covers[index] = self.covers[cover];
            }
            visit(bases, &pattern)
        })
    }
}

/// Adds masks from a pool to those chosen, until they number `size` and so do the bits of their union.
fn choose(
    masks: &[u16; 9],
    pool: u16,
    size: usize,
    (chosen, union): (u16, u16),
    visit: &mut dyn FnMut(u16, u16) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let fitting = (0..9).fold(0, |fitting, index| {
        fitting | u16::from(count(union | masks[index]) <= size) << index
    });
    let (pool, missing) = (pool & fitting, size - count(chosen));
    // The one added is the highest of those still to come.
    for index in set_bits(pool).skip(missing - 1) {
        let (chosen, union) = (chosen | 1 << index, union | masks[index]);
        if missing > 1 {
            choose(
                masks,
                pool & ((1 << index) - 1),
                size,
                (chosen, union),
                visit,
            )?;
        } else if count(union) == size {
            visit(chosen, union)?;
        }
    }
    ControlFlow::Continue(())
}
