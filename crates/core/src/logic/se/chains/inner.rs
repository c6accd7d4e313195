//! Patterns and chains that are found inside a chain, on the board as its assumption has left it.

use std::ops::ControlFlow;

use super::collect::{Collector, InnerProof};
use super::forcing::ForcingRow;
use super::implications::{Derivation, Implications, NodeReason};
use super::links::{CandidateGroup, CandidateId, ChainGraph, Node};
use super::rank::Rank;
use super::simple;
use crate::bits::set_bits;
use crate::logic::board::CandidateBoard;
use crate::logic::pattern::Pattern;
use crate::logic::se::bitboard::{Bitboard, SeCandidate, SeEffect};
use crate::logic::se::tables::UNIT_CELLS;
use crate::logic::techniques::{Complements, fish, locked, subsets};
use crate::{Budget, GaveUp};

#[derive(Clone, Copy)]
pub(super) enum Inner {
    /// Pointing and claiming, hidden pairs, naked pairs and X-Wings.
    Patterns,
    SimpleChains,
    Forcing(&'static ForcingRow),
}

/// Looking for patterns takes about as long as following this many assumptions.
const PATTERN_STEPS: u64 = 4;

/// Adds all the removals of the first technique that has an instance resting on the assumption.
///
/// `links` are those of the board before the assumption, and `working` lacks the off nodes of `implied`.
pub(super) fn derive(
    inside: &[Inner],
    links: &ChainGraph,
    working: &CandidateBoard,
    implied: &mut Implications,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    let mut deriver = Deriver {
        links,
        working,
        known_before: implied.known().len(),
        implied,
    };
    for &inner in inside {
        match inner {
            Inner::Patterns => {
                budget.spend(PATTERN_STEPS)?;
                deriver.patterns();
            }
            Inner::SimpleChains => deriver.chains(|links, cheapest| {
                budget.spend(links.len() as u64)?;
                (0..9).for_each(|digit| simple::with_one_digit(links.board, digit, cheapest));
                simple::with_several_digits(links, cheapest);
                Ok(())
            })?,
            Inner::Forcing(row) => {
                deriver.chains(|links, cheapest| row.search(working, links, budget, cheapest))?;
            }
        }
        if deriver.has_derived() {
            break;
        }
    }
    Ok(())
}

struct Deriver<'a> {
    links: &'a ChainGraph<'a>,
    working: &'a CandidateBoard,
    implied: &'a mut Implications,
    known_before: usize,
}

impl Deriver<'_> {
    fn has_derived(&self) -> bool {
        self.implied.known().len() > self.known_before
    }

    fn patterns(&mut self) {
        for technique in [
            Self::locked,
            Self::hidden_pairs,
            Self::naked_pairs,
            Self::x_wings,
        ] {
            let _ = technique(self);
            if self.has_derived() {
                break;
            }
        }
    }

    fn locked(&mut self) -> ControlFlow<()> {
        let board = self.working;
        let mut add = |found: locked::LockedCandidates| {
            let groups = [CandidateGroup::unit(found.base, found.digit)].into_iter();
            self.add_pattern(&found, groups, |gone| {
                UNIT_CELLS[found.cover] >> gone.cell() & 1 != 0
            })
        };
        locked::pointing(board, &mut add)?;
        locked::claiming(board, &mut add)
    }

    fn hidden_pairs(&mut self) -> ControlFlow<()> {
        subsets::hidden(self.working, 2, Complements::Skip, &mut |found| {
            let groups =
                set_bits(found.digits).map(|digit| CandidateGroup::unit(found.unit, digit));
            self.add_pattern(&found, groups, |_| false)
        })
    }

    fn naked_pairs(&mut self) -> ControlFlow<()> {
        let board = self.working;
        subsets::naked(board, 2, Complements::Skip, &mut |found| {
            self.add_pattern(
                &found,
                board
                    .topology()
                    .cells_at(found.unit, found.places)
                    .map(CandidateGroup::cell),
                |_| false,
            )
        })
    }

    fn x_wings(&mut self) -> ControlFlow<()> {
        fish::basic(self.working, 2, Complements::Skip, &mut |found| {
            self.add_pattern(
                &found,
                found
                    .base_lines()
                    .map(|line| CandidateGroup::unit(line, found.digit)),
                |_| false,
            )
        })
    }

    /// The pattern rests on what is gone from its groups, less what would not have spoilt it.
    fn add_pattern(
        &mut self,
        pattern: &dyn Pattern,
        groups: impl Iterator<Item = CandidateGroup>,
        is_harmless: impl Fn(SeCandidate) -> bool,
    ) -> ControlFlow<()> {
        let mut premises = gone_from(groups, self.links, self.working);
        premises.retain(|&gone| !is_harmless(self.links.candidate(gone)));
        if !premises.is_empty() {
            self.add(
                Derivation {
                    premises,
                    chain: None,
                },
                SeCandidate::removed_by(pattern, self.working),
            );
        }
        ControlFlow::Continue(())
    }

    fn chains(
        &mut self,
        search: impl FnOnce(&ChainGraph, &mut Cheapest) -> Result<(), GaveUp>,
    ) -> Result<(), GaveUp> {
        let board = Bitboard::of(self.working);
        let by_removal = vec![None; self.links.len()];
        let mut cheapest = Cheapest {
            outer: self.links,
            working: self.working,
            by_removal,
        };
        search(&ChainGraph::new(&board), &mut cheapest)?;

        let with_id = |(id, found): (CandidateId, Option<_>)| {
            found.map(|(rank, derivation)| (rank, id, derivation))
        };
        let mut removals: Vec<_> = (0..).zip(cheapest.by_removal).filter_map(with_id).collect();
        removals.sort_unstable_by_key(|&(rank, id, _)| (rank, id));
        for (_, id, derivation) in removals {
            self.add(derivation, [self.links.candidate(id)]);
        }
        Ok(())
    }

    fn add(&mut self, derivation: Derivation, removals: impl IntoIterator<Item = SeCandidate>) {
        let implied = &mut *self.implied;
        let sizes = derivation
            .premises
            .iter()
            .map(|&gone| implied.least_sizes[Node::off(gone).index()]);
        let least_size = sizes.max().unwrap_or(0) + 1;
        let reason = NodeReason::Derived(implied.derivations.len() as u16);
        implied.derivations.push(derivation);
        for node in removals
            .into_iter()
            .map(|removed| Node::off(self.links.id_of(removed)))
        {
            implied.learn(node, reason, least_size);
        }
    }
}

/// The members of some groups that the assumption has removed.
fn gone_from(
    groups: impl Iterator<Item = CandidateGroup>,
    outer: &ChainGraph,
    working: &CandidateBoard,
) -> Vec<CandidateId> {
    let is_gone =
        |&id: &CandidateId| !working.has(outer.candidate(id).cell(), outer.candidate(id).digit());
    groups
        .flat_map(|group| outer.members(group))
        .copied()
        .filter(is_gone)
        .collect()
}

/// Keeps, for each candidate, the cheapest inner chain that removes it and rests on the assumption.
struct Cheapest<'a> {
    outer: &'a ChainGraph<'a>,
    working: &'a CandidateBoard,
    /// By the outer id of the candidate.
    by_removal: Vec<Option<(Rank, Derivation)>>,
}

impl Cheapest<'_> {
    /// Indexes into `by_removal`. An inner chain that places a digit only clears the rest of its cell.
    fn removals(&self, effect: &SeEffect) -> impl Iterator<Item = usize> {
        let (listed, cell, digits) = match effect {
            SeEffect::Place(placed) => (
                &[][..],
                placed.cell(),
                self.working.candidates(placed.cell()) & !(1 << placed.digit()),
            ),
            SeEffect::Remove(removed) => (std::slice::from_ref(removed), 0, 0),
            SeEffect::RemoveAll(removed) => (&removed[..], 0, 0),
        };
        let cleared = set_bits(digits).map(move |digit| SeCandidate::new(cell, digit));
        listed
            .iter()
            .copied()
            .chain(cleared)
            .map(|removed| self.outer.id_of(removed).into())
    }
}

impl Collector for Cheapest<'_> {
    fn limit(&self, _: u8) -> u32 {
        u32::MAX
    }

    fn limit_for(&self, base_tenths: u8, effect: &SeEffect) -> u32 {
        let limit = |index: usize| match &self.by_removal[index] {
            Some((rank, _)) => rank.rival_limit(base_tenths),
            None => u32::MAX,
        };
        self.removals(effect).map(limit).max().unwrap_or(0)
    }

    fn offer(&mut self, rank: Rank, effect: SeEffect, proof: impl FnOnce() -> InnerProof) {
        let improves = |&index: &usize| {
            self.by_removal[index]
                .as_ref()
                .is_none_or(|(best, _)| rank < *best)
        };
        let improved: Vec<usize> = self.removals(&effect).filter(improves).collect();
        if improved.is_empty() {
            return;
        }
        let proof = proof();
        let premises = gone_from(proof.groups.into_iter(), self.outer, self.working);
        if !premises.is_empty() {
            let derivation = Derivation {
                premises,
                chain: Some((proof.fingerprint, rank.nodes)),
            };
            improved
                .into_iter()
                .for_each(|index| self.by_removal[index] = Some((rank, derivation.clone())));
        }
    }
}
