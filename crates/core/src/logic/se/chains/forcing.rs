//! Chains with branches: contradictions, and what follows from every one of a set of alternatives.

use super::collect::{Collector, InnerProof};
use super::implications::{Implications, NodeReason, Tracer, UNKNOWN};
use super::inner::Inner;
use super::links::{CandidateGroup, CandidateId, ChainGraph, Node};
use super::propagate::Propagation;
use super::rank::{ChainKind, Rank, SearchOrder};
use crate::logic::board::CandidateBoard;
use crate::logic::se::bitboard::{Bitboard, SeEffect};
use crate::{Budget, GaveUp};

/// A row of the scale that searches forcing chains over all digits.
pub(super) struct ForcingRow {
    pub(super) base_tenths: u8,
    is_dynamic: bool,
    /// What is tried, in order, when the links give nothing more.
    inside: &'static [Inner],
}

pub(super) const NISHIO_TENTHS: u8 = 75;

const STATIC: ForcingRow = ForcingRow {
    base_tenths: 80,
    is_dynamic: false,
    inside: &[],
};
const DYNAMIC: ForcingRow = ForcingRow::dynamic(85, &[]);
const WITH_PATTERNS: ForcingRow = ForcingRow::dynamic(90, &[Inner::Patterns]);
const WITH_SIMPLE: ForcingRow = ForcingRow::dynamic(95, &[Inner::Patterns, Inner::SimpleChains]);
const WITH_STATIC: ForcingRow = ForcingRow::dynamic(
    100,
    &[
        Inner::Patterns,
        Inner::SimpleChains,
        Inner::Forcing(&STATIC),
    ],
);

pub(super) const ROWS: [ForcingRow; 9] = [
    STATIC,
    DYNAMIC,
    WITH_PATTERNS,
    WITH_SIMPLE,
    WITH_STATIC,
    ForcingRow::dynamic(105, &[Inner::Patterns, Inner::Forcing(&DYNAMIC)]),
    ForcingRow::dynamic(105, &[Inner::Patterns, Inner::Forcing(&WITH_PATTERNS)]),
    ForcingRow::dynamic(105, &[Inner::Patterns, Inner::Forcing(&WITH_SIMPLE)]),
    ForcingRow::dynamic(105, &[Inner::Patterns, Inner::Forcing(&WITH_STATIC)]),
];

/// The searches from one start, in the original's order. Its box, row and column follow [`REGION`].
const FAILS_ON: u8 = 0;
const FAILS_OFF: u8 = 1;
const DOUBLE: u8 = 2;
const REGION: u8 = 3;
const CELL: u8 = 6;

/// Contradictions within one digit.
pub(super) fn nishio(
    board: &Bitboard,
    digit: usize,
    budget: &mut Budget,
    collector: &mut impl Collector,
) -> Result<(), GaveUp> {
    let board = board.only(digit);
    let links = ChainGraph::new(&board);
    let mut conclusions = Conclusions::new(&links, NISHIO_TENTHS, collector);
    let mut implied = Implications::default();
    for node in links.ids().flat_map(|id| [Node::on(id), Node::off(id)]) {
        budget.spend(1)?;
        Propagation::assume(&links, true, node, &mut implied);
        conclusions.contradiction(&implied);
    }
    Ok(())
}

impl ForcingRow {
    const fn dynamic(base_tenths: u8, inside: &'static [Inner]) -> Self {
        Self {
            base_tenths,
            is_dynamic: true,
            inside,
        }
    }

    /// `links` must be those of `board`.
    pub(super) fn search(
        &self,
        board: &CandidateBoard,
        links: &ChainGraph,
        budget: &mut Budget,
        collector: &mut impl Collector,
    ) -> Result<(), GaveUp> {
        let mut assume = |node, implied: &mut Implications| {
            budget.spend(1)?;
            Propagation::assume(links, self.is_dynamic, node, implied).deepen(
                board,
                self.inside,
                budget,
            )
        };
        let alternatives = |id| links.members(links.groups(id)[0]).len();
        let is_start = |&id: &CandidateId| alternatives(id) >= if self.is_dynamic { 2 } else { 3 };
        let mut conclusions = Conclusions::new(links, self.base_tenths, collector);

        let mut if_on: Vec<Implications> = links.ids().map(|_| Implications::default()).collect();
        let mut if_off = Implications::default();
        for id in links.ids().filter(|&id| alternatives(id) >= 2) {
            let if_on = &mut if_on[usize::from(id)];
            assume(Node::on(id), if_on)?;
            if self.is_dynamic {
                assume(Node::off(id), &mut if_off)?;
                conclusions.contradiction(if_on);
                conclusions.contradiction(&if_off);
                if alternatives(id) >= 3 {
                    conclusions.agreement(
                        [&*if_on, &if_off].into_iter(),
                        ChainKind::Double,
                        conclusions.order(id, DOUBLE),
                        None,
                    );
                }
            }
        }
        for id in links.ids().filter(is_start) {
            for (group, search) in
                links
                    .groups(id)
                    .into_iter()
                    .zip([CELL, REGION, REGION + 1, REGION + 2])
            {
                let members = links.members(group);
                if members.len() >= 2 && members[0] == id {
                    let kind = if search == CELL {
                        ChainKind::Cell
                    } else {
                        ChainKind::Region
                    };
                    let branches = members.iter().map(|&member| &if_on[usize::from(member)]);
                    conclusions.agreement(
                        branches,
                        kind,
                        conclusions.order(id, search),
                        Some(group),
                    );
                }
            }
        }
        Ok(())
    }
}

/// Draws conclusions from implications, prices them and offers them to a collector.
struct Conclusions<'a, C> {
    links: &'a ChainGraph<'a>,
    base_tenths: u8,
    collector: &'a mut C,
    tracer: Tracer<'a>,
    /// By node: a lower bound on the length of the chain that concludes it.
    least_lengths: Vec<u16>,
}

impl<'a, C: Collector> Conclusions<'a, C> {
    fn new(links: &'a ChainGraph<'a>, base_tenths: u8, collector: &'a mut C) -> Self {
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
    fn contradiction(&mut self, implied: &Implications) {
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
