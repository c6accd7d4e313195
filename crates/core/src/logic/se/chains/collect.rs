//! What becomes of the chains that a search finds.

use super::rank::Rank;
use crate::logic::se::candidate::SeCandidate;
use crate::logic::se::group::CandidateGroup;
use crate::logic::se::step::{SeEffect, SeStep};

/// What an outer chain must know about a chain inside it.
#[derive(Default)]
pub(super) struct InnerProof {
    /// The groups whose candidates the chain takes to be all that are left.
    pub(super) groups: Vec<CandidateGroup>,
    /// A hash of its nodes, since a chain that is found twice counts once.
    pub(super) fingerprint: u64,
}

impl InnerProof {
    pub(super) fn add_node(&mut self, candidate: SeCandidate, is_on: bool) {
        let node = (candidate.index() * 2 + usize::from(is_on) + 1) as u64;
        self.fingerprint =
            (self.fingerprint.rotate_left(23) ^ node).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
}

pub(super) trait Collector {
    /// Chains of this base with more nodes than this need not be offered.
    fn limit(&self, base_tenths: u8) -> u32;

    /// The same, for the chains that have one effect.
    fn limit_for(&self, base_tenths: u8, _effect: &SeEffect) -> u32 {
        self.limit(base_tenths)
    }

    fn offer(&mut self, rank: Rank, effect: SeEffect, proof: impl FnOnce() -> InnerProof);
}

/// Keeps the one chain that Sudoku Explainer would play.
#[derive(Clone, Default)]
pub(super) struct BestChain(Option<(Rank, SeEffect)>);

impl BestChain {
    pub(super) fn merge(&mut self, other: &Self) {
        if let Some((rank, effect)) = &other.0 {
            self.offer(*rank, effect.clone(), InnerProof::default);
        }
    }

    pub(super) fn is_found(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn into_step(self) -> Option<SeStep> {
        self.0.map(|(rank, effect)| SeStep {
            tenths: rank.tenths(),
            effect,
        })
    }
}

impl Collector for BestChain {
    fn limit(&self, base_tenths: u8) -> u32 {
        self.0
            .as_ref()
            .map_or(u32::MAX, |(rank, _)| rank.rival_limit(base_tenths))
    }

    fn offer(&mut self, rank: Rank, effect: SeEffect, _: impl FnOnce() -> InnerProof) {
        if self.0.as_ref().is_none_or(|(best, _)| rank < *best) {
            self.0 = Some((rank, effect));
        }
    }
}
