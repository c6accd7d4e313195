//! Follows an assumption until nothing more follows or it contradicts itself.

use std::ops::ControlFlow;

use super::implications::{Implications, NodeReason};
use super::links::{CandidateId, ChainGraph, GroupTally, Node};
use crate::GaveUp;
use crate::logic::se::bitboard::Bitboard;
use crate::logic::se::group::CandidateGroup;

pub(super) struct Propagation<'a> {
    links: &'a ChainGraph<'a>,
    /// Whether a candidate that is off leaves its groups, so that new strong links appear.
    is_dynamic: bool,
    tallies: [GroupTally; CandidateGroup::COUNT],
    implied: &'a mut Implications,
    /// How many of the known nodes have been followed.
    followed: usize,
}

impl<'a> Propagation<'a> {
    /// Follows the links from an assumption, replacing what `implied` held.
    pub(super) fn assume(
        links: &'a ChainGraph<'a>,
        is_dynamic: bool,
        node: Node,
        implied: &'a mut Implications,
    ) -> Self {
        implied.clear(links);
        implied.learn(node, NodeReason::Assumed, 1);
        let mut propagation = Self {
            links,
            is_dynamic,
            tallies: *links.tallies(),
            implied,
            followed: 0,
        };
        if !node.is_on() || propagation.follow_on(node.id()).is_continue() {
            let _ = propagation.follow_waiting();
        }
        propagation
    }

    /// Each time that the links give nothing more, lets `derive` add off nodes, until it adds none.
    ///
    /// It is shown the board without the off nodes so far.
    pub(super) fn deepen(
        mut self,
        mut derive: impl FnMut(&Bitboard, &mut Implications) -> Result<(), GaveUp>,
    ) -> Result<(), GaveUp> {
        let mut working = self.links.board.clone();
        let mut applied = 0;
        while self.implied.clash.is_none() && applied < self.implied.known().len() {
            for off in self.implied.known()[applied..]
                .iter()
                .filter(|node| !node.is_on())
            {
                working.remove(self.links.candidate(off.id()));
            }
            applied = self.implied.known().len();
            derive(&working, self.implied)?;
            let _ = self.follow_waiting();
        }
        Ok(())
    }

    /// On nodes are followed as soon as they are found, so only off nodes ever wait.
    fn follow_waiting(&mut self) -> ControlFlow<()> {
        while let Some(&node) = self.implied.known().get(self.followed) {
            self.followed += 1;
            if !node.is_on() {
                self.follow_off(node.id())?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn follow_off(&mut self, id: CandidateId) -> ControlFlow<()> {
        let first_new = self.implied.known().len();
        let size = self.implied.least_sizes[Node::off(id).index()] + 1;
        for group in self.links.groups(id) {
            let rest = self.tallies[group.index()].without(id);
            if self.is_dynamic {
                self.tallies[group.index()] = rest;
            }
            if let Some(last) = rest.only_member() {
                self.check(Node::on(last), NodeReason::Strong(group))?;
                self.implied
                    .learn(Node::on(last), NodeReason::Strong(group), size);
            }
        }
        (first_new..self.implied.known().len())
            .try_for_each(|index| self.follow_on(self.implied.known()[index].id()))
    }

    #[inline]
    fn follow_on(&mut self, id: CandidateId) -> ControlFlow<()> {
        let size = self.implied.least_sizes[Node::on(id).index()] + 1;
        for off in self.links.weak(id).iter().map(|&other| Node::off(other)) {
            self.check(off, NodeReason::Weak(id))?;
            self.implied.learn(off, NodeReason::Weak(id), size);
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn check(&mut self, node: Node, reason: NodeReason) -> ControlFlow<()> {
        if self.implied.knows(node.opposite()) {
            self.implied.reasons[node.index()] = reason;
            self.implied.clash = Some(node);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}
