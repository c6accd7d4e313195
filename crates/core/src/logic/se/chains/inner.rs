//! Patterns and chains that are found inside a chain, on the board as its assumption has left it.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::collect::{Collector, InnerProof};
use super::implications::{Derivation, Implications, NodeReason};
use super::links::{ChainGraph, Node};
use super::rank::Rank;
use super::simple;
use super::strong::LinkKinds;
use crate::logic::se::bitboard::Bitboard;
use crate::logic::se::candidate::SeCandidate;
use crate::logic::se::group::CandidateGroup;
use crate::logic::se::patterns::{Changes, INSIDE_CHAINS, PatternKind};
use crate::logic::se::step::SeEffect;

/// Adds the off nodes that techniques give, where they rest on the assumption.
pub(super) struct Deriver<'a> {
    /// Those of the board before the assumption.
    links: &'a ChainGraph<'a>,
    /// That board without the off nodes of `implied`.
    working: &'a Bitboard,
    implied: &'a mut Implications,
    known_before: usize,
}

impl<'a> Deriver<'a> {
    pub(super) fn new(
        links: &'a ChainGraph<'a>,
        working: &'a Bitboard,
        implied: &'a mut Implications,
    ) -> Self {
        Self {
            links,
            working,
            known_before: implied.known().len(),
            implied,
        }
    }

    pub(super) fn has_derived(&self) -> bool {
        self.implied.known().len() > self.known_before
    }

    pub(super) fn patterns(&mut self) {
        let (links, working) = (self.links, self.working);
        let changes = Changes::of(links.board.candidates() - working.candidates());
        for kind in INSIDE_CHAINS {
            let _ = kind.find(working, changes, &mut |pattern| {
                let obstacles = pattern.obstacles(links.board);
                let premises: Vec<_> = obstacles.map(|gone| links.id_of(gone)).collect();
                if !premises.is_empty() {
                    let mut removals: Vec<_> = pattern.removals(working).collect();
                    // The original lists a fish's removals line by line, and the others' cell by cell.
                    if !matches!(kind, PatternKind::Fish(_)) {
                        removals.sort_unstable();
                    }
                    let removals = in_hash_order(&removals);
                    let chain = None;
                    self.add(Derivation { premises, chain }, removals);
                }
                ControlFlow::Continue(())
            });
            if self.has_derived() && !matches!(kind, PatternKind::Pointing) {
                break;
            }
        }
    }

    pub(super) fn simple_chains(&mut self) {
        let board = self.working;
        let Ok(()) = self.chains(|cheapest| {
            // The mixed links include the other kinds, so they show whether those can remove anything.
            let digits = simple::search(board, LinkKinds::All, cheapest);
            if digits != 0 {
                simple::search(board, LinkKinds::OneDigit(digits), cheapest);
                simple::search(board, LinkKinds::TwoCandidateCells, cheapest);
            }
            Ok::<_, Infallible>(())
        });
    }

    pub(super) fn chains<E>(
        &mut self,
        search: impl FnOnce(&mut Cheapest) -> Result<(), E>,
    ) -> Result<(), E> {
        let by_removal = vec![None; self.links.len()];
        let mut cheapest = Cheapest {
            outer: self.links,
            working: self.working,
            by_removal,
        };
        search(&mut cheapest)?;

        let mut removals: Vec<_> = cheapest.by_removal.into_iter().flatten().collect();
        removals.sort_unstable_by_key(|removal| (removal.rank, removal.position));
        for removal in removals {
            self.add(removal.derivation, [removal.candidate]);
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

/// Puts the removals of one step in the order in which the original follows them, which can change
/// a chain's length. It keeps them by cell in a Java `HashMap`, where a cell's hash is its index.
fn in_hash_order(removals: &[SeCandidate]) -> Vec<SeCandidate> {
    let cells = removals
        .iter()
        .fold(0_u128, |cells, one| cells | 1 << one.cell());
    // The table has 16 buckets, and doubles when more than three quarters full.
    let buckets = (cells.count_ones() as usize * 4)
        .div_ceil(3)
        .next_power_of_two()
        .max(16);
    let mut ordered = removals.to_vec();
    ordered.sort_unstable_by_key(|one| {
        let arrival = removals.iter().position(|other| other.cell() == one.cell());
        (one.cell() % buckets, arrival, one.digit())
    });
    ordered
}

/// Keeps, for each candidate, the cheapest inner chain that removes it and rests on the assumption.
pub(super) struct Cheapest<'a> {
    outer: &'a ChainGraph<'a>,
    working: &'a Bitboard,
    /// By the outer id of the candidate.
    by_removal: Vec<Option<InnerRemoval>>,
}

#[derive(Clone)]
struct InnerRemoval {
    candidate: SeCandidate,
    rank: Rank,
    /// Its position among the removals of its chain.
    position: usize,
    derivation: Derivation,
}

impl Cheapest<'_> {
    fn best(&self, removed: SeCandidate) -> Option<Rank> {
        let best = &self.by_removal[usize::from(self.outer.id_of(removed))];
        best.as_ref().map(|removal| removal.rank)
    }
}

impl Collector for Cheapest<'_> {
    fn limit(&self, _: u8) -> u32 {
        u32::MAX
    }

    fn limit_for(&self, base_tenths: u8, effect: &SeEffect) -> u32 {
        let limit =
            |best: Option<Rank>| best.map_or(u32::MAX, |rank| rank.rival_limit(base_tenths));
        let removals = effect.removals(self.working);
        removals.map(|one| limit(self.best(one))).max().unwrap_or(0)
    }

    fn offer(&mut self, rank: Rank, effect: SeEffect, proof: impl FnOnce() -> InnerProof) {
        let improves = |cheapest: &Self, one| cheapest.best(one).is_none_or(|best| rank < best);
        if !effect.removals(self.working).any(|one| improves(self, one)) {
            return;
        }
        let proof = proof();
        let gone_from = |&group: &CandidateGroup| {
            group.members(self.outer.board.mask(group) & !self.working.mask(group))
        };
        let gone = proof.groups.iter().flat_map(gone_from);
        let premises: Vec<_> = gone.map(|gone| self.outer.id_of(gone)).collect();
        if premises.is_empty() {
            return;
        }
        let chain = Some((proof.fingerprint, rank.nodes));
        let removals: Vec<_> = effect.removals(self.working).collect();
        for (position, candidate) in in_hash_order(&removals).into_iter().enumerate() {
            if improves(self, candidate) {
                let premises = premises.clone();
                self.by_removal[usize::from(self.outer.id_of(candidate))] = Some(InnerRemoval {
                    candidate,
                    rank,
                    position,
                    derivation: Derivation { premises, chain },
                });
            }
        }
    }
}
