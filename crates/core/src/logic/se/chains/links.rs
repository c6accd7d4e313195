//! The graph in which forcing chains are searched.

use crate::bits::set_bits;
use crate::logic::se::bitboard::Bitboard;
use crate::logic::se::candidate::SeCandidate;
use crate::logic::se::group::{CELL, CandidateGroup};

/// A candidate's position among those of one board.
pub(super) type CandidateId = u16;

/// The statement that a candidate is true (*on*) or false (*off*).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Node(u16);

impl Node {
    #[inline]
    pub(super) fn on(id: CandidateId) -> Self {
        Self(id * 2 + 1)
    }

    #[inline]
    pub(super) fn off(id: CandidateId) -> Self {
        Self(id * 2)
    }

    #[inline]
    pub(super) fn id(self) -> CandidateId {
        self.0 / 2
    }

    #[inline]
    pub(super) fn is_on(self) -> bool {
        self.0 % 2 == 1
    }

    #[inline]
    pub(super) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// How many members a group has, and the sum of their ids, which names the last one left.
#[derive(Clone, Copy, Default)]
pub(super) struct GroupTally(u32);

impl GroupTally {
    const ONE: u32 = 1 << 16;

    #[inline]
    pub(super) fn len(self) -> usize {
        (self.0 / Self::ONE) as usize
    }

    #[inline]
    pub(super) fn without(self, member: CandidateId) -> Self {
        Self(self.0 - Self::ONE - u32::from(member))
    }

    #[inline]
    fn id_sum(self) -> CandidateId {
        self.0 as CandidateId
    }

    #[inline]
    pub(super) fn only_member(self) -> Option<CandidateId> {
        (self.len() == 1).then_some(self.id_sum())
    }
}

/// A board's candidates, numbered in order, with their groups and weak links.
pub(super) struct ChainGraph<'a> {
    pub(super) board: &'a Bitboard,
    candidates: Vec<SeCandidate>,
    groups: Vec<[CandidateGroup; 4]>,
    members: [[CandidateId; 9]; CandidateGroup::COUNT],
    tallies: [GroupTally; CandidateGroup::COUNT],
    /// Each candidate's weak links, end to end. `weak_starts` says where each list begins.
    weak: Vec<CandidateId>,
    weak_starts: Vec<usize>,
}

impl<'a> ChainGraph<'a> {
    pub(super) fn new(board: &'a Bitboard) -> Self {
        let count = board.candidates().len();
        let mut links = Self {
            board,
            candidates: Vec::with_capacity(count),
            groups: Vec::with_capacity(count),
            members: [[0; 9]; CandidateGroup::COUNT],
            tallies: [GroupTally::default(); CandidateGroup::COUNT],
            weak: Vec::new(),
            weak_starts: Vec::with_capacity(count + 1),
        };
        for cell in set_bits(board.empty_cells()) {
            for digit in set_bits(board.digits(cell)) {
                links.add(SeCandidate::new(cell, digit));
            }
        }
        links.list_weak_links();
        links
    }

    fn add(&mut self, candidate: SeCandidate) {
        let id = self.len() as CandidateId;
        let groups = candidate.groups();
        for group in groups {
            let tally = &mut self.tallies[group.index()];
            self.members[group.index()][tally.len()] = id;
            tally.0 += GroupTally::ONE + u32::from(id);
        }
        self.candidates.push(candidate);
        self.groups.push(groups);
    }

    fn list_weak_links(&mut self) {
        let room = self
            .tallies
            .iter()
            .map(|tally| tally.len() * tally.len())
            .sum();
        let mut weak = vec![0; room];
        let mut end = 0;
        self.weak_starts.push(0);
        for id in self.ids() {
            let [cell, box_, row, column] = self.groups(id);
            for group in [cell, box_] {
                for &other in self.members(group) {
                    weak[end] = other;
                    end += usize::from(other != id);
                }
            }
            for line in [row, column] {
                for &other in self.members(line) {
                    weak[end] = other;
                    end += usize::from(self.groups(other)[1] != box_);
                }
            }
            self.weak_starts.push(end);
        }
        self.weak = weak;
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.candidates.len()
    }

    #[inline]
    pub(super) fn ids(&self) -> std::ops::Range<CandidateId> {
        0..self.len() as CandidateId
    }

    #[inline]
    pub(super) fn candidate(&self, id: CandidateId) -> SeCandidate {
        self.candidates[usize::from(id)]
    }

    /// The id of a candidate that the board has.
    #[inline]
    pub(super) fn id_of(&self, candidate: SeCandidate) -> CandidateId {
        let lower = self.board.digits(candidate.cell()) & ((1 << candidate.digit()) - 1);
        self.members[candidate.groups()[CELL].index()][0] + lower.count_ones() as CandidateId
    }

    #[inline]
    pub(super) fn groups(&self, id: CandidateId) -> [CandidateGroup; 4] {
        self.groups[usize::from(id)]
    }

    #[inline]
    pub(super) fn members(&self, group: CandidateGroup) -> &[CandidateId] {
        &self.members[group.index()][..self.tallies[group.index()].len()]
    }

    #[inline]
    pub(super) fn tallies(&self) -> &[GroupTally; CandidateGroup::COUNT] {
        &self.tallies
    }

    /// The candidates that are off when this one is on, in the order in which they are followed.
    #[inline]
    pub(super) fn weak(&self, id: CandidateId) -> &[CandidateId] {
        &self.weak[self.weak_starts[usize::from(id)]..self.weak_starts[usize::from(id) + 1]]
    }
}
