//! What the workers have done so far, for the watcher to show.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

/// How much work there is.
#[derive(Clone, Copy)]
pub enum Total {
    Unknown,
    Bytes(u64),
    Puzzles(u64),
}

pub struct WorkProgress {
    total: Total,
    bytes: AtomicU64,
    puzzles: AtomicU64,
    busy_workers: AtomicUsize,
    /// By their place in the output.
    long_tasks: Mutex<BTreeMap<u64, LongTask>>,
}

/// The work on one puzzle, in case it takes long.
#[derive(Clone)]
pub struct LongTask {
    /// `FILE:LINE:COLUMN`.
    pub place: String,
    /// Such as "counting".
    pub doing: &'static str,
    /// The flag that avoids the work, and what it does.
    pub advice: &'static str,
    pub solutions: u128,
    pub since: Instant,
}

impl WorkProgress {
    pub(super) fn new(total: Total) -> Self {
        Self {
            total,
            bytes: 0.into(),
            puzzles: 0.into(),
            busy_workers: 0.into(),
            long_tasks: Mutex::default(),
        }
    }

    pub fn add_bytes(&self, bytes: usize) {
        self.bytes.fetch_add(bytes as u64, Relaxed);
    }

    pub fn add_puzzles(&self, puzzles: usize) {
        self.puzzles.fetch_add(puzzles as u64, Relaxed);
    }

    /// Marks `work` as work. Time spent waiting for input does not make a batch long.
    pub fn busy<T>(&self, work: impl FnOnce() -> T) -> T {
        self.busy_workers.fetch_add(1, Relaxed);
        let result = work();
        self.busy_workers.fetch_sub(1, Relaxed);
        result
    }

    pub fn long_tasks(&self) -> MutexGuard<'_, BTreeMap<u64, LongTask>> {
        self.long_tasks
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.busy_workers.load(Relaxed) > 0
    }

    pub(super) fn puzzles(&self) -> u64 {
        self.puzzles.load(Relaxed)
    }

    /// The work done and the work in all, if that is known.
    pub(super) fn fraction(&self) -> Option<(u64, u64)> {
        match self.total {
            Total::Unknown => None,
            Total::Bytes(total) => Some((self.bytes.load(Relaxed), total)),
            Total::Puzzles(total) => Some((self.puzzles(), total)),
        }
    }
}
