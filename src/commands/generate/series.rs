//! Makes a seed's puzzles on several threads, and hands them over in order and without repeats.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use ninefold_core::GaveUp;
use ninefold_core::generate::{Generator, NoRepeats, Shortfall};
use ninefold_core::grid::Puzzle;

use crate::console::Progress;
use crate::status::{Failure, Status};
use crate::threads::{self, Pace};

/// Batches grow slowly, because one puzzle of a rare kind says little about the next.
const PACE: Pace = Pace {
    time: Duration::from_millis(100),
    growth: 4,
};

/// The first `count` different puzzles of a seed.
pub struct Series {
    pub generator: Generator,
    pub seed: u64,
    pub count: u64,
    pub threads: usize,
}

type Batch<T> = Vec<Result<(Puzzle, T), GaveUp>>;

/// What the threads share.
struct Ledger<T, F> {
    wanted: u64,
    /// The first number that no thread has taken.
    unclaimed: u64,
    /// The first number that has not been looked at.
    turn: u64,
    /// Batches that were finished before their turn, by their first number.
    early: BTreeMap<u64, Batch<T>>,
    filter: NoRepeats,
    shortfall: Option<Shortfall>,
    deliver: F,
}

impl Series {
    /// Calls `prepare` on each puzzle, in parallel, and `deliver` on runs of the results, in order.
    pub fn run<T: Send>(
        &self,
        progress: &Progress,
        prepare: impl Fn(&Puzzle) -> T + Sync,
        mut deliver: impl FnMut(Vec<T>) + Send,
    ) -> Result<(), Failure> {
        let ledger = Mutex::new(Ledger::new(self.count, |items: Vec<T>| {
            progress.add_puzzles(items.len());
            deliver(items);
        }));
        threads::run(self.count.min(self.threads as u64) as usize, || {
            progress.busy(|| self.work(&ledger, &prepare))
        });
        let ledger = ledger.into_inner().unwrap_or_else(PoisonError::into_inner);
        ledger.shortfall.map_or(Ok(()), |shortfall| {
            Err(self.failure(shortfall, self.count - ledger.wanted))
        })
    }

    fn work<T>(
        &self,
        ledger: &Mutex<Ledger<T, impl FnMut(Vec<T>)>>,
        prepare: impl Fn(&Puzzle) -> T,
    ) {
        let prepared = |puzzle: Puzzle| {
            let item = prepare(&puzzle);
            (puzzle, item)
        };
        let mut limit = 1;
        while let Some(numbers) = ledger
            .lock()
            .ok()
            .and_then(|mut ledger| ledger.claim(limit))
        {
            let started = Instant::now();
            let batch = self.generator.batch(self.seed, numbers.clone());
            let batch = batch
                .into_iter()
                .map(|puzzle| puzzle.map(prepared))
                .collect();
            limit =
                PACE.next_size((numbers.end - numbers.start) as usize, started.elapsed()) as u64;
            if let Ok(mut ledger) = ledger.lock() {
                ledger.hand_in(numbers.start, batch);
            }
        }
    }

    fn failure(&self, shortfall: Shortfall, made: u64) -> Failure {
        let advice = match shortfall {
            Shortfall::GaveUp => "ask for less, or raise --budget",
            _ => "widen --clues, or use --symmetry none or a larger --size",
        };
        Failure::new(
            Status::GaveUp,
            format!("{shortfall} (made {made} of {}); {advice}", self.count),
        )
    }
}

impl<T, F: FnMut(Vec<T>)> Ledger<T, F> {
    fn new(wanted: u64, deliver: F) -> Self {
        let (early, filter) = (BTreeMap::new(), NoRepeats::new());
        Self {
            wanted,
            unclaimed: 0,
            turn: 0,
            early,
            filter,
            shortfall: None,
            deliver,
        }
    }

    /// Up to `limit` numbers, but no more than are needed if none of those under way is a repeat.
    fn claim(&mut self, limit: u64) -> Option<Range<u64>> {
        if self.shortfall.is_some() {
            return None;
        }
        let first = self.unclaimed;
        self.unclaimed += limit.min(self.wanted - (first - self.turn));
        (self.unclaimed > first).then_some(first..self.unclaimed)
    }

    fn hand_in(&mut self, first: u64, batch: Batch<T>) {
        self.early.insert(first, batch);
        while self.shortfall.is_none()
            && let Some(batch) = self.early.remove(&self.turn)
        {
            self.turn += batch.len() as u64;
            let mut items = Vec::with_capacity(batch.len());
            let sifted = batch.into_iter().try_for_each(|made| {
                let (puzzle, item) = made?;
                items.extend(self.filter.admit(&puzzle)?.then_some(item));
                Ok(())
            });
            self.shortfall = sifted.err();
            self.wanted -= items.len() as u64;
            (self.deliver)(items);
        }
    }
}
