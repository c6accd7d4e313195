use std::time::Duration;

/// The most items in a batch: enough to keep the SIMD lanes full, and few enough to stay in the cache.
pub const MAX_BATCH: usize = 2048;

/// Sizes a worker's batches by time, so that slow puzzles are shared out evenly and shown early.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// About how long a batch should take.
    pub time: Duration,
    /// How many times as large as the last one a batch may be.
    pub growth: usize,
}

impl Pace {
    pub(super) fn next_size(&self, last_size: usize, took: Duration) -> usize {
        let affordable = self.time.as_nanos() * last_size as u128 / took.as_nanos().max(1);
        let largest = MAX_BATCH.min(last_size * self.growth);
        affordable.min(largest as u128).max(1) as usize
    }
}
