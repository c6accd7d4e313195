//! Which assumptions can prove anything, so that only those need be followed in the original's order.
//!
//! In the hardest rows nearly all of them prove nothing.

use super::closure::{Closure, Depth};
use super::cost;
use super::implications::Implications;
use super::links::{CandidateId, ChainGraph};
use super::reach::ChainReach;
use super::rows::{ForcingRow, Inner};
use super::strong::{LinkKinds, StrongLinks};
use crate::logic::se::bitboard::Bitboard;
use crate::logic::se::candidate::{CandidateSet, SeCandidate};
use crate::logic::se::group::CandidateGroup;
use crate::{Budget, GaveUp};

/// Its answers may be too hopeful, but never the reverse.
pub(super) enum Outlook {
    /// Anything may follow from anything.
    Unknown,
    /// By group: whether static chains from its members can agree.
    Static(Vec<bool>),
    /// By candidate: what may follow when it is on.
    Dynamic(Vec<Prospect>),
}

pub(super) struct Prospect {
    may_fail: bool,
    /// If it may fail, this is empty until it has been followed.
    facts: Facts,
}

#[derive(Clone, Copy, Default)]
struct Facts {
    on: CandidateSet,
    off: CandidateSet,
}

/// Whether some node is among every one of these facts. There must be some.
fn have_common<'a>(mut facts: impl Iterator<Item = &'a Facts>) -> bool {
    let first = facts.next().copied().unwrap_or_default();
    let narrow = |common: Facts, other: &Facts| {
        let (on, off) = (common.on & other.on, common.off & other.off);
        (!(on | off).is_empty()).then_some(Facts { on, off })
    };
    facts.try_fold(first, narrow).is_some()
}

impl Outlook {
    /// The outlook for a board that is searched once.
    pub(super) fn without_memory(
        row: &ForcingRow,
        board: &Bitboard,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        if row.is_dynamic {
            return Ok(Self::Unknown);
        }
        budget.spend(cost::REACH)?;
        let strong = StrongLinks::new(board, LinkKinds::All);
        let mut reach = ChainReach::new(&strong);
        while reach.extend(&mut |_| {}) {}
        let mut may_agree = vec![false; CandidateGroup::COUNT];
        reach.agreements(&mut |group, _| may_agree[group.index()] = true);
        Ok(Self::Static(may_agree))
    }

    /// Whether a candidate's being on may lead to a contradiction.
    pub(super) fn may_fail(&self, id: CandidateId) -> bool {
        let Self::Dynamic(prospects) = self else {
            return true;
        };
        prospects[usize::from(id)].may_fail
    }

    /// Takes in what follows from a candidate that may fail. That depends on the order of the search.
    pub(super) fn learn(&mut self, links: &ChainGraph, id: CandidateId, implied: &Implications) {
        let Self::Dynamic(prospects) = self else {
            return;
        };
        let Facts { on, off } = &mut prospects[usize::from(id)].facts;
        for node in implied.known() {
            let set = if node.is_on() { &mut *on } else { &mut *off };
            set.insert(links.candidate(node.id()));
        }
    }

    /// What follows from a candidate's being off follows from each of its neighbours' being on.
    pub(super) fn may_fail_off(&self, links: &ChainGraph, id: CandidateId) -> bool {
        links.weak(id).iter().all(|&other| self.may_fail(other))
    }

    /// Whether a candidate's being on and its being off may have a consequence in common.
    pub(super) fn may_double(&self, links: &ChainGraph, id: CandidateId) -> bool {
        let Self::Dynamic(prospects) = self else {
            return true;
        };
        let neighbours = links.weak(id).iter();
        let bounds = neighbours.filter(|&&other| !self.may_fail(other));
        let all = [&id].into_iter().chain(bounds);
        have_common(all.map(|&id| &prospects[usize::from(id)].facts))
    }

    /// Whether the members of a group may have a consequence in common.
    pub(super) fn may_agree(&self, links: &ChainGraph, group: CandidateGroup) -> bool {
        match self {
            Self::Unknown => true,
            Self::Static(may_agree) => may_agree[group.index()],
            Self::Dynamic(prospects) => {
                let members = links.members(group).iter();
                have_common(members.map(|&id| &prospects[usize::from(id)].facts))
            }
        }
    }
}

/// The closure of each candidate's being on, for one row. It is kept from step to step, since a step
/// removes little, and so leaves little more to deduce.
#[derive(Default)]
pub(super) struct RowMemory(Vec<(SeCandidate, Closure)>);

impl RowMemory {
    /// The earlier rows of the scale must have no step on this board.
    pub(super) fn outlook(
        &mut self,
        row: &ForcingRow,
        links: &ChainGraph,
        budget: &mut Budget,
    ) -> Result<Outlook, GaveUp> {
        let base = links.board;
        let depth = match row.inside.last() {
            Some(Inner::Patterns) => Depth::Patterns,
            Some(Inner::SimpleChains) => Depth::SimpleChains(u32::MAX),
            Some(Inner::Forcing(inner)) if !inner.is_dynamic => Depth::StaticChains,
            _ => return Outlook::without_memory(row, base, budget),
        };
        let candidates = base.candidates();
        self.0.retain(|&(on, _)| candidates.contains(on));
        let mut prospects = Vec::with_capacity(links.len());
        for id in links.ids() {
            let steps = if let Some((_, closure)) = self.0.get_mut(usize::from(id)) {
                closure.narrow(base)
            } else {
                let (closure, steps) = Closure::assuming(base, links.candidate(id), depth);
                self.0.push((links.candidate(id), closure));
                steps
            };
            budget.spend(steps)?;
            let board = self.0[usize::from(id)].1.board.as_ref();
            prospects.push(Prospect {
                may_fail: board.is_none(),
                facts: board.map_or_else(Facts::default, |board| Facts {
                    on: candidates & board.placed(),
                    off: candidates - board.placed() - board.candidates(),
                }),
            });
        }
        Ok(Outlook::Dynamic(prospects))
    }
}
