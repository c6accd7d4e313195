//! Writes batches in the order of their tickets, whichever is finished first.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::console::Console;

/// What a batch has to say.
pub(super) struct Output {
    pub(super) results: Vec<u8>,
    pub(super) messages: String,
}

impl Output {
    /// With room for an ordinary batch, since growing would touch the memory twice.
    pub(super) fn new() -> Self {
        Self {
            results: Vec::with_capacity(512 << 10),
            messages: String::new(),
        }
    }
}

pub(super) struct Order<'a> {
    pub(super) console: &'a Console,
    queue: Mutex<Queue>,
    turn_changed: Condvar,
    /// With this many batches finished early, workers wait rather than fill memory.
    max_early: usize,
}

#[derive(Default)]
struct Queue {
    turn: u64,
    early: BTreeMap<u64, Output>,
}

impl<'a> Order<'a> {
    pub(super) fn new(console: &'a Console, threads: usize) -> Self {
        Self {
            console,
            queue: Mutex::default(),
            turn_changed: Condvar::new(),
            max_early: 4 * threads,
        }
    }

    pub(super) fn is_turn_of(&self, ticket: u64) -> bool {
        self.queue().turn == ticket
    }

    /// Waits for the batch's turn, then writes and empties what it has so far.
    pub(super) fn write(&self, ticket: u64, output: &mut Output) {
        drop(
            self.turn_changed
                .wait_while(self.queue(), |queue| queue.turn != ticket),
        );
        self.console.write(&output.results, &output.messages);
        output.results.clear();
        output.messages.clear();
    }

    /// Takes the rest of a batch's output, to be written now or when its turn comes.
    pub(super) fn finish(&self, mut ticket: u64, output: &mut Output) {
        let is_crowded =
            |queue: &mut Queue| queue.turn != ticket && queue.early.len() >= self.max_early;
        let mut queue = self
            .turn_changed
            .wait_while(self.queue(), is_crowded)
            .unwrap_or_else(PoisonError::into_inner);
        if queue.turn != ticket {
            queue
                .early
                .insert(ticket, std::mem::replace(output, Output::new()));
            return;
        }
        drop(queue);
        loop {
            self.write(ticket, output);
            ticket += 1;
            let mut queue = self.queue();
            queue.turn = ticket;
            self.turn_changed.notify_all();
            let Some(next) = queue.early.remove(&ticket) else {
                return;
            };
            *output = next;
        }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
