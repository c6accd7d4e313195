//! Chains without branches: open chains and cycles.

use std::ops::ControlFlow;

use super::collect::{Collector, InnerProof};
use super::rank::{ChainKind, Rank, SearchOrder};
use super::reach::ChainReach;
use super::strong::{EndId, LinkKinds, StrongLinks};
use super::tree::{ChainTree, TreeVisit};
use crate::bits::{has_several, lowest, set_bits};
use crate::logic::se::bitboard::Bitboard;
use crate::logic::se::candidate::{CandidateSet, SeCandidate};
use crate::logic::se::group::{BOX, CandidateGroup, count};
use crate::logic::se::step::SeEffect;
use crate::logic::tables::PEERS;

/// The searches from one start, in the original's order.
const CYCLES: u8 = 0;
const FROM_ON: u8 = 1;
const FROM_OFF: u8 = 2;

pub(super) const MIXED_TENTHS: u8 = 70;

/// Offers the chains that use some kinds of link. Returns the digits that they may remove.
pub(super) fn search(board: &Bitboard, kinds: LinkKinds, collector: &mut impl Collector) -> u16 {
    let (kind, cycle_base, open_base) = match kinds {
        LinkKinds::OneDigit(_) => (ChainKind::SingleDigit, 65, Some(66)),
        LinkKinds::TwoCandidateCells => (ChainKind::TwoCandidateCells, 65, None),
        LinkKinds::All => (ChainKind::Mixed, MIXED_TENTHS, Some(MIXED_TENTHS)),
    };
    if kinds == LinkKinds::OneDigit(0) || collector.limit(cycle_base) == 0 {
        return 0;
    }
    let search = SimpleSearch {
        strong: &StrongLinks::new(board, kinds),
        kind,
        cycle_base,
        open_base,
    };
    let removable = search.run(collector);
    removable
        .iter()
        .fold(0, |digits, removed| digits | 1 << removed.digit())
}

/// Whether three or more two-candidate cells may form a cycle, in which each has two neighbours.
pub(super) fn may_have_cycle_of_cells(board: &Bitboard) -> bool {
    let mut cells = board.two_candidate_cells();
    loop {
        let before = cells;
        for cell in set_bits(before) {
            let digits = board.digits(cell);
            let [one, other] = [digits, digits & (digits - 1)]
                .map(|rest| board.places(lowest(rest)) & cells & PEERS[cell]);
            let is_linked = (one != 0) & (other != 0) & has_several(one | other);
            cells &= !(u128::from(!is_linked) << cell);
        }
        if cells == before {
            return cells != 0;
        }
    }
}

struct SimpleSearch<'a> {
    strong: &'a StrongLinks<'a>,
    kind: ChainKind,
    cycle_base: u8,
    open_base: Option<u8>,
}

impl SimpleSearch<'_> {
    /// Finds the ends of all chains together, shortest first, and traces only those that matter.
    fn run(&self, collector: &mut impl Collector) -> Vec<SeCandidate> {
        let strong = self.strong;
        let mut reach = ChainReach::new(strong);
        let mut tree = ChainTree::new(strong);
        let mut removable = Vec::with_capacity(strong.ends.len());
        let mut placeable = CandidateSet::default();
        for links in 1.. {
            let nodes = 2 * links + 2;
            let removable_before = removable.len();
            let has_grown = reach.extend(&mut |removed| removable.push(removed));
            if let Some(base) = self.open_base
                && nodes <= collector.limit(base)
            {
                let rank = |start, search| {
                    let order = SearchOrder {
                        start,
                        search,
                        result: 0,
                    };
                    Rank::new(base, nodes, self.kind, order)
                };
                for &start in &removable[removable_before..] {
                    collector.offer(rank(start, FROM_ON), SeEffect::Remove(start), || {
                        self.prove_removal(&reach, &mut tree, start, links)
                    });
                }
                // A chain that places a candidate has a twin that removes one of its partners.
                let twins = removable.iter().filter_map(|&twin| strong.end_of(twin));
                for &end in twins.flat_map(|twin| strong.partners(twin)) {
                    let start = strong.candidate(end);
                    if !placeable.contains(start) && self.links_between(&reach, end, end).is_some()
                    {
                        placeable.insert(start);
                        collector.offer(rank(start, FROM_OFF), SeEffect::Place(start), || {
                            self.prove_placement(&reach, &mut tree, end, links)
                        });
                    }
                }
            }
            // What a cycle removes, an open chain with at most two more nodes removes too.
            if !has_grown || nodes - 2 >= collector.limit(self.cycle_base) {
                break;
            }
        }
        self.offer_cycles(&reach, &mut tree, &removable, collector);
        removable
    }

    /// The fewest strong links by which one end is on when another is off.
    fn links_between(&self, reach: &ChainReach, off: EndId, on: EndId) -> Option<u32> {
        let partners = self.strong.partners(on).iter();
        let to_last = |&last| reach.by_off(self.strong.candidate(last)).of(off);
        partners.filter_map(to_last).min().map(|links| links + 1)
    }

    /// At least one on node of every cycle that could be taken, with the most strong links it may have.
    fn anchors(
        &self,
        reach: &ChainReach,
        removable: &[SeCandidate],
        collector: &impl Collector,
    ) -> Vec<(EndId, u32)> {
        let mut anchors = Vec::new();
        let room = &mut [0; _];
        for &removed in removable {
            let most = collector.limit_for(self.cycle_base, &SeEffect::Remove(removed)) / 2;
            let peers = self.strong.neighbours(removed, BOX, room);
            for &on in peers {
                // A chain can be read backwards.
                let outward = reach.by_on(self.strong.candidate(on));
                let closes = |&off: &EndId| {
                    let back = || self.links_between(reach, off, on);
                    off != on
                        && outward
                            .of(off)
                            .is_some_and(|out| back().is_some_and(|back| out + back <= most))
                };
                if !anchors.contains(&(on, most)) && peers.iter().any(closes) {
                    anchors.push((on, most));
                }
            }
        }
        anchors
    }

    fn offer_cycles(
        &self,
        reach: &ChainReach,
        tree: &mut ChainTree,
        removable: &[SeCandidate],
        collector: &mut impl Collector,
    ) {
        let anchors = self.anchors(reach, removable, collector);
        if anchors.is_empty() {
            return;
        }
        let mut most_links = vec![0; self.strong.ends.len()];
        for (anchor, most) in anchors {
            let outward = reach.by_off(self.strong.candidate(anchor));
            for (end, most_for_end) in (0..).zip(&mut most_links) {
                if *most_for_end < most
                    && let Some(out) = outward.of(end)
                    && out <= most
                    && reach
                        .by_off(self.strong.candidate(end))
                        .is_within(anchor, most - out)
                {
                    *most_for_end = most;
                }
            }
        }
        for (end, most) in (0..).zip(most_links).filter(|&(_, most)| most > 0) {
            let start = self.strong.candidate(end);
            let most = most.min(collector.limit(self.cycle_base) / 2);
            let can_return = |on, depth| {
                depth <= most
                    && reach
                        .by_off(self.strong.candidate(on))
                        .is_within(end, most - depth)
            };
            let mut order = SearchOrder {
                start,
                search: CYCLES,
                result: 0,
            };
            tree.restart(start, [start]);
            tree.grow(can_return, |tree, visit| {
                let nodes = 2 * u32::from(visit.depth);
                let closes = visit.on == start && nodes >= 4;
                if closes && let Some(effect) = self.cycle_effect(tree, visit) {
                    order.result += 1;
                    let rank = Rank::new(self.cycle_base, nodes, self.kind, order);
                    collector.offer(rank, effect, || self.prove_cycle(tree, visit));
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
        let visits = || tree.path(last).filter(|visit| visit.depth > 0);
        let (mut cells, mut seeing_off) = (0, [0; 9]);
        for TreeVisit { off, on, .. } in visits() {
            cells |= 1 << off.cell() | 1 << on.cell();
            seeing_off[off.digit()] |= PEERS[off.cell()];
        }
        // The order is the original's, which matters inside another chain.
        let mut removed = Vec::new();
        for TreeVisit { on, .. } in visits() {
            let digit = on.digit();
            let targets = seeing_off[digit] & PEERS[on.cell()] & self.strong.board.places(digit);
            seeing_off[digit] &= !targets;
            removed.extend(set_bits(targets & !cells).map(|cell| SeCandidate::new(cell, digit)));
        }
        (!removed.is_empty()).then_some(SeEffect::RemoveAll(removed))
    }

    /// The first chain of so many strong links from a candidate's on to its off. None is shorter.
    fn prove_removal(
        &self,
        reach: &ChainReach,
        tree: &mut ChainTree,
        start: SeCandidate,
        links: u32,
    ) -> InnerProof {
        tree.restart(start, [start]);
        let to_goal = reach.by_on(start);
        let last = tree.find(links, |on, depth| to_goal.is_within(on, links - depth));
        let mut proof = self.prove(
            last.iter()
                .flat_map(|&last| tree.path(last))
                .filter(|visit| visit.depth > 0),
        );
        proof.add_node(start, true);
        proof
    }

    /// The same from its off to its on. The strong link to the first on node is not counted.
    fn prove_placement(
        &self,
        reach: &ChainReach,
        tree: &mut ChainTree,
        end: EndId,
        links: u32,
    ) -> InnerProof {
        let start = self.strong.candidate(end);
        let partners = self.strong.partners(end).iter();
        tree.restart(start, partners.map(|&on| self.strong.candidate(on)));
        let last = tree.find(links, |on, depth| {
            reach
                .by_off(self.strong.candidate(on))
                .is_within(end, links - depth)
        });
        self.prove(last.iter().flat_map(|&last| tree.path(last)))
    }

    /// A cycle is read both ways round, so its weak links count as strong ones too.
    fn prove_cycle(&self, tree: &ChainTree, last: TreeVisit) -> InnerProof {
        let visits = || tree.path(last).filter(|visit| visit.depth > 0);
        let mut proof = self.prove(visits());
        proof.groups.extend(
            visits().filter_map(|visit| shared_groups(tree.before(visit).on, visit.off).next()),
        );
        proof
    }

    fn prove(&self, visits: impl Iterator<Item = TreeVisit>) -> InnerProof {
        let mut proof = InnerProof::default();
        for TreeVisit { off, on, .. } in visits {
            let is_link = |&group: &_| count(self.strong.board.mask(group)) == 2;
            proof.groups.extend(shared_groups(off, on).find(is_link));
            proof.add_node(on, true);
            proof.add_node(off, false);
        }
        proof
    }
}

/// The groups that hold both candidates, in order.
#[inline]
fn shared_groups(one: SeCandidate, other: SeCandidate) -> impl Iterator<Item = CandidateGroup> {
    let pairs = one.groups().into_iter().zip(other.groups());
    pairs.filter_map(|(one, other)| (one == other).then_some(one))
}
