//! A board as an exact-cover problem.

use std::ops::Range;

use crate::bits::set_bits;
use crate::rules::Topology;

/// A candidate lies in one group of each kind: its cell, and its digit in its row, column and box.
const KINDS: usize = 4;
/// The first kind of group.
pub(super) const CELLS: usize = 0;

/// The candidates of a board, in groups of which exactly one must be placed.
///
/// Each kind has as many groups as there are open cells. Groups are numbered kind by kind, cells
/// first.
pub(super) struct ExactCover {
    /// The cell and value of each candidate.
    meanings: Vec<(u16, u8)>,
    memberships: Vec<[Membership; KINDS]>,
    /// The members of all groups, one group after another.
    members: Vec<u16>,
    starts: Vec<u32>,
}

/// A group, and a candidate's position among its members.
#[derive(Clone, Copy)]
pub(super) struct Membership {
    group: u16,
    position: u8,
}

impl Membership {
    #[inline]
    pub(super) fn group(self) -> usize {
        self.group.into()
    }

    #[inline]
    pub(super) fn bit(self) -> u32 {
        1 << self.position
    }
}

impl ExactCover {
    /// All singles must be placed, so that every group has two members or more.
    pub(super) fn new(topology: &Topology, candidates: &[u32]) -> Self {
        const UNSEEN: u16 = u16::MAX;
        let open_cells = || {
            candidates
                .iter()
                .enumerate()
                .filter(|&(_, &digits)| digits != 0)
        };
        let per_kind = open_cells().count();
        let mut sizes = vec![0; KINDS * per_kind];
        let mut unit_groups = vec![UNSEEN; topology.units().len() * topology.side()];
        let mut unused = [1, 2, 3].map(|kind| (kind * per_kind) as u16);
        let (mut meanings, mut memberships) = (Vec::new(), Vec::new());
        for (cell_group, (cell, &digits)) in open_cells().enumerate() {
            for digit in set_bits(digits) {
                let mut groups = [cell_group as u16; KINDS];
                for (kind, unit) in topology.units_of(cell).into_iter().enumerate() {
                    let group = &mut unit_groups[unit * topology.side() + digit];
                    if *group == UNSEEN {
                        *group = unused[kind];
                        unused[kind] += 1;
                    }
                    groups[kind + 1] = *group;
                }
                meanings.push((cell as u16, digit as u8 + 1));
                memberships.push(groups.map(|group| {
                    sizes[usize::from(group)] += 1;
                    Membership {
                        group,
                        position: sizes[usize::from(group)] - 1,
                    }
                }));
            }
        }
        let mut starts = vec![0; sizes.len() + 1];
        for (group, &size) in sizes.iter().enumerate() {
            starts[group + 1] = starts[group] + u32::from(size);
        }
        let mut members = vec![0; KINDS * memberships.len()];
        for (candidate, memberships) in memberships.iter().enumerate() {
            for membership in memberships {
                members[starts[membership.group()] as usize + usize::from(membership.position)] =
                    candidate as u16;
            }
        }
        Self {
            meanings,
            memberships,
            members,
            starts,
        }
    }

    #[inline]
    pub(super) fn candidate_count(&self) -> usize {
        self.memberships.len()
    }

    #[inline]
    pub(super) fn group_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub(super) fn groups_of_kind(&self, kind: usize) -> Range<usize> {
        let per_kind = self.group_count() / KINDS;
        kind * per_kind..(kind + 1) * per_kind
    }

    #[inline]
    pub(super) fn memberships(&self, candidate: u16) -> [Membership; KINDS] {
        self.memberships[usize::from(candidate)]
    }

    #[inline]
    pub(super) fn members(&self, group: usize) -> &[u16] {
        &self.members[self.starts[group] as usize..self.starts[group + 1] as usize]
    }

    #[inline]
    pub(super) fn member(&self, group: usize, position: usize) -> u16 {
        self.members[self.starts[group] as usize + position]
    }

    /// A candidate's cell and value.
    pub(super) fn meaning(&self, candidate: u16) -> (usize, u8) {
        let (cell, value) = self.meanings[usize::from(candidate)];
        (cell.into(), value)
    }
}
