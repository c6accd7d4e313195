//! The strong links that a board has before anything is assumed.

use super::links::{CandidateId, ChainGraph};

/// A weak link and then a strong one: `from` is on, so `off` is off, so `on` is on.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Hop {
    pub(super) from: CandidateId,
    pub(super) off: CandidateId,
    pub(super) on: CandidateId,
}

pub(super) struct StrongLinks {
    /// By candidate: its partners, and how many they are.
    partners: Vec<([CandidateId; 4], u8)>,
    /// Each candidate's hops, end to end. `hop_starts` says where each list begins.
    hops: Vec<Hop>,
    hop_starts: Vec<usize>,
}

impl StrongLinks {
    /// The links within each candidate's first few groups: 1 for its cell alone, 4 for its units too.
    pub(super) fn new(links: &ChainGraph, groups: usize) -> Self {
        let mut partners = vec![([0; 4], 0); links.len()];
        let mut total = 0;
        for (id, (list, count)) in links.ids().zip(&mut partners) {
            // Writing every time and counting only sometimes avoids a branch that cannot be predicted.
            for group in &links.groups(id)[..groups] {
                let rest = links.tallies()[group.index()].without(id);
                list[usize::from(*count)] = rest.id_sum();
                *count += u8::from(rest.len() == 1);
            }
            total += usize::from(*count) * links.weak(id).len();
        }
        let mut hops = vec![Hop::default(); total + 4];
        let mut hop_starts = Vec::with_capacity(links.len() + 1);
        let mut end = 0;
        for from in links.ids() {
            hop_starts.push(end);
            for &off in links.weak(from) {
                let (list, count) = partners[usize::from(off)];
                hops[end..end + 4].copy_from_slice(&list.map(|on| Hop { from, off, on }));
                end += usize::from(count);
            }
        }
        hop_starts.push(end);
        hops.truncate(end);
        Self {
            partners,
            hops,
            hop_starts,
        }
    }

    /// The candidates that are on when this one is off, in the order in which they are followed.
    #[inline]
    pub(super) fn of(&self, id: CandidateId) -> &[CandidateId] {
        let (list, count) = &self.partners[usize::from(id)];
        &list[..usize::from(*count)]
    }

    #[inline]
    pub(super) fn hops_from(&self, id: CandidateId) -> &[Hop] {
        &self.hops[self.hop_starts[usize::from(id)]..self.hop_starts[usize::from(id) + 1]]
    }

    pub(super) fn hops(&self) -> &[Hop] {
        &self.hops
    }
}
