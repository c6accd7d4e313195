//! Cells that all differ, as in a cage or on a renban line.

use super::{Unsatisfiable, keep, sum};
use crate::bits::{has_several, lowest, set_bits};

/// What must be true of the set of digits in some cells that all differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SetTest {
    Any,
    Sum(u32),
    /// They are consecutive.
    Run,
}

/// A cage that has more sets than this, which only a large grid allows, is narrowed as a plain sum.
const MAX_SETS: usize = 200;

impl SetTest {
    /// The sets of `size` of these digits that pass, in lexicographic order.
    pub(crate) fn sets(self, size: usize, digits: u32) -> impl Iterator<Item = u32> + use<> {
        // Each entry is a set so far, and the larger digits that may still join it.
        let mut open = vec![(0_u32, digits)];
        std::iter::from_fn(move || {
            while let Some((set, rest)) = open.pop() {
                let missing = size - set.count_ones() as usize;
                if !self.is_within_reach(set, rest, missing) {
                    continue;
                } else if missing == 0 {
                    return Some(set);
                }
                let next = 1 << lowest(rest);
                open.extend([(set, rest ^ next), (set | next, rest ^ next)]);
            }
            None
        })
    }

    /// Whether a set might pass with so many more of these larger digits. With none, whether it does.
    fn is_within_reach(self, set: u32, rest: u32, missing: usize) -> bool {
        let Some(spare) = (rest.count_ones() as usize).checked_sub(missing) else {
            return false;
        };
        let values = |digits: u32| set_bits(digits).map(|digit| digit as u32 + 1);
        match self {
            Self::Any => true,
            Self::Sum(sum) => {
                let so_far: u32 = values(set).sum();
                let least: u32 = values(rest).take(missing).sum();
                let most: u32 = values(rest).skip(spare).sum();
                (so_far + least..=so_far + most).contains(&sum)
            }
            Self::Run => set == 0 || ((set >> lowest(set)) + 1).is_power_of_two(),
        }
    }
}

/// Keeps the digits of the sets that hold those of the filled cells, and that offer each cell one.
pub(super) fn narrow(
    cells: &[usize],
    test: SetTest,
    candidates: &mut [u32],
) -> Result<(), Unsatisfiable> {
    let (mut filled, mut offered) = (0, 0);
    for &cell in cells {
        offered |= candidates[cell];
        if !has_several(candidates[cell]) {
            if filled & candidates[cell] != 0 {
                return Err(Unsatisfiable);
            }
            filled |= candidates[cell];
        }
    }
    let sets: Vec<u32> = test.sets(cells.len(), offered).take(MAX_SETS + 1).collect();
    let fits = |&set: &u32| {
        let has_digit =
            |&cell: &usize| !has_several(candidates[cell]) || candidates[cell] & set & !filled != 0;
        set & filled == filled && cells.iter().all(has_digit)
    };
    let digits = match test {
        _ if sets.len() <= MAX_SETS => sets.into_iter().filter(fits).fold(0, |all, set| all | set),
        SetTest::Sum(total) => {
            let terms: Vec<_> = cells.iter().map(|&cell| (cell, 1)).collect();
            // A cell that this leaves with one digit is not among the filled ones.
            let mut narrowed = candidates.to_vec();
            sum::narrow(&terms, total as i32, &mut narrowed)?;
            cells.iter().fold(0, |all, &cell| all | narrowed[cell])
        }
        SetTest::Any | SetTest::Run => offered,
    };
    cells.iter().try_for_each(|&cell| {
        let taken = if has_several(candidates[cell]) {
            filled
        } else {
            0
        };
        keep(&mut candidates[cell], digits & !taken)
    })
}
