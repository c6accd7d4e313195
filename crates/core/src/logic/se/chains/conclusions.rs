//! What some assumptions prove, and the length of each proof.

use super::collect::{Collector, InnerProof};
use super::implications::{Implications, NodeReason, Tracer, UNKNOWN};
use super::links::{CandidateId, ChainGraph, Node};
use super::rank::{ChainKind, Rank, SearchOrder};
use crate::logic::se::group::CandidateGroup;
use crate::logic::se::step::SeEffect;

/// The searches from one start, in the original's order. Its box, row and column follow [`REGION`].
const FAILS_ON: u8 = 0;
const FAILS_OFF: u8 = 1;
const DOUBLE: u8 = 2;
const REGION: u8 = 3;
const CELL: u8 = 6;

/// Draws conclusions from implications, prices them and offers them to a collector.
pub(super) struct Conclusions<'a, C> {
    links: &'a ChainGraph<'a>,
    base_tenths: u8,
    collector: &'a mut C,
    tracer: Tracer<'a>,
    /// By node: a lower bound on the length of the chain that concludes it.
    least_lengths: Vec<u16>,
}

impl<'a, C: Collector> Conclusions<'a, C> {
    pub(super) fn new(links: &'a ChainGraph<'a>, base_tenths: u8, collector: &'a mut C) -> Self {
        Self {
            links,
            base_tenths,
            collector,
            tracer: Tracer::new(links),
            least_lengths: Vec::new(),
        }
    }

    fn order(&self, start: CandidateId, search: u8) -> SearchOrder {
        SearchOrder {
            start: self.links.candidate(start),
            search,
            result: 0,
        }
    }

    fn effect(&self, conclusion: Node) -> SeEffect {
        let candidate = self.links.candidate(conclusion.id());
        if conclusion.is_on() {
            SeEffect::Place(candidate)
        } else {
            SeEffect::Remove(candidate)
        }
    }

    /// If an assumption has led to a contradiction, its opposite holds.
    pub(super) fn contradiction(&mut self, implied: &Implications) {
        let Some(clash) = implied.clash else { return };
        let assumption = implied.known()[0];
        let effect = self.effect(assumption.opposite());
        let limit = self.collector.limit_for(self.base_tenths, &effect);
        let branches = [Node::on(clash.id()), Node::off(clash.id())]
            .map(|end| (implied, end))
            .into_iter();
        if let Some(nodes) = self.tracer.length(branches.clone(), limit) {
            let order = self.order(
                assumption.id(),
                if assumption.is_on() {
                    FAILS_ON
                } else {
                    FAILS_OFF
                },
            );
            let rank = Rank::new(self.base_tenths, nodes, ChainKind::Contradiction, order);
            self.collector.offer(rank, effect, || {
                prove(self.links, &mut self.tracer, branches, None)
            });
        }
    }

    /// What follows both from a candidate's being on and from its being off.
    pub(super) fn double(&mut self, if_on: &Implications, if_off: &Implications) {
        let order = self.order(if_on.known()[0].id(), DOUBLE);
        self.agreement([if_on, if_off].into_iter(), ChainKind::Double, order, None);
    }

    /// What follows from each member of a candidate's group of one kind. `if_on` goes by candidate.
    pub(super) fn group(&mut self, first: CandidateId, kind: usize, if_on: &[Implications]) {
        let group = self.links.groups(first)[kind];
        let (chain_kind, search) = match kind.checked_sub(1) {
            Some(unit_kind) => (ChainKind::Region, REGION + unit_kind as u8),
            None => (ChainKind::Cell, CELL),
        };
        let members = self.links.members(group).iter();
        let branches = members.map(|&member| &if_on[usize::from(member)]);
        self.agreement(branches, chain_kind, self.order(first, search), Some(group));
    }

    /// What follows from each of some assumptions holds, since one of them does.
    fn agreement<'o>(
        &mut self,
        cases: impl Iterator<Item = &'o Implications> + Clone,
        kind: ChainKind,
        order: SearchOrder,
        group: Option<CandidateGroup>,
    ) {
        let Some(first) = cases.clone().next() else {
            return;
        };
        self.least_lengths.clone_from(&first.least_sizes);
        for implied in cases.clone().skip(1) {
            for (length, &size) in self.least_lengths.iter_mut().zip(&implied.least_sizes) {
                *length = length.saturating_add(size);
            }
        }
        let limit = self
            .collector
            .limit(self.base_tenths)
            .min(u32::from(UNKNOWN) - 1) as u16;
        // A fold with no early exit becomes vector code.
        if !self
            .least_lengths
            .iter()
            .fold(false, |any, &length| any | (length <= limit))
        {
            return;
        }
        for (position, &node) in (0..).zip(first.known()) {
            let least_length = self.least_lengths[node.index()];
            if least_length > limit {
                continue;
            }
            let effect = self.effect(node);
            let limit = self.collector.limit_for(self.base_tenths, &effect);
            let branches = cases.clone().map(|implied| (implied, node));
            if u32::from(least_length) <= limit
                && let Some(nodes) = self.tracer.length(branches.clone(), limit)
            {
                // On nodes are listed before off nodes.
                let result = position
                    + if node.is_on() {
                        0
                    } else {
                        first.known().len() as u32
                    };
                let rank = Rank::new(
                    self.base_tenths,
                    nodes,
                    kind,
                    SearchOrder { result, ..order },
                );
                self.collector.offer(rank, effect, || {
                    prove(self.links, &mut self.tracer, branches, group)
                });
            }
        }
    }
}

fn prove<'o>(
    links: &ChainGraph,
    tracer: &mut Tracer,
    branches: impl Iterator<Item = (&'o Implications, Node)>,
    alternatives: Option<CandidateGroup>,
) -> InnerProof {
    let mut proof = InnerProof::default();
    proof.groups.extend(alternatives);
    for (implied, end) in branches {
        for &node in tracer.ancestry(implied, end) {
            proof.add_node(links.candidate(node.id()), node.is_on());
            if let NodeReason::Strong(group) = implied.reasons[node.index()] {
                proof.groups.push(group);
            }
        }
    }
    proof
}
