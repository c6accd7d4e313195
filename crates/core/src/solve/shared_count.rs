use std::fmt;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::count_step::CountStep;
use super::engine::CountTask;
use crate::{Budget, GaveUp};

/// A count of one grid's solutions, in which any number of threads can take part.
///
/// [`Solver::shared_count`](super::Solver::shared_count) makes one. The threads share its budget, but
/// pay for each part of the count only when it ends, so together they may overrun it.
///
/// ```
/// use ninefold_core::grid::{Grid, Shape};
/// use ninefold_core::solve::Solver;
///
/// let count = Solver::new().shared_count(&Grid::empty(Shape::with_side(6)?), u128::MAX);
/// let total = std::thread::scope(|scope| {
///     scope.spawn(|| count.work(|_| {}));
///     count.work(|_| {})
/// });
/// assert_eq!(total?, 28_200_960);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct SharedCount {
    limit: u128,
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    /// Each task, with how many of the grid's solutions each of its own stands for.
    tasks: Vec<(CountTask, u128)>,
    /// The tasks that threads have taken, and which may yet split into more.
    running: usize,
    waiting_threads: usize,
    total: u128,
    budget: Budget,
    gave_up: bool,
}

impl SharedCount {
    pub(super) fn new(whole: CountTask, limit: u128, budget: Budget) -> Self {
        let state = State {
            tasks: vec![(whole, 1)],
            running: 0,
            waiting_threads: 0,
            total: 0,
            budget,
            gave_up: false,
        };
        Self {
            limit,
            state: Mutex::new(state),
            changed: Condvar::new(),
        }
    }

    /// Counts on this thread until the count ends. Returns the number of solutions, up to the limit.
    ///
    /// A thread may join at any time. During a long count, `progress` hears the total so far.
    pub fn work(&self, mut progress: impl FnMut(u128)) -> Result<u128, GaveUp> {
        self.work_with(&mut progress)
    }

    fn work_with(&self, progress: &mut dyn FnMut(u128)) -> Result<u128, GaveUp> {
        let mut is_first_task = true;
        loop {
            let mut state = self.lock();
            let (task, weight) = loop {
                if state.total >= self.limit {
                    return Ok(self.limit);
                } else if state.gave_up {
                    return Err(GaveUp);
                } else if let Some(task) = state.tasks.pop() {
                    break task;
                } else if state.running == 0 {
                    return Ok(state.total);
                }
                state.waiting_threads += 1;
                state = (self.changed.wait(state)).unwrap_or_else(PoisonError::into_inner);
                state.waiting_threads -= 1;
            };
            state.running += 1;
            let (total, granted) = (state.total, state.budget);
            drop(state);

            let mut running = RunningTask {
                count: self,
                weight,
                spent: 0,
                step: Err(GaveUp),
            };
            if !std::mem::take(&mut is_first_task) {
                progress(total);
            }
            let (wanted, mut budget) = ((self.limit - total).div_ceil(weight), granted);
            running.step = task.run(wanted, &mut budget, &mut |so_far| {
                progress(
                    so_far
                        .saturating_mul(weight)
                        .saturating_add(total)
                        .min(self.limit),
                );
            });
            running.spent = granted.left() - budget.left();
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Hands in a task's result when it is dropped, so that a panic leaves no other thread waiting.
struct RunningTask<'a> {
    count: &'a SharedCount,
    weight: u128,
    spent: u64,
    step: Result<CountStep<CountTask>, GaveUp>,
}

impl Drop for RunningTask<'_> {
    fn drop(&mut self) {
        let mut state = self.count.lock();
        state.running -= 1;
        state.budget = state.budget.less(self.spent);
        match std::mem::replace(&mut self.step, Err(GaveUp)) {
            Ok(CountStep::Counted(count)) => {
                state.total = count
                    .saturating_mul(self.weight)
                    .saturating_add(state.total);
            }
            Ok(CountStep::Split(parts)) => {
                let weigh = |(part, weight): (_, u128)| (part, weight.saturating_mul(self.weight));
                state.tasks.extend(parts.into_iter().rev().map(weigh));
            }
            Err(_) => state.gave_up = true,
        }
        // Waking nobody would still cost a system call.
        if state.waiting_threads > 0 {
            self.count.changed.notify_all();
        }
    }
}

impl fmt::Debug for SharedCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SharedCount").finish_non_exhaustive()
    }
}
