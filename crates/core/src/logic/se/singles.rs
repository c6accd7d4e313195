//! Singles: the one that the original would take next, or all of them at once.

use std::ops::Range;

use super::bitboard::Bitboard;
use super::candidate::{CandidateSet, SeCandidate};
use super::group::{COLUMNS, CandidateGroup, SCANNED_UNITS};
use crate::bits::{has_several, lowest};

/// Ranges of groups.
pub(super) const IN_BOXES: Range<usize> = 0..CandidateGroup::unit(COLUMNS, 0).index();
pub(super) const IN_LINES: Range<usize> = IN_BOXES.end..HIDDEN.end;
pub(super) const HIDDEN: Range<usize> = 0..CandidateGroup::OF_UNITS;
pub(super) const NAKED: Range<usize> = HIDDEN.end..ALL.end;
pub(super) const ALL: Range<usize> = 0..CandidateGroup::COUNT;

/// A group has lost all its members.
#[derive(Debug)]
pub(super) struct Contradiction;

#[inline]
fn is_single(mask: u16) -> bool {
    (mask != 0) & !has_several(mask)
}

/// The last empty cell of a unit.
pub(super) fn full_house(board: &Bitboard) -> Option<SeCandidate> {
    let empty = board.empty_cells();
    let mut units = SCANNED_UNITS.iter().map(|unit| unit & empty);
    let cell = units.find(|&cells| cells != 0 && !has_several(cells))?;
    board.members(CandidateGroup::cell(lowest(cell))).next()
}

/// The only member of the first of some groups that has just one.
pub(super) fn first(board: &Bitboard, groups: Range<usize>) -> Option<SeCandidate> {
    let masks = &board.masks()[groups.clone()];
    // A fold with no early exit becomes vector code.
    if !masks.iter().fold(false, |any, &mask| any | is_single(mask)) {
        return None;
    }
    let index = groups.start + masks.iter().position(|&mask| is_single(mask))?;
    board.members(CandidateGroup::at(index)).next()
}

/// Places singles until there are none. The result does not depend on their order.
pub(super) struct Cascade<'a> {
    board: &'a mut Bitboard,
    waiting: Waiting,
}

/// The groups that have come down to one member. Each does so once.
struct Waiting {
    groups: [CandidateGroup; CandidateGroup::COUNT + 1],
    len: usize,
    has_emptied: bool,
}

impl Waiting {
    /// What is left of a group cannot be predicted, so this has no branch.
    #[inline]
    fn note(&mut self, group: CandidateGroup, left: u16) {
        self.groups[self.len] = group;
        self.len += usize::from(is_single(left));
        self.has_emptied |= left == 0;
    }
}

impl<'a> Cascade<'a> {
    pub(super) fn new(board: &'a mut Bitboard) -> Self {
        let waiting = Waiting {
            groups: [CandidateGroup::default(); _],
            len: 0,
            has_emptied: false,
        };
        Self { board, waiting }
    }

    /// Starts from the singles that the board has.
    pub(super) fn find_singles(&mut self) {
        let masks = self.board.masks();
        if masks.iter().fold(false, |any, &mask| any | is_single(mask)) {
            for (index, &mask) in masks.iter().enumerate() {
                self.waiting.note(CandidateGroup::at(index), mask);
            }
            // Those that are empty already have their digit.
            self.waiting.has_emptied = false;
        }
    }

    #[inline]
    pub(super) fn place(&mut self, candidate: SeCandidate) {
        let note = |group, left| self.waiting.note(group, left);
        self.board.place_noting(candidate, note);
    }

    /// Removes candidates that the board has.
    pub(super) fn remove(&mut self, candidates: CandidateSet) {
        candidates.for_each(|candidate| {
            let note = |group, left| self.waiting.note(group, left);
            self.board.remove_noting(candidate, note);
        });
    }

    /// Places the singles of these groups that the changes so far lead to.
    pub(super) fn run(&mut self, groups: Range<usize>) -> Result<(), Contradiction> {
        while !self.waiting.has_emptied {
            let Some(last) = self.waiting.len.checked_sub(1) else {
                return Ok(());
            };
            self.waiting.len = last;
            let group = self.waiting.groups[last];
            if groups.contains(&group.index())
                && let Some(single) = self.board.members(group).next()
            {
                self.place(single);
            }
        }
        Err(Contradiction)
    }
}
