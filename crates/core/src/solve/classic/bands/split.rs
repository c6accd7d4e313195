//! The ways to deal a box's nine digits to its three rows, or columns.

use std::sync::LazyLock;

use crate::solve::classic::triad::ALL_DIGITS;

/// The sets of three digits.
pub(super) const TRIPLES: usize = 84;
/// The ways to deal nine digits into three triples.
pub(super) const SPLITS: usize = 1680;

pub(super) static TABLES: LazyLock<SplitTables> = LazyLock::new(SplitTables::build);

pub(super) struct SplitTables {
    /// The candidate bits of each triple.
    pub(super) triples: Vec<u16>,
    /// The three triples of each split.
    pub(super) splits: Vec<[u8; 3]>,
    /// For each split, the 56 ways to split two more boxes so that each line gets every digit.
    pub(super) partners: Vec<Vec<(u16, u16)>>,
    triple_of_bits: [u8; 512],
    split_of_triples: Vec<[u16; TRIPLES]>,
}

impl SplitTables {
    fn build() -> Self {
        let triples: Vec<u16> = (0..=ALL_DIGITS)
            .filter(|bits| bits.count_ones() == 3)
            .collect();
        let mut tables = Self {
            triples: triples.clone(),
            splits: Vec::new(),
            partners: Vec::new(),
            triple_of_bits: [0; 512],
            split_of_triples: vec![[0; TRIPLES]; TRIPLES],
        };
        for (index, &bits) in triples.iter().enumerate() {
            tables.triple_of_bits[usize::from(bits)] = index as u8;
        }
        let within: Vec<Vec<u16>> = triples
            .iter()
            .map(|taken| {
                triples
                    .iter()
                    .copied()
                    .filter(|bits| bits & taken == 0)
                    .collect()
            })
            .collect();
        let mut lines = Vec::new();
        for (first, &a) in triples.iter().enumerate() {
            for &b in &within[first] {
                let split =
                    [a, b, ALL_DIGITS ^ a ^ b].map(|bits| tables.triple_of_bits[usize::from(bits)]);
                tables.split_of_triples[first][usize::from(split[1])] = tables.splits.len() as u16;
                tables.splits.push(split);
                lines.push([a, b, ALL_DIGITS ^ a ^ b]);
            }
        }
        for (split, [a, b, c]) in lines.into_iter().enumerate() {
            let [first, second, _] = tables.splits[split].map(usize::from);
            let mut partners = Vec::with_capacity(56);
            for &x in &within[first] {
                // The second box's third line may not repeat `c`, so its first two must use it up.
                for &y in within[second]
                    .iter()
                    .filter(|&&y| x & y == 0 && c & !(x | y) == 0)
                {
                    partners.push((
                        tables.split_of(x, y),
                        tables.split_of(ALL_DIGITS ^ a ^ x, ALL_DIGITS ^ b ^ y),
                    ));
                }
            }
            tables.partners.push(partners);
        }
        tables
    }

    /// The digits of a split's three lines.
    pub(super) fn triples_of(&self, split: u16) -> [u16; 3] {
        self.splits[usize::from(split)].map(|triple| self.triples[usize::from(triple)])
    }

    /// The split whose first two lines hold these digits.
    #[inline]
    pub(super) fn split_of(&self, first: u16, second: u16) -> u16 {
        let [first, second] =
            [first, second].map(|bits| usize::from(self.triple_of_bits[usize::from(bits)]));
        self.split_of_triples[first][second]
    }
}
