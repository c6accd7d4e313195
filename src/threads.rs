//! How work is shared among threads.

use std::thread;
use std::time::Duration;

/// Long enough to keep the SIMD lanes full, and short enough to stay in the cache.
pub const MAX_BATCH: usize = 2048;

/// As much as the main thread has on Linux.
const STACK_BYTES: usize = 8 << 20;

/// Runs `work` on this many threads, the caller's among them, and gives the result of each.
pub fn run<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        // Where the system refuses more threads, those that started do the work.
        let spawn = |_| {
            thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, &work)
                .ok()
        };
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let own = work();
        let join = |other: thread::ScopedJoinHandle<T>| {
            other
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        others.into_iter().map(join).chain([own]).collect()
    })
}

/// Sizes a thread's batches by time, so that slow puzzles are shared out evenly and shown early.
pub struct Pace {
    /// About how long a batch should take.
    pub time: Duration,
    /// How many times as large as the last one a batch may be.
    pub growth: usize,
}

impl Pace {
    pub fn next_size(&self, last_size: usize, took: Duration) -> usize {
        let affordable = self.time.as_nanos() * last_size as u128 / took.as_nanos().max(1);
        affordable
            .min(MAX_BATCH.min(last_size * self.growth) as u128)
            .max(1) as usize
    }
}
