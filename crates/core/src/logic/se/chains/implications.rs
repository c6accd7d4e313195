//! What follows from one assumption, and how many nodes each conclusion rests on.

use std::hint::select_unpredictable;

use super::links::{CandidateId, ChainGraph, Node};
use crate::logic::se::group::CandidateGroup;

/// The size of a node that does not follow.
pub(super) const UNKNOWN: u16 = u16::MAX;

/// The first reason found for a node.
#[derive(Clone, Copy, Debug)]
pub(super) enum NodeReason {
    Assumed,
    /// It is off because this candidate is on.
    Weak(CandidateId),
    /// It is on because the rest of this group is off.
    Strong(CandidateGroup),
    /// It is off by a pattern or inner chain: an index into [`Implications::derivations`].
    Derived(u16),
}

/// A pattern or inner chain that removes candidates.
#[derive(Clone, Debug)]
pub(super) struct Derivation {
    /// The off nodes that made it possible.
    pub(super) premises: Vec<CandidateId>,
    /// An inner chain's fingerprint and length. A pattern adds no length.
    pub(super) chain: Option<(u64, u32)>,
}

#[derive(Default)]
pub(super) struct Implications {
    /// The known nodes, and room for the rest.
    queue: Vec<Node>,
    known_count: usize,
    /// By node: a lower bound on its size, cheap to keep, so that few sizes need counting.
    pub(super) least_sizes: Vec<u16>,
    pub(super) reasons: Vec<NodeReason>,
    pub(super) derivations: Vec<Derivation>,
    /// The node that was found when its opposite was known. It has a reason, but is not itself known.
    pub(super) clash: Option<Node>,
}

impl Implications {
    pub(super) fn clear(&mut self, links: &ChainGraph) {
        self.queue.resize(2 * links.len() + 1, Node::default());
        self.known_count = 0;
        self.least_sizes.clear();
        self.least_sizes.resize(2 * links.len(), UNKNOWN);
        self.reasons.resize(2 * links.len(), NodeReason::Assumed);
        self.derivations.clear();
        self.clash = None;
    }

    #[inline]
    pub(super) fn knows(&self, node: Node) -> bool {
        self.least_sizes[node.index()] != UNKNOWN
    }

    /// The nodes that follow, in the order found.
    #[inline]
    pub(super) fn known(&self) -> &[Node] {
        &self.queue[..self.known_count]
    }

    /// Adds a node unless it is known. Which of the two it is cannot be predicted, so this has no branch.
    #[inline]
    pub(super) fn learn(&mut self, node: Node, reason: NodeReason, least_size: u16) {
        let (size, first_reason) = (
            &mut self.least_sizes[node.index()],
            &mut self.reasons[node.index()],
        );
        let is_new = *size == UNKNOWN;
        *size = select_unpredictable(is_new, least_size, *size);
        *first_reason = select_unpredictable(is_new, reason, *first_reason);
        self.queue[self.known_count] = node;
        self.known_count += usize::from(is_new);
    }
}

/// Walks from conclusions back to their assumptions.
pub(super) struct Tracer<'a> {
    links: &'a ChainGraph<'a>,
    /// By node: the last walk that met it.
    met_in: Vec<u32>,
    walks: u32,
    met: Vec<Node>,
    inner_chains: Vec<(u64, u32)>,
}

impl<'a> Tracer<'a> {
    pub(super) fn new(links: &'a ChainGraph<'a>) -> Self {
        Self {
            links,
            met_in: vec![0; 2 * links.len()],
            walks: 0,
            met: Vec::with_capacity(2 * links.len()),
            inner_chains: Vec::new(),
        }
    }

    /// The sizes of some branches, plus the length of each distinct inner chain; `None` if over `limit`.
    pub(super) fn length<'o>(
        &mut self,
        branches: impl Iterator<Item = (&'o Implications, Node)>,
        limit: u32,
    ) -> Option<u32> {
        self.inner_chains.clear();
        let mut length = 0;
        for (implied, end) in branches {
            length += self.ancestry(implied, end).len() as u32;
            if length > limit {
                return None;
            }
        }
        self.inner_chains.sort_unstable();
        self.inner_chains
            .dedup_by_key(|&mut (fingerprint, _)| fingerprint);
        Some(
            self.inner_chains
                .iter()
                .fold(length, |length, &(_, inner)| length.saturating_add(inner)),
        )
        .filter(|&length| length <= limit)
    }

    /// A node and all those that it rests on, once each.
    pub(super) fn ancestry(&mut self, implied: &Implications, end: Node) -> &[Node] {
        self.walks += 1;
        self.met.clear();
        self.meet(end);
        let mut next = 0;
        while let Some(&node) = self.met.get(next) {
            next += 1;
            match implied.reasons[node.index()] {
                NodeReason::Assumed => {}
                NodeReason::Weak(on) => self.meet(Node::on(on)),
                NodeReason::Strong(group) => {
                    for &other in self
                        .links
                        .members(group)
                        .iter()
                        .filter(|&&other| other != node.id())
                    {
                        self.meet(Node::off(other));
                    }
                }
                NodeReason::Derived(index) => {
                    let derivation = &implied.derivations[usize::from(index)];
                    derivation
                        .premises
                        .iter()
                        .for_each(|&off| self.meet(Node::off(off)));
                    self.inner_chains.extend(derivation.chain);
                }
            }
        }
        &self.met
    }

    #[inline]
    fn meet(&mut self, node: Node) {
        if std::mem::replace(&mut self.met_in[node.index()], self.walks) != self.walks {
            self.met.push(node);
        }
    }
}
