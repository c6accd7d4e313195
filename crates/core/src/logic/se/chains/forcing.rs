//! Chains with branches: contradictions, and what follows from every one of a set of alternatives.

use super::collect::Collector;
use super::conclusions::Conclusions;
use super::cost;
use super::implications::Implications;
use super::inner::Deriver;
use super::links::{CandidateId, ChainGraph, Node};
use super::outlook::Outlook;
use super::propagate::Propagation;
use super::rows::{ForcingRow, Inner};
use crate::logic::se::bitboard::Bitboard;
use crate::logic::se::group::CELL;
use crate::{Budget, GaveUp};

pub(super) const NISHIO_TENTHS: u8 = 75;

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
    let mut fails = |node| {
        budget.spend(cost::ASSUMPTION)?;
        Propagation::assume(&links, true, node, &mut implied);
        conclusions.contradiction(&implied);
        Ok(implied.clash.is_some())
    };
    let fails_on: Vec<bool> = links
        .ids()
        .map(Node::on)
        .map(&mut fails)
        .collect::<Result<_, _>>()?;
    // A candidate is off when any neighbour is on, so its being off fails only if they all do.
    for id in links.ids() {
        if links
            .weak(id)
            .iter()
            .all(|&other| fails_on[usize::from(other)])
        {
            fails(Node::off(id))?;
        }
    }
    Ok(())
}

/// Offers the chains of one row. It skips the assumptions that `outlook` shows can prove nothing.
pub(super) fn search(
    row: &ForcingRow,
    links: &ChainGraph,
    mut outlook: Outlook,
    budget: &mut Budget,
    collector: &mut impl Collector,
) -> Result<(), GaveUp> {
    let alternatives = |id| links.members(links.groups(id)[CELL]).len();
    let mut conclusions = Conclusions::new(links, row.base_tenths, collector);
    let mut if_on: Vec<Implications> = links.ids().map(|_| Implications::default()).collect();
    let assume_on = |id: CandidateId, if_on: &mut [Implications], budget: &mut Budget| {
        let implied = &mut if_on[usize::from(id)];
        if implied.known().is_empty() {
            assume(row, links, Node::on(id), implied, budget)?;
        }
        Ok(())
    };

    if row.is_dynamic {
        let starts = || links.ids().filter(|&id| alternatives(id) >= 2);
        for id in starts() {
            if outlook.may_fail(id) {
                assume_on(id, &mut if_on, budget)?;
                conclusions.contradiction(&if_on[usize::from(id)]);
                outlook.learn(links, id, &if_on[usize::from(id)]);
            }
        }
        let mut if_off = Implications::default();
        // Nothing follows from an off node but by a strong link, or by what is inside.
        let is_link = |&group: &_| links.members(group).len() == 2;
        let leads_on = |&id: &_| !row.inside.is_empty() || links.groups(id).iter().any(is_link);
        for id in starts().filter(leads_on) {
            let may_double = alternatives(id) >= 3 && outlook.may_double(links, id);
            if may_double || outlook.may_fail_off(links, id) {
                assume(row, links, Node::off(id), &mut if_off, budget)?;
                conclusions.contradiction(&if_off);
            }
            if may_double {
                assume_on(id, &mut if_on, budget)?;
                conclusions.double(&if_on[usize::from(id)], &if_off);
            }
        }
    }
    let fewest_alternatives = if row.is_dynamic { 2 } else { 3 };
    for id in links
        .ids()
        .filter(|&id| alternatives(id) >= fewest_alternatives)
    {
        for (kind, group) in links.groups(id).into_iter().enumerate() {
            let members = links.members(group);
            if members.len() >= 2 && members[0] == id && outlook.may_agree(links, group) {
                for &member in members {
                    assume_on(member, &mut if_on, budget)?;
                }
                conclusions.group(id, kind, &if_on);
            }
        }
    }
    Ok(())
}

/// Finds all that follows from one assumption, by the links and what the row has inside.
fn assume(
    row: &ForcingRow,
    links: &ChainGraph,
    node: Node,
    implied: &mut Implications,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    budget.spend(cost::ASSUMPTION)?;
    let propagation = Propagation::assume(links, row.is_dynamic, node, implied);
    if row.inside.is_empty() {
        return Ok(());
    }
    // Adds all the removals of the first technique that has an instance resting on the assumption.
    propagation.deepen(|working, implied| {
        let mut deriver = Deriver::new(links, working, implied);
        let for_each_candidate = |cost| cost * working.candidates().len() as u64;
        for &inner in row.inside {
            match inner {
                Inner::Patterns => {
                    budget.spend(cost::PATTERNS)?;
                    deriver.patterns();
                }
                Inner::SimpleChains => {
                    budget.spend(for_each_candidate(cost::INNER_CHAIN))?;
                    deriver.simple_chains();
                }
                Inner::Forcing(row) => deriver.chains(|cheapest| {
                    budget.spend(for_each_candidate(if row.is_dynamic {
                        cost::INNER_DYNAMIC_CHAIN
                    } else {
                        cost::INNER_CHAIN
                    }))?;
                    let outlook = Outlook::without_memory(row, working, budget)?;
                    search(row, &ChainGraph::new(working), outlook, budget, cheapest)
                })?,
            }
            if deriver.has_derived() {
                break;
            }
        }
        Ok(())
    })
}
