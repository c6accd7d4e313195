//! Follows an assumption until nothing more follows or it contradicts itself.

use std::ops::ControlFlow;

use super::inner::{self, Inner};
use super::links::{Group, Id, Links, Node, Tally};
use super::outcome::{Outcome, Reason};
use crate::logic::board::Board;
use crate::{Budget, GaveUp};

pub(super) struct Propagation<'a> {
    links: &'a Links<'a>,
    /// Whether a candidate that is off leaves its groups, so that new strong links appear.
    is_dynamic: bool,
    tallies: [Tally; Group::COUNT],
    outcome: &'a mut Outcome,
    /// How many of the known nodes have been followed.
    followed: usize,
}

impl<'a> Propagation<'a> {
    /// Follows the links from an assumption, replacing what `outcome` held.
    pub(super) fn assume(
        links: &'a Links<'a>,
        is_dynamic: bool,
        node: Node,
        outcome: &'a mut Outcome,
    ) -> Self {
        outcome.clear(links);
        outcome.learn(node, Reason::Assumed, 1);
        let mut propagation = Self {
            links,
            is_dynamic,
            tallies: *links.tallies(),
            outcome,
            followed: 0,
        };
        if !node.is_on() || propagation.follow_on(node.id()).is_continue() {
            let _ = propagation.follow_waiting();
        }
        propagation
    }

    /// Goes on with patterns and inner chains each time that the links run dry.
    pub(super) fn deepen(
        mut self,
        board: &Board,
        inside: &[Inner],
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        if inside.is_empty() || self.outcome.clash.is_some() {
            return Ok(());
        }
        let mut working = board.clone();
        let mut applied = 0;
        while self.outcome.clash.is_none() && applied < self.outcome.known().len() {
            for off in self.outcome.known()[applied..]
                .iter()
                .filter(|node| !node.is_on())
            {
                let candidate = self.links.candidate(off.id());
                working.remove(candidate.cell(), candidate.digit());
            }
            applied = self.outcome.known().len();
            inner::derive(inside, self.links, &working, self.outcome, budget)?;
            let _ = self.follow_waiting();
        }
        Ok(())
    }

    /// On nodes are followed as soon as they are found, so only off nodes ever wait.
    fn follow_waiting(&mut self) -> ControlFlow<()> {
        while let Some(&node) = self.outcome.known().get(self.followed) {
            self.followed += 1;
            if !node.is_on() {
                self.follow_off(node.id())?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn follow_off(&mut self, id: Id) -> ControlFlow<()> {
        let first_new = self.outcome.known().len();
        let size = self.outcome.least_sizes[Node::off(id).index()] + 1;
        for group in self.links.groups(id) {
            let rest = self.tallies[group.index()].without(id);
            if self.is_dynamic {
                self.tallies[group.index()] = rest;
            }
            if let Some(last) = rest.only_member() {
                self.check(Node::on(last), Reason::Strong(group))?;
                self.outcome
                    .learn(Node::on(last), Reason::Strong(group), size);
            }
        }
        (first_new..self.outcome.known().len())
            .try_for_each(|index| self.follow_on(self.outcome.known()[index].id()))
    }

    #[inline]
    fn follow_on(&mut self, id: Id) -> ControlFlow<()> {
        let size = self.outcome.least_sizes[Node::on(id).index()] + 1;
        for off in self.links.weak(id).iter().map(|&other| Node::off(other)) {
            self.check(off, Reason::Weak(id))?;
            self.outcome.learn(off, Reason::Weak(id), size);
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn check(&mut self, node: Node, reason: Reason) -> ControlFlow<()> {
        if self.outcome.knows(node.opposite()) {
            self.outcome.reasons[node.index()] = reason;
            self.outcome.clash = Some(node);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}
