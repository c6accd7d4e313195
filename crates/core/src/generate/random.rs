use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// Seeded choices that are the same on every CPU: no draw depends on the width of `usize`.
#[derive(Clone, Debug)]
pub(crate) struct Random(Pcg64Mcg);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// A stream of its own for each list of numbers.
    pub(crate) fn of(numbers: &[u64]) -> Self {
        Self::new(fingerprint(numbers.iter().copied()))
    }

    /// A number in `0..bound`. The bias, under `bound` in 2^64, is too small to matter.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The numbers `0..len` in a random order.
    pub(crate) fn permutation(&mut self, len: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..len).collect();
        self.shuffle(&mut order);
        order
    }
}

/// A hash that is the same on every platform, made of rounds of SplitMix64.
pub(super) fn fingerprint(words: impl Iterator<Item = u64>) -> u64 {
    let mix = |word: u64| {
        let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        word ^ word >> 31
    };
    words.fold(0, |hash, word| mix(hash ^ word))
}
