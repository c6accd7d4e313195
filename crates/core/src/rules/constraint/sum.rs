//! Digits that add up to a total and may repeat, as on an arrow.

use super::{Unsatisfiable, keep};
use crate::bits::set_bits;

/// Keeps the digits that the least and the most of the other terms leave room for.
pub(super) fn narrow(
    terms: &[(usize, i32)],
    total: i32,
    candidates: &mut [u32],
) -> Result<(), Unsatisfiable> {
    let bounds = |digits: u32, factor: i32| {
        let ends = [
            digits.trailing_zeros() + 1,
            u32::BITS - digits.leading_zeros(),
        ];
        let [first, last] = ends.map(|value| value as i32 * factor);
        (first.min(last), first.max(last))
    };
    let (mut least, mut most) = (0, 0);
    for &(cell, factor) in terms {
        let (low, high) = bounds(candidates[cell], factor);
        (least, most) = (least + low, most + high);
    }
    if !(least..=most).contains(&total) {
        return Err(Unsatisfiable);
    }
    terms.iter().try_for_each(|&(cell, factor)| {
        let (low, high) = bounds(candidates[cell], factor);
        let room = total - (most - high)..=total - (least - low);
        let fitting = set_bits(candidates[cell])
            .filter(|&digit| room.contains(&((digit as i32 + 1) * factor)));
        let digits = fitting.fold(0, |digits, digit| digits | 1 << digit);
        keep(&mut candidates[cell], digits)
    })
}
