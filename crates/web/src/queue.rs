//! Bounds how many requests are held, and how many are worked on.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::{JoinError, spawn_blocking};
use tokio::time::timeout;

/// How long a request may wait for a worker.
const MAX_WAIT: Duration = Duration::from_secs(10);

/// A queue with its own workers.
pub struct Queue {
    slots: Arc<Semaphore>,
    workers: Arc<Semaphore>,
}

/// A request's slot in a queue. It is taken before the body is read, so slots bound the memory.
pub struct QueueSlot {
    held: OwnedSemaphorePermit,
    workers: Arc<Semaphore>,
}

impl Queue {
    pub fn new(workers: usize, waiting: usize) -> Self {
        Self {
            slots: Arc::new(Semaphore::new(workers + waiting)),
            workers: Arc::new(Semaphore::new(workers)),
        }
    }

    /// A slot, unless the queue is full.
    pub fn enter(&self) -> Option<QueueSlot> {
        let held = Arc::clone(&self.slots).try_acquire_owned().ok()?;
        Some(QueueSlot {
            held,
            workers: Arc::clone(&self.workers),
        })
    }
}

impl QueueSlot {
    /// Runs `work` off the async threads, or gives `None` if no worker comes free in time.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<Result<T, JoinError>> {
        let worker = timeout(MAX_WAIT, self.workers.acquire_owned())
            .await
            .ok()?
            .ok()?;
        // The thread owns both, since it works on even if the client hangs up.
        let permits = (self.held, worker);
        let task = spawn_blocking(move || {
            let _permits = permits;
            work()
        });
        Some(task.await)
    }
}
