use std::ops::Range;

use super::band::Band;
use super::join::BandJoin;
use super::table::SignatureTable;
use super::{WORK_PER_STEP, setup_steps};
use crate::{Budget, GaveUp};

/// Each of the three tables may take this much.
const MAX_TABLE_BYTES: usize = 8 << 20;

/// The tables for counting three bands' solutions, in slices that can be counted apart.
///
/// A slice is the solutions in which the leader has one split in the first stack.
pub(in crate::solve::classic) struct CountingJoin {
    leader: SignatureTable,
    leader_splits: [Vec<u16>; 3],
    join: BandJoin,
}

impl CountingJoin {
    /// The tables, or `None` if they do not fit in memory.
    pub(in crate::solve::classic) fn new(
        bands: &[Band; 3],
        budget: &mut Budget,
    ) -> Result<Option<Self>, GaveUp> {
        budget.spend(setup_steps(bands))?;
        Ok(tabulate(bands).map(|(leader, join)| Self {
            leader_splits: [0, 1, 2].map(|stack| leader.splits(stack)),
            leader,
            join,
        }))
    }

    pub(in crate::solve::classic) fn slices(&self) -> Range<u16> {
        0..self.leader_splits[0].len() as u16
    }

    /// The number of solutions in a slice, or at least `wanted`.
    pub(in crate::solve::classic) fn count(
        &self,
        slice: u16,
        wanted: u128,
        budget: &mut Budget,
    ) -> Result<u128, GaveUp> {
        let (leader, join) = (&self.leader, &self.join);
        let [left_splits, middle_splits, right_splits] = &self.leader_splits;
        let left = left_splits[usize::from(slice)];
        let (mut total, mut work) = (0, 0);
        let mut weighted_places = Vec::new();
        for (middle, row) in nonzero(middle_splits, leader.rows(slice)) {
            weighted_places.clear();
            for (right, fills) in nonzero(right_splits, &leader.slots[row as usize..]) {
                weighted_places.extend(join.places(right).iter().map(|&[a, b]| [a, b, fills]));
            }
            let (solutions, look_ups) = count_row(join, [left, middle], &weighted_places);
            total += solutions;
            if total >= wanted {
                break;
            }
            work += look_ups;
            budget.spend(work / WORK_PER_STEP)?;
            work %= WORK_PER_STEP;
        }
        Ok(total)
    }
}

/// Each split with its entry in a table, less those whose entry is 0.
#[inline]
fn nonzero<T: Copy + Default + PartialEq>(
    splits: &[u16],
    entries: &[T],
) -> impl Iterator<Item = (u16, T)> {
    let pairs = splits.iter().copied().zip(entries.iter().copied());
    pairs.filter(|&(_, entry)| entry != T::default())
}

/// The solutions in which the leader has these first two splits, and the look-ups that they took.
///
/// A weighted place is a place in a row of each of the join's tables, and the number of the
/// leader's fills that fit there.
#[inline]
fn count_row(
    join: &BandJoin,
    [left, middle]: [u16; 2],
    weighted_places: &[[u16; 3]],
) -> (u128, u64) {
    let [slots_a, slots_b] = join.tables.each_ref().map(|table| &table.slots[..]);
    let (mut solutions, mut places_read) = (0, 0);
    let rows_read = join.for_each_rows(left, middle, |[row_a, row_b]| {
        let (row_a, row_b) = (&slots_a[row_a..], &slots_b[row_b..]);
        let product = |&[a, b, fills]: &[u16; 3]| {
            u64::from(fills) * u64::from(row_a[usize::from(a)]) * u64::from(row_b[usize::from(b)])
        };
        solutions += u128::from(weighted_places.iter().map(product).sum::<u64>());
        places_read += weighted_places.len() as u64;
    });
    (solutions, rows_read + places_read)
}

/// The band with the fewest fills leads. The largest goes first, as the likeliest not to fit.
fn tabulate(bands: &[Band; 3]) -> Option<(SignatureTable, BandJoin)> {
    let mut by_size = bands.each_ref();
    by_size.sort_by_key(|band| band.fill_count());
    let table_of = |band: &Band| SignatureTable::new(&band.fills(), MAX_TABLE_BYTES);
    let others = [table_of(by_size[2])?, table_of(by_size[1])?];
    let leader = by_size[0].fills();
    Some((
        SignatureTable::new(&leader, MAX_TABLE_BYTES)?,
        BandJoin::new(&leader, others),
    ))
}
