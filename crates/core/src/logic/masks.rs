//! Sets of digits, or of places in a unit, held in the bits of a `u32`.

use std::ops::ControlFlow;

use crate::bits::{has_several, lowest, set_bits};

#[inline]
pub(crate) fn count(mask: u32) -> usize {
    mask.count_ones() as usize
}

#[inline]
pub(crate) fn has(mask: u32, index: usize) -> bool {
    mask >> index & 1 != 0
}

/// Every bit higher than this one.
#[inline]
pub(crate) fn above(index: usize) -> u32 {
    !1 << index
}

// Baseline x86-64 has no instruction that counts bits, so small counts are tested without one.

#[inline]
pub(crate) fn has_one(mask: u32) -> bool {
    mask != 0 && !has_several(mask)
}

#[inline]
pub(crate) fn has_two(mask: u32) -> bool {
    has_one(mask & mask.wrapping_sub(1))
}

/// The two lowest bits of a mask that has at least two.
#[inline]
pub(crate) fn lowest_two(mask: u32) -> [usize; 2] {
    [lowest(mask), lowest(mask & (mask - 1))]
}

/// Visits each choice of `size` members whose masks have at most `limit` bits between them.
///
/// The visitor gets the members and the union of their masks. Choices come in increasing order of
/// the members' bit mask.
#[inline]
pub(crate) fn tight_subsets<B>(
    members: u32,
    masks: &[u32],
    size: usize,
    limit: usize,
    visit: &mut impl FnMut(u32, u32) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if count(members) < size {
        return ControlFlow::Continue(());
    }
    extend(members, masks, size, limit, (0, 0), visit)
}

fn extend<B>(
    members: u32,
    masks: &[u32],
    missing: usize,
    limit: usize,
    (chosen, union): (u32, u32),
    visit: &mut impl FnMut(u32, u32) -> ControlFlow<B>,
) -> ControlFlow<B> {
    // Only members that fit beside the chosen ones can fit beside more.
    let mut fitting = 0;
    for (highest, bit) in set_bits(members).map(|member| (member, 1 << member)) {
        let grown = union | masks[highest];
        if count(grown) > limit {
            continue;
        }
        if missing == 1 {
            visit(chosen | bit, grown)?;
        } else if fitting != 0 {
            extend(
                fitting,
                masks,
                missing - 1,
                limit,
                (chosen | bit, grown),
                visit,
            )?;
        }
        fitting |= bit;
    }
    ControlFlow::Continue(())
}
