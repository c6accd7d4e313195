//! What searches cost, in steps of a [`Budget`](crate::Budget). A step takes about half a microsecond.

/// Following the links from one assumption.
pub(super) const ASSUMPTION: u64 = 1;
/// One search for patterns.
pub(super) const PATTERNS: u64 = 4;
/// Extending the reach of all chains as far as it goes.
pub(super) const REACH: u64 = 40;
/// For each candidate of a board: finding the inner chain that removes it, and its proof.
pub(super) const INNER_CHAIN: u64 = 1;
/// The same with dynamic chains, which remove far more candidates.
pub(super) const INNER_DYNAMIC_CHAIN: u64 = 3;
