//! A step of the solving path.

use super::bitboard::Bitboard;
use super::candidate::{CandidateSet, SeCandidate};
use super::group::CandidateGroup;

/// What a step does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum SeEffect {
    Place(SeCandidate),
    Remove(SeCandidate),
    RemoveAll(Vec<SeCandidate>),
}

impl SeEffect {
    /// `None` if there is nothing to remove.
    #[inline]
    pub(super) fn removing(candidates: CandidateSet) -> Option<Self> {
        (!candidates.is_empty()).then(|| {
            let mut list = Vec::new();
            candidates.for_each(|candidate| list.push(candidate));
            Self::RemoveAll(list)
        })
    }

    /// What it removes as an inner chain, where a placement only clears the rest of its cell.
    pub(super) fn removals(&self, board: &Bitboard) -> impl Iterator<Item = SeCandidate> {
        let (listed, cell, digits) = match self {
            Self::Place(placed) => {
                let others = board.digits(placed.cell()) & !(1 << placed.digit());
                (&[][..], placed.cell(), others)
            }
            Self::Remove(removed) => (std::slice::from_ref(removed), 0, 0),
            Self::RemoveAll(removed) => (&removed[..], 0, 0),
        };
        let cleared = CandidateGroup::cell(cell).members(digits);
        listed.iter().copied().chain(cleared)
    }

    pub(super) fn apply(&self, board: &mut Bitboard) {
        match self {
            Self::Place(placed) => board.place(*placed),
            Self::Remove(removed) => board.remove(*removed),
            Self::RemoveAll(all) => all.iter().for_each(|&removed| board.remove(removed)),
        }
    }
}

/// A step and its rating.
#[derive(Clone, Debug)]
pub(super) struct SeStep {
    pub(super) tenths: u8,
    pub(super) effect: SeEffect,
}
