//! Where chains can lead, from every candidate at once.

use super::links::{CandidateId, ChainGraph};
use super::strong::StrongLinks;

/// 128 candidates, which one vector instruction can merge.
type ReachChunk = [u64; 2];
const CHUNK_BITS: usize = 128;

/// For each candidate, those that are off when it is on, by a chain of a bounded number of strong links.
///
/// A chain can be read backwards, so the relation is symmetric.
pub(super) struct ChainReach<'a> {
    strong: &'a StrongLinks,
    count: usize,
    /// Every candidate's first chunk, then every candidate's second, and so on.
    chunks: Vec<ReachChunk>,
    /// The same, with one strong link fewer.
    previous: Vec<ReachChunk>,
}

impl<'a> ChainReach<'a> {
    /// The reach with no strong link.
    pub(super) fn new(links: &ChainGraph, strong: &'a StrongLinks) -> Self {
        let count = links.len();
        let mut chunks = vec![[0; 2]; count * count.div_ceil(CHUNK_BITS)];
        for on in links.ids() {
            let (first, word, bit) = locate(count, on);
            for &off in links.weak(on) {
                chunks[first + usize::from(off)][word] |= bit;
            }
        }
        Self {
            strong,
            count,
            previous: chunks.clone(),
            chunks,
        }
    }

    /// Allows one more strong link, and says whether that reaches anything new.
    pub(super) fn extend(&mut self) -> bool {
        self.previous.copy_from_slice(&self.chunks);
        for (new, old) in self
            .chunks
            .chunks_mut(self.count)
            .zip(self.previous.chunks(self.count))
        {
            for hop in self.strong.hops() {
                let (reached, onward) = (&mut new[usize::from(hop.from)], old[usize::from(hop.on)]);
                *reached = [reached[0] | onward[0], reached[1] | onward[1]];
            }
        }
        self.chunks != self.previous
    }

    #[inline]
    pub(super) fn turns_off(&self, on: CandidateId, off: CandidateId) -> bool {
        self.holds(&self.chunks, on, off)
    }

    /// Whether the second is on when the first is, by one more strong link.
    #[inline]
    pub(super) fn turns_on(&self, from: CandidateId, to: CandidateId) -> bool {
        self.strong
            .of(to)
            .iter()
            .any(|&off| self.turns_off(from, off))
    }

    /// Whether a chain no longer than those that span the reach leads from a candidate's off to its on.
    pub(super) fn places(&self, id: CandidateId) -> bool {
        let partners = self.strong.of(id);
        partners.iter().any(|&on| {
            partners
                .iter()
                .any(|&off| self.holds(&self.previous, on, off))
        })
    }

    #[inline]
    fn holds(&self, chunks: &[ReachChunk], on: CandidateId, off: CandidateId) -> bool {
        let (first, word, bit) = locate(self.count, off);
        chunks[first + usize::from(on)][word] & bit != 0
    }
}

/// Where a candidate's chunks begin, and its word and bit in each of them.
#[inline]
fn locate(count: usize, id: CandidateId) -> (usize, usize, u64) {
    let id = usize::from(id);
    (id / CHUNK_BITS * count, id / 64 % 2, 1 << (id % 64))
}
