//! The strong links that a board has before anything is assumed.

use std::array::from_fn;

use crate::bits::{lowest, set_bits};
use crate::logic::se::bitboard::Bitboard;
use crate::logic::se::candidate::{CandidateSet, SeCandidate};
use crate::logic::se::group::{BOX, BOXES, CELL, COLUMNS, CandidateGroup, ROWS, count};
use crate::logic::tables::EVERY_CELL;

/// Which links a chain may follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LinkKinds {
    /// Only those in units, for these digits.
    OneDigit(u16),
    /// Any weak link, and strong links in cells.
    TwoCandidateCells,
    All,
}

/// The position of a candidate among those that have a strong link.
pub(super) type EndId = u16;

/// A candidate that has a strong link.
#[derive(Clone, Copy, Default)]
pub(super) struct LinkEnd {
    pub(super) candidate: SeCandidate,
    pub(super) groups: [CandidateGroup; 4],
    /// Its partners, and then copies of one of them.
    pub(super) padded_partners: [EndId; 4],
    partner_count: u16,
}

pub(super) struct StrongLinks<'a> {
    pub(super) board: &'a Bitboard,
    /// The candidates that take part.
    pub(super) candidates: CandidateSet,
    /// The first of a candidate's groups that gives weak links.
    pub(super) first_weak: usize,
    pub(super) ends: Vec<LinkEnd>,
    /// By group: the members that are ends.
    linked: [u16; CandidateGroup::COUNT],
    ids: [EndId; SeCandidate::COUNT],
}

impl<'a> StrongLinks<'a> {
    pub(super) fn new(board: &'a Bitboard, kinds: LinkKinds) -> Self {
        let (digits, first_weak) = match kinds {
            LinkKinds::OneDigit(digits) => (digits, BOX),
            _ => (0o777, CELL),
        };
        let mut pairs = [CandidateGroup::default(); CandidateGroup::COUNT + 1];
        let mut pair_count = 0;
        // Writing every time and counting only sometimes avoids a branch that cannot be predicted.
        let mut try_group = |group| {
            pairs[pair_count] = group;
            pair_count += usize::from(count(board.mask(group)) == 2);
        };
        if first_weak == CELL {
            set_bits(board.two_candidate_cells())
                .for_each(|cell| try_group(CandidateGroup::cell(cell)));
        }
        if kinds != LinkKinds::TwoCandidateCells {
            for digit in set_bits(digits & board.candidates().digits()) {
                for first in [BOXES, ROWS, COLUMNS] {
                    (0..9).for_each(|unit| try_group(CandidateGroup::unit(first + unit, digit)));
                }
            }
        }
        let mut strong = Self {
            board,
            candidates: board.candidates().within(EVERY_CELL, digits),
            first_weak,
            ends: vec![LinkEnd::default(); 2 * pair_count],
            linked: [0; _],
            ids: [EndId::MAX; _],
        };
        strong.join(&pairs[..pair_count]);
        strong
    }

    fn join(&mut self, pairs: &[CandidateGroup]) {
        let mut end_count = 0;
        for &group in pairs {
            let mask = self.board.mask(group);
            let link = [mask, mask & (mask - 1)].map(|rest| {
                let candidate = group.member(lowest(rest));
                let id = self.ids[candidate.index()].min(end_count);
                end_count += EndId::from(id == end_count);
                self.ids[candidate.index()] = id;
                self.ends[usize::from(id)].candidate = candidate;
                id
            });
            for side in 0..2 {
                let end = &mut self.ends[usize::from(link[side])];
                end.padded_partners[usize::from(end.partner_count)] = link[1 - side];
                end.partner_count += 1;
            }
        }
        self.ends.truncate(end_count.into());
        for end in &mut self.ends {
            end.groups = end.candidate.groups();
            let partners = end.padded_partners;
            end.padded_partners =
                from_fn(|index| partners[index.min(usize::from(end.partner_count) - 1)]);
            for (group, bit) in end.candidate.homes() {
                self.linked[group.index()] |= bit;
            }
        }
    }

    #[inline]
    pub(super) fn candidate(&self, end: EndId) -> SeCandidate {
        self.ends[usize::from(end)].candidate
    }

    #[inline]
    pub(super) fn end_of(&self, candidate: SeCandidate) -> Option<EndId> {
        Some(self.ids[candidate.index()]).filter(|&id| id != EndId::MAX)
    }

    /// The ends that are on when this one is off, in the order in which they are followed.
    #[inline]
    pub(super) fn partners(&self, end: EndId) -> &[EndId] {
        let end = &self.ends[usize::from(end)];
        &end.padded_partners[..usize::from(end.partner_count)]
    }

    /// The ends that share one of its groups, from the kind given on, in order. Some come twice.
    #[inline]
    pub(super) fn neighbours<'r>(
        &self,
        candidate: SeCandidate,
        first_kind: usize,
        room: &'r mut [EndId; 32],
    ) -> &'r [EndId] {
        let mut len = 0;
        for (group, bit) in candidate.homes().skip(first_kind) {
            for other in group.members(self.linked[group.index()] & !bit) {
                room[len] = self.ids[other.index()];
                len += 1;
            }
        }
        &room[..len]
    }
}
