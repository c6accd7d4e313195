//! Counting a grid whose clues all lie in one band.
//!
//! The number of ways to complete the other two bands depends only on the first band's signature.
//! It stays the same when digits are relabelled, or columns or stacks are reordered, and that leaves
//! 44 *classes* of signature (Russell and Jarvis, 2005). The number of fills that have a signature
//! also depends only on its class. So the count is a sum over the classes, of the fills that fit the
//! clues times the completions of one signature.

use std::collections::BTreeMap;

use super::WORK_PER_STEP;
use super::band::Band;
use super::classes::{Classes, PARTITIONS};
use super::split::{SPLITS, TABLES};
use crate::solve::classic::packed_board::PackedBoard;
use crate::solve::classic::triad::ALL_DIGITS;
use crate::{Budget, GaveUp};

/// The board with its clues in the top band, if they all lie in one band or one stack.
pub(in crate::solve::classic) fn with_clues_on_top(board: &PackedBoard) -> Option<PackedBoard> {
    (0..6).find_map(|turn| {
        let turned = PackedBoard::from_fn(|cell| {
            let (line, place) = ((cell / 9 + 3 * turn) % 9, cell % 9);
            board.get(if turn < 3 {
                line * 9 + place
            } else {
                place * 9 + line
            })
        });
        (27..81)
            .all(|cell| turned.get(cell) == ALL_DIGITS)
            .then_some(turned)
    })
}

/// The solutions of a board whose two lower bands are empty.
pub(in crate::solve::classic) fn count_from_top(
    board: &PackedBoard,
    budget: &mut Budget,
) -> Result<u128, GaveUp> {
    let classes = Classes::get();
    let fills = fills_by_class(board, classes, budget)?;
    let empty = PackedBoard::from_fn(|_| ALL_DIGITS);
    let all_fills = fills_by_class(&empty, classes, budget)?;
    let fills_of_signature: Vec<u64> = (all_fills.iter().zip(&classes.sizes))
        .map(|(fills, signatures)| fills / signatures)
        .collect();
    let mut total = 0;
    for (&fills, signature) in fills.iter().zip(&classes.examples) {
        if fills != 0 {
            let completions = completions(signature, classes, &fills_of_signature, budget)?;
            total += u128::from(fills) * u128::from(completions);
        }
    }
    Ok(total)
}

/// How many fills of the top band have a signature of each class.
fn fills_by_class(
    board: &PackedBoard,
    classes: &Classes,
    budget: &mut Budget,
) -> Result<Vec<u64>, GaveUp> {
    let band = Band::new(board, 0);
    // For each box and each split into rows: its fills, by the partition that their columns make.
    let mut known = [(); 3].map(|()| vec![None; SPLITS]);
    let mut fills = vec![0; classes.sizes.len()];
    for (first, likes) in unlike_first_splits(board) {
        for &(second, third) in &TABLES.partners[first] {
            let splits = [first, second.into(), third.into()];
            for (stack, split) in splits.into_iter().enumerate() {
                known[stack][split].get_or_insert_with(|| {
                    let mut counts = [0; PARTITIONS];
                    for fill in band.box_fills(stack, split) {
                        counts[classes.partition_of(fill.columns)] += 1;
                    }
                    let counts = counts.into_iter().enumerate();
                    counts.filter(|&(_, count)| count != 0).collect::<Vec<_>>()
                });
            }
            let [lefts, middles, rights] =
                [0, 1, 2].map(|stack| known[stack][splits[stack]].as_deref().unwrap_or_default());
            let work = lefts.len() * middles.len() * rights.len();
            budget.spend((work as u64).div_ceil(WORK_PER_STEP))?;
            for &(left, left_fills) in lefts {
                for &(middle, middle_fills) in middles {
                    let class_of = classes.with_first_two(left, middle);
                    let weight: u64 = likes * left_fills * middle_fills;
                    for &(right, right_fills) in rights {
                        fills[class_of(right)] += weight * right_fills;
                    }
                }
            }
        }
    }
    Ok(fills)
}

/// The splits of the first box into rows, with one standing for all that differ from it only by
/// interchangeable digits. Each comes with the number that it stands for.
fn unlike_first_splits(board: &PackedBoard) -> impl Iterator<Item = (usize, u64)> {
    let twins: [u16; 9] = std::array::from_fn(|digit| board.interchangeable_with(1 << digit));
    let mut groups = BTreeMap::new();
    for split in 0..SPLITS {
        let rows = TABLES.triples_of(split as u16);
        let counts = twins.map(|twins| rows.map(|row| (row & twins).count_ones()));
        groups.entry(counts).or_insert((split, 0)).1 += 1;
    }
    groups.into_values()
}

/// The ways to fill two more bands under a band with this signature.
fn completions(
    signature: &[u16; 3],
    classes: &Classes,
    fills_of_signature: &[u64],
    budget: &mut Budget,
) -> Result<u64, GaveUp> {
    // In each stack, the partitions that the second and the third band can have together.
    let [lefts, middles, rights] = signature.map(|split| {
        let partners = TABLES.partners[usize::from(split)].iter();
        let partitions = |&pair: &(u16, u16)| [pair.0, pair.1].map(|s| classes.partition_of(s));
        partners.map(partitions).collect::<Vec<_>>()
    });
    budget.spend((lefts.len() * middles.len() * rights.len()) as u64 / WORK_PER_STEP)?;
    let mut total = 0;
    for left in &lefts {
        for middle in &middles {
            let [second, third] =
                [0, 1].map(|band| classes.with_first_two(left[band], middle[band]));
            for right in &rights {
                total += fills_of_signature[second(right[0])] * fills_of_signature[third(right[1])];
            }
        }
    }
    Ok(total)
}
