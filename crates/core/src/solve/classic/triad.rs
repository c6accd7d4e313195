//! The one rule of the 9x9 solver, written for any vector of candidate sets.
//!
//! A *triad* is the three cells that a box shares with a line. It *may* hold the union of its
//! cells. It *must* hold its solved digits, and any digit that the rest of its line, or the rest of
//! its box, cannot hold. What a triad must hold leaves the other triads of its line and box, and
//! is placed if only one of its cells can take it. That covers singles and locked candidates.
//!
//! A *sweep* applies the rule to the triads of the rows, then to those of the columns.

use fearless_simd::prelude::*;

/// Nine candidate bits, with digit 1 lowest.
pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// The sum of a solved grid's candidate sets. Removing a candidate always lowers the sum, so it
/// tells both whether a sweep changed anything and whether the grid may be solved.
pub(super) const SOLVED_SUM: u16 = 9 * ALL_DIGITS;

/// A vector with one candidate set in each lane.
pub(super) trait CandidateSets<S: Simd>: SimdInt<S, Element = u16> {
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - 1)
    }

    /// All ones in the empty lanes, and zero in the others.
    #[inline(always)]
    fn if_empty(self) -> Self {
        let simd = self.token();
        self.simd_eq(0)
            .select(Self::splat(simd, u16::MAX), Self::splat(simd, 0))
    }

    /// The set itself where it has one digit, and nothing elsewhere.
    #[inline(always)]
    fn if_single(self) -> Self {
        let none = Self::splat(self.token(), 0);
        self.without_lowest().simd_eq(0).select(self, none)
    }

    /// `only` where it has a digit, and this set elsewhere.
    #[inline(always)]
    fn or_only(self, only: Self) -> Self {
        only.simd_eq(0).select(self, only)
    }
}

impl<S: Simd, V: SimdInt<S, Element = u16>> CandidateSets<S> for V {}

/// A triad's cells with its hidden singles placed, given the digits that are confined to it.
#[inline(always)]
pub(super) fn place_hidden<S: Simd, V: CandidateSets<S>>([x, y, z]: [V; 3], confined: V) -> [V; 3] {
    [
        x.or_only(confined & !(y | z)),
        y.or_only(confined & !(x | z)),
        z.or_only(confined & !(x | y)),
    ]
}

/// A triad's solved digits, and its cells with each of those left only where it is solved.
#[inline(always)]
pub(super) fn take_solved<S: Simd, V: CandidateSets<S>>([x, y, z]: [V; 3]) -> (V, [V; 3]) {
    let [sx, sy, sz] = [x.if_single(), y.if_single(), z.if_single()];
    (
        sx | sy | sz,
        [x & !(sy | sz), y & !(sx | sz), z & !(sx | sy)],
    )
}
