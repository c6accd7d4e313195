//! Chains with branches: contradictions, and what follows from every one of a set of alternatives.

use super::collect::{Collector, Proof};
use super::inner::Inner;
use super::links::{Group, Id, Links, Node};
use super::outcome::{Outcome, Reason, Tracer, UNKNOWN};
use super::propagate::Propagation;
use super::rank::{Kind, Rank, Turn};
use crate::logic::board::Board;
use crate::logic::se::bitboard::{Bitboard, Effect};
use crate::{Budget, GaveUp};

/// A row of the scale that searches forcing chains over all digits.
pub(super) struct Row {
    pub(super) base_tenths: u8,
    is_dynamic: bool,
    /// What is tried, in order, when the links run dry.
    inside: &'static [Inner],
}

pub(super) const NISHIO_TENTHS: u8 = 75;

const STATIC: Row = Row {
    base_tenths: 80,
    is_dynamic: false,
    inside: &[],
};
const DYNAMIC: Row = Row::dynamic(85, &[]);
const WITH_PATTERNS: Row = Row::dynamic(90, &[Inner::Patterns]);
const WITH_SIMPLE: Row = Row::dynamic(95, &[Inner::Patterns, Inner::SimpleChains]);
const WITH_STATIC: Row = Row::dynamic(
    100,
    &[
        Inner::Patterns,
        Inner::SimpleChains,
        Inner::Forcing(&STATIC),
    ],
);

pub(super) const ROWS: [Row; 9] = [
    STATIC,
    DYNAMIC,
    WITH_PATTERNS,
    WITH_SIMPLE,
    WITH_STATIC,
    Row::dynamic(105, &[Inner::Patterns, Inner::Forcing(&DYNAMIC)]),
    Row::dynamic(105, &[Inner::Patterns, Inner::Forcing(&WITH_PATTERNS)]),
    Row::dynamic(105, &[Inner::Patterns, Inner::Forcing(&WITH_SIMPLE)]),
    Row::dynamic(105, &[Inner::Patterns, Inner::Forcing(&WITH_STATIC)]),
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
    let links = Links::new(&board);
    let mut judge = Judge::new(&links, NISHIO_TENTHS, collector);
    let mut outcome = Outcome::default();
    for node in links.ids().flat_map(|id| [Node::on(id), Node::off(id)]) {
        budget.spend(1)?;
        Propagation::assume(&links, true, node, &mut outcome);
        judge.contradiction(&outcome);
    }
    Ok(())
}

impl Row {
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
        board: &Board,
        links: &Links,
        budget: &mut Budget,
        collector: &mut impl Collector,
    ) -> Result<(), GaveUp> {
        let mut assume = |node, outcome: &mut Outcome| {
            budget.spend(1)?;
            Propagation::assume(links, self.is_dynamic, node, outcome).deepen(
                board,
                self.inside,
                budget,
            )
        };
        let alternatives = |id| links.members(links.groups(id)[0]).len();
        let is_start = |&id: &Id| alternatives(id) >= if self.is_dynamic { 2 } else { 3 };
        let mut judge = Judge::new(links, self.base_tenths, collector);

        let mut if_on: Vec<Outcome> = links.ids().map(|_| Outcome::default()).collect();
        let mut if_off = Outcome::default();
        for id in links.ids().filter(|&id| alternatives(id) >= 2) {
            let if_on = &mut if_on[usize::from(id)];
            assume(Node::on(id), if_on)?;
            if self.is_dynamic {
                assume(Node::off(id), &mut if_off)?;
                judge.contradiction(if_on);
                judge.contradiction(&if_off);
                if alternatives(id) >= 3 {
                    judge.agreement(
                        [&*if_on, &if_off].into_iter(),
                        Kind::Double,
                        judge.turn(id, DOUBLE),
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
                        Kind::Cell
                    } else {
                        Kind::Region
                    };
                    let branches = members.iter().map(|&member| &if_on[usize::from(member)]);
                    judge.agreement(branches, kind, judge.turn(id, search), Some(group));
                }
            }
        }
        Ok(())
    }
}

/// Draws conclusions from outcomes, prices them and offers them to a collector.
struct Judge<'a, C> {
    links: &'a Links<'a>,
    base_tenths: u8,
    collector: &'a mut C,
    tracer: Tracer<'a>,
    /// By node: a lower bound on the length of the chain that concludes it.
    least_lengths: Vec<u16>,
}

impl<'a, C: Collector> Judge<'a, C> {
    fn new(links: &'a Links<'a>, base_tenths: u8, collector: &'a mut C) -> Self {
        Self {
            links,
            base_tenths,
            collector,
            tracer: Tracer::new(links),
            least_lengths: Vec::new(),
        }
    }

    fn turn(&self, start: Id, search: u8) -> Turn {
        Turn {
            start: self.links.candidate(start),
            search,
            result: 0,
        }
    }

    fn effect(&self, conclusion: Node) -> Effect {
        let candidate = self.links.candidate(conclusion.id());
        if conclusion.is_on() {
            Effect::Place(candidate)
        } else {
            Effect::Remove(candidate)
        }
    }

    /// If an assumption has led to a contradiction, its opposite holds.
    fn contradiction(&mut self, outcome: &Outcome) {
        let Some(clash) = outcome.clash else { return };
        let assumption = outcome.known()[0];
        let effect = self.effect(assumption.opposite());
        let limit = self.collector.limit_for(self.base_tenths, &effect);
        let branches = [Node::on(clash.id()), Node::off(clash.id())]
            .map(|end| (outcome, end))
            .into_iter();
        if let Some(nodes) = self.tracer.length(branches.clone(), limit) {
            let turn = self.turn(
                assumption.id(),
                if assumption.is_on() {
                    FAILS_ON
                } else {
                    FAILS_OFF
                },
            );
            let rank = Rank::new(self.base_tenths, nodes, Kind::Contradiction, turn);
            self.collector.offer(rank, effect, || {
                prove(self.links, &mut self.tracer, branches, None)
            });
        }
    }

    /// What follows from each of some assumptions holds, since one of them does.
    fn agreement<'o>(
        &mut self,
        outcomes: impl Iterator<Item = &'o Outcome> + Clone,
        kind: Kind,
        turn: Turn,
        group: Option<Group>,
    ) {
        let Some(first) = outcomes.clone().next() else {
            return;
        };
        self.least_lengths.clone_from(&first.least_sizes);
        for outcome in outcomes.clone().skip(1) {
            for (length, &size) in self.least_lengths.iter_mut().zip(&outcome.least_sizes) {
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
            let branches = outcomes.clone().map(|outcome| (outcome, node));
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
                let rank = Rank::new(self.base_tenths, nodes, kind, Turn { result, ..turn });
                self.collector.offer(rank, effect, || {
                    prove(self.links, &mut self.tracer, branches, group)
                });
            }
        }
    }
}

fn prove<'o>(
    links: &Links,
    tracer: &mut Tracer,
    branches: impl Iterator<Item = (&'o Outcome, Node)>,
    alternatives: Option<Group>,
) -> Proof {
    let mut proof = Proof::default();
    proof.groups.extend(alternatives);
    for (outcome, end) in branches {
        for &node in tracer.ancestry(outcome, end) {
            proof.add_node(links.candidate(node.id()), node.is_on());
            if let Reason::Strong(group) = outcome.reasons[node.index()] {
                proof.groups.push(group);
            }
        }
    }
    proof
}
