//! The classes of signatures, under relabelling digits and reordering columns and stacks.
//!
//! A *partition* is a split whose three triples have no order. A signature has one in each stack.
//! Relabelling can make the first of them 123/456/789, so the other two decide its class.

use std::sync::LazyLock;

use super::split::{SPLITS, TABLES};
use crate::bits::set_bits;

/// Each partition can be ordered in six ways.
pub(super) const PARTITIONS: usize = SPLITS / 6;

/// The partition 123/456/789 is that of the first split.
const PLAIN: usize = 0;
const NO_CLASS: u8 = u8::MAX;

/// The new name of each digit, from 0.
type Relabelling = [usize; 9];

/// Together these make every relabelling that keeps 123/456/789 a partition: a swap and a cycle of
/// the digits in one triple, and a swap and a cycle of the triples.
const KEEPING_PLAIN: [Relabelling; 4] = [
    [1, 0, 2, 3, 4, 5, 6, 7, 8],
    [1, 2, 0, 3, 4, 5, 6, 7, 8],
    [3, 4, 5, 0, 1, 2, 6, 7, 8],
    [3, 4, 5, 6, 7, 8, 0, 1, 2],
];

pub(super) struct Classes {
    /// How many signatures each class has.
    pub(super) sizes: Vec<u64>,
    /// One signature of each class, as three splits.
    pub(super) examples: Vec<[u16; 3]>,
    partition_of_split: Vec<u16>,
    /// `relabelled[a][b]` is what `b` becomes under a relabelling that makes `a` plain.
    relabelled: Vec<[u16; PARTITIONS]>,
    /// By the second and third partitions, where the first is plain.
    class_of: Vec<[u8; PARTITIONS]>,
}

impl Classes {
    pub(super) fn get() -> &'static Self {
        static CLASSES: LazyLock<Classes> = LazyLock::new(Classes::build);
        &CLASSES
    }

    #[inline]
    pub(super) fn partition_of(&self, split: u16) -> usize {
        self.partition_of_split[usize::from(split)].into()
    }

    /// Gives the class of a signature with these two partitions, from its third.
    #[inline]
    pub(super) fn with_first_two(&self, first: usize, second: usize) -> impl Fn(usize) -> usize {
        let relabelled = &self.relabelled[first];
        let classes = &self.class_of[usize::from(relabelled[second])];
        move |third| classes[usize::from(relabelled[third])].into()
    }

    fn build() -> Self {
        // A partition is known by the split that has its triples in order.
        let ordered: Vec<u16> = (0..SPLITS as u16)
            .filter(|&split| TABLES.triples_of(split).is_sorted())
            .collect();
        let partition_of_split: Vec<u16> = (0..SPLITS as u16)
            .map(|split| {
                let mut triples = TABLES.triples_of(split);
                triples.sort_unstable();
                let in_order = TABLES.split_of(triples[0], triples[1]);
                ordered.partition_point(|&other| other < in_order) as u16
            })
            .collect();
        let images = |relabelling: Relabelling| -> [u16; PARTITIONS] {
            let rename = |triple: u16| set_bits(triple).map(|digit| 1 << relabelling[digit]).sum();
            std::array::from_fn(|partition| {
                let [first, second, _] = TABLES.triples_of(ordered[partition]).map(rename);
                partition_of_split[usize::from(TABLES.split_of(first, second))]
            })
        };
        let relabelled: Vec<_> = (ordered.iter().copied().map(making_plain).map(images)).collect();
        let keeping_plain = KEEPING_PLAIN.map(images);

        let mut class_of = vec![[NO_CLASS; PARTITIONS]; PARTITIONS];
        let (mut sizes, mut examples) = (Vec::new(), Vec::new());
        for start in (0..PARTITIONS.pow(2)).map(|pair| [pair / PARTITIONS, pair % PARTITIONS]) {
            let (mut unvisited, mut pairs) = (vec![start], 0);
            while let Some([second, third]) = unvisited.pop() {
                if class_of[second][third] != NO_CLASS {
                    continue;
                }
                class_of[second][third] = sizes.len() as u8;
                pairs += 1;
                let images = |table: &[u16], pair: [usize; 2]| pair.map(|at| table[at].into());
                unvisited.extend(keeping_plain.iter().map(|t| images(t, [second, third])));
                // The last two stacks change places, or the first two do.
                unvisited.extend([[third, second], images(&relabelled[second], [PLAIN, third])]);
            }
            if pairs > 0 {
                // The first split is free, and each of the others can be ordered in six ways.
                sizes.push(pairs * SPLITS as u64 * 6 * 6);
                examples.push([PLAIN, start[0], start[1]].map(|partition| ordered[partition]));
            }
        }
        Self {
            sizes,
            examples,
            partition_of_split,
            relabelled,
            class_of,
        }
    }
}

/// A relabelling that turns a split into 123/456/789.
fn making_plain(split: u16) -> Relabelling {
    let mut relabelling = [0; 9];
    for (new, old) in TABLES
        .triples_of(split)
        .into_iter()
        .flat_map(set_bits)
        .enumerate()
    {
        relabelling[old] = new;
    }
    relabelling
}
