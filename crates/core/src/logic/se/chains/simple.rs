//! Chains without branches: open chains and cycles.

use std::ops::ControlFlow;

use super::collect::{Collector, InnerProof};
use super::links::{CandidateId, ChainGraph};
use super::rank::{ChainKind, Rank, SearchOrder};
use super::reach::ChainReach;
use super::strong::StrongLinks;
use super::tree::{ChainTree, TreeVisit};
use crate::bits::set_bits;
use crate::logic::se::bitboard::{Bitboard, SeCandidate, SeEffect};
use crate::logic::se::tables::PEERS;

/// The searches from one start, in the original's order.
const CYCLES: u8 = 0;
const FROM_ON: u8 = 1;
const FROM_OFF: u8 = 2;

/// One search for simple chains.
#[derive(Clone, Copy)]
struct SimplePass {
    kind: ChainKind,
    /// How many of a candidate's groups may give strong links. The first is its cell.
    strong_groups: usize,
    cycle_base: u8,
    open_base: Option<u8>,
}

const SINGLE_DIGIT: SimplePass = SimplePass {
    kind: ChainKind::SingleDigit,
    strong_groups: 4,
    cycle_base: 65,
    open_base: Some(66),
};
const TWO_CANDIDATE_CELLS: SimplePass = SimplePass {
    kind: ChainKind::TwoCandidateCells,
    strong_groups: 1,
    cycle_base: 65,
    open_base: None,
};
const MIXED: SimplePass = SimplePass {
    kind: ChainKind::Mixed,
    strong_groups: 4,
    cycle_base: 70,
    open_base: Some(70),
};

pub(super) fn with_one_digit(board: &Bitboard, digit: usize, collector: &mut impl Collector) {
    if board.places(digit) != 0 {
        SimpleSearch::new(&ChainGraph::new(&board.only(digit)), SINGLE_DIGIT).run(collector);
    }
}

pub(super) fn with_several_digits(links: &ChainGraph, collector: &mut impl Collector) {
    for pass in [TWO_CANDIDATE_CELLS, MIXED] {
        if collector.limit(pass.cycle_base) > 0 {
            SimpleSearch::new(links, pass).run(collector);
        }
    }
}

struct SimpleSearch<'a> {
    links: &'a ChainGraph<'a>,
    strong: StrongLinks,
    pass: SimplePass,
}

impl<'a> SimpleSearch<'a> {
    fn new(links: &'a ChainGraph<'a>, pass: SimplePass) -> Self {
        Self {
            links,
            strong: StrongLinks::new(links, pass.strong_groups),
            pass,
        }
    }

    /// Finds the ends of all chains together, shortest first, and traces only those that matter.
    fn run(&self, collector: &mut impl Collector) {
        let mut reach = ChainReach::new(self.links, &self.strong);
        let mut unremoved: Vec<CandidateId> = self.links.ids().collect();
        let mut removable = Vec::new();
        let mut placeable = Vec::new();
        // The length of an open chain that spans the reach.
        for nodes in (4..).step_by(2) {
            let has_grown = reach.extend();
            let (removable_before, placeable_before) = (removable.len(), placeable.len());
            removable.extend(unremoved.extract_if(.., |&mut id| reach.turns_off(id, id)));
            // A chain that places a candidate has a twin that removes one of its partners.
            for &id in removable
                .iter()
                .flat_map(|&removed| self.strong.of(removed))
            {
                if !placeable.contains(&id) && reach.places(id) {
                    placeable.push(id);
                }
            }
            self.offer_open_chains(
                nodes,
                &removable[removable_before..],
                &placeable[placeable_before..],
                collector,
            );
            // What a cycle removes, an open chain with at most two more nodes removes too.
            if !has_grown || nodes - 2 >= collector.limit(self.pass.cycle_base) {
                break;
            }
        }
        self.offer_cycles(&reach, &removable, collector);
    }

    fn offer_open_chains(
        &self,
        nodes: u32,
        removable: &[CandidateId],
        placeable: &[CandidateId],
        collector: &mut impl Collector,
    ) {
        let Some(base) = self.pass.open_base else {
            return;
        };
        let rank = |start, search| {
            Rank::new(
                base,
                nodes,
                self.pass.kind,
                SearchOrder {
                    start,
                    search,
                    result: 0,
                },
            )
        };
        for &id in removable {
            let start = self.links.candidate(id);
            collector.offer(rank(start, FROM_ON), SeEffect::Remove(start), || {
                self.prove_removal(id)
            });
        }
        for &id in placeable {
            let start = self.links.candidate(id);
            collector.offer(rank(start, FROM_OFF), SeEffect::Place(start), || {
                self.prove_placement(id)
            });
        }
    }

    /// At least one on node of every cycle that removes something.
    fn anchors(&self, reach: &ChainReach, removable: &[CandidateId]) -> Vec<CandidateId> {
        let mut anchors = Vec::new();
        for &removed in removable {
            let in_cell = self.links.members(self.links.groups(removed)[0]).len() - 1;
            let peers = &self.links.weak(removed)[in_cell..];
            for &on in peers.iter().filter(|&&on| !self.strong.of(on).is_empty()) {
                let closes = |&off: &CandidateId| {
                    off != on
                        && reach.turns_off(on, off)
                        && self
                            .strong
                            .of(off)
                            .iter()
                            .any(|&next| reach.turns_on(next, on))
                };
                if !anchors.contains(&on) && peers.iter().any(closes) {
                    anchors.push(on);
                }
            }
        }
        anchors
    }

    fn offer_cycles(
        &self,
        reach: &ChainReach,
        removable: &[CandidateId],
        collector: &mut impl Collector,
    ) {
        let anchors = self.anchors(reach, removable);
        if anchors.is_empty() {
            return;
        }
        let is_anchored = |&id: &CandidateId| {
            anchors
                .iter()
                .any(|&anchor| reach.turns_on(anchor, id) && reach.turns_on(id, anchor))
        };
        let SimplePass {
            kind, cycle_base, ..
        } = self.pass;
        let mut tree = ChainTree::new(self.links, &self.strong);
        let mut limit = collector.limit(cycle_base);
        for start in self.links.ids().filter(is_anchored) {
            // A node that can return has only ancestors that can, so skipping the rest changes no path.
            let can_return = |on| reach.turns_on(on, start);
            let mut order = SearchOrder {
                start: self.links.candidate(start),
                search: CYCLES,
                result: 0,
            };
            tree.restart(start, &[start]);
            tree.grow(can_return, |tree, visit| {
                let nodes = 2 * u32::from(visit.depth);
                if nodes > limit {
                    return ControlFlow::Break(());
                }
                let closes = visit.on == start && nodes >= 4;
                if closes && let Some(effect) = self.cycle_effect(tree, visit) {
                    order.result += 1;
                    let rank = Rank::new(cycle_base, nodes, kind, order);
                    collector.offer(rank, effect, || self.prove_cycle(tree, visit));
                    limit = collector.limit(cycle_base);
                }
                ControlFlow::Continue(())
            });
        }
    }

    /// Removes what sees both an on and an off node of its digit, outside the cycle's cells.
    fn cycle_effect(&self, tree: &ChainTree, last: TreeVisit) -> Option<SeEffect> {
        if tree
            .path(last)
            .skip(1)
            .any(|visit| visit.depth > 0 && visit.off == last.off)
        {
            return None;
        }
        let (mut cells, mut seeing) = (0, [[0; 2]; 9]);
        for visit in tree.path(last).filter(|visit| visit.depth > 0) {
            for (side, id) in [visit.off, visit.on].into_iter().enumerate() {
                let candidate = self.links.candidate(id);
                cells |= 1 << candidate.cell();
                seeing[candidate.digit()][side] |= PEERS[candidate.cell()];
            }
        }
        let targets = |digit: usize| {
            seeing[digit][0] & seeing[digit][1] & self.links.board.places(digit) & !cells
        };
        if (0..9).all(|digit| targets(digit) == 0) {
            return None;
        }
        SeEffect::removing((0..9).flat_map(|digit| {
            set_bits(targets(digit)).map(move |cell| SeCandidate::new(cell, digit))
        }))
    }

    fn prove_removal(&self, id: CandidateId) -> InnerProof {
        let mut tree = ChainTree::new(self.links, &self.strong);
        tree.restart(id, &[id]);
        let last = tree.find(|visit| self.links.weak(id).contains(&visit.on));
        let mut proof = self.prove(
            last.iter()
                .flat_map(|&last| tree.path(last))
                .filter(|visit| visit.depth > 0),
        );
        proof.add_node(self.links.candidate(id), true);
        proof
    }

    fn prove_placement(&self, id: CandidateId) -> InnerProof {
        let mut tree = ChainTree::new(self.links, &self.strong);
        tree.restart(id, self.strong.of(id));
        let last = tree.find(|visit| visit.on == id);
        self.prove(last.iter().flat_map(|&last| tree.path(last)))
    }

    /// A cycle is read both ways round, so its weak links count as strong ones too.
    fn prove_cycle(&self, tree: &ChainTree, last: TreeVisit) -> InnerProof {
        let visits = || tree.path(last).filter(|visit| visit.depth > 0);
        let mut proof = self.prove(visits());
        proof.groups.extend(
            visits().filter_map(|visit| self.links.shared_group(tree.before(visit).on, visit.off)),
        );
        proof
    }

    fn prove(&self, visits: impl Iterator<Item = TreeVisit>) -> InnerProof {
        let mut proof = InnerProof::default();
        for TreeVisit { off, on, .. } in visits {
            let is_link =
                |group: &_| matches!(*self.links.members(*group), [a, b] if a == on || b == on);
            proof
                .groups
                .extend(self.links.groups(off).into_iter().find(is_link));
            proof.add_node(self.links.candidate(on), true);
            proof.add_node(self.links.candidate(off), false);
        }
        proof
    }
}
