//! Delivers the outputs of numbered batches in order, whichever is finished first.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::{mem, panic, thread};

/// With this many finished outputs for each worker, workers wait rather than fill memory.
const EARLY_OUTPUTS_PER_WORKER: usize = 4;

pub(super) struct Order<'a, O> {
    deliver: &'a (dyn Fn(&mut O) + Sync),
    state: Mutex<OrderState<O>>,
    state_changed: Condvar,
    max_early: usize,
}

struct OrderState<O> {
    /// The number of the batch whose output is due.
    due: u64,
    /// The outputs that were finished before they were due.
    early: BTreeMap<u64, O>,
    /// Whether a worker panicked, so that some batch will never be finished.
    is_broken: bool,
}

/// A batch's place in the order, through which a long answer can be delivered in parts.
pub struct Turn<'a, O> {
    order: &'a Order<'a, O>,
    number: u64,
}

impl<O> Turn<'_, O> {
    /// The batch's number, from 0.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Whether every earlier batch has been delivered.
    pub fn has_come(&self) -> bool {
        self.order.state().due == self.number
    }

    /// Waits for the earlier batches, then delivers the output so far.
    pub fn deliver(&self, output: &mut O) {
        drop(self.order.wait_until(|state| state.due == self.number));
        (self.order.deliver)(output);
    }
}

impl<'a, O> Order<'a, O> {
    pub(super) fn new(deliver: &'a (dyn Fn(&mut O) + Sync), workers: usize) -> Self {
        let state = OrderState {
            due: 0,
            early: BTreeMap::new(),
            is_broken: false,
        };
        Self {
            deliver,
            state: Mutex::new(state),
            state_changed: Condvar::new(),
            max_early: EARLY_OUTPUTS_PER_WORKER * workers,
        }
    }

    pub(super) fn turn(&'a self, number: u64) -> Turn<'a, O> {
        Turn {
            order: self,
            number,
        }
    }

    /// A value for each worker to hold, so that its panic does not leave the others waiting for ever.
    pub(super) fn guard(&'a self) -> PanicGuard<'a, O> {
        PanicGuard(self)
    }

    /// Takes the rest of a batch's output, to be delivered now or when it is due.
    pub(super) fn finish(&self, number: u64, output: &mut O)
    where
        O: Default,
    {
        let mut state =
            self.wait_until(|state| state.due == number || state.early.len() < self.max_early);
        if state.due != number {
            state.early.insert(number, mem::take(output));
            return;
        }
        drop(state);
        for due in number + 1.. {
            (self.deliver)(output);
            let mut state = self.state();
            state.due = due;
            self.state_changed.notify_all();
            let Some(next) = state.early.remove(&due) else {
                return;
            };
            *output = next;
        }
    }

    fn wait_until(
        &self,
        is_ready: impl Fn(&OrderState<O>) -> bool,
    ) -> MutexGuard<'_, OrderState<O>> {
        let state = self
            .state_changed
            .wait_while(self.state(), |state| !state.is_broken && !is_ready(state))
            .unwrap_or_else(PoisonError::into_inner);
        if state.is_broken {
            // Unlike `panic!`, this adds no second message to that of the first panic.
            panic::resume_unwind(Box::new("another worker panicked"));
        }
        state
    }

    fn state(&self) -> MutexGuard<'_, OrderState<O>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct PanicGuard<'a, O>(&'a Order<'a, O>);

impl<O> Drop for PanicGuard<'_, O> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.state().is_broken = true;
            self.0.state_changed.notify_all();
        }
    }
}
