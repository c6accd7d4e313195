//! Stops the work on a request whose answer is no longer wanted.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

thread_local! {
    /// That of the request which this thread is answering.
    static CURRENT: RefCell<Option<Cancellation>> = const { RefCell::new(None) };
}

/// A flag that one thread sets to end another's work on a request. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Cancellation(Arc<AtomicBool>);

impl Cancellation {
    /// Makes the request's searches give up at their next step.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Runs `work`, which answers a route, under this flag.
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        CURRENT.set(Some(self));
        let outcome = work();
        CURRENT.set(None);
        outcome
    }
}

/// Whether the request that this thread is answering has been cancelled.
pub(crate) fn is_cancelled() -> bool {
    CURRENT.with_borrow(|current| {
        current
            .as_ref()
            .is_some_and(|flag| flag.0.load(Ordering::Relaxed))
    })
}
