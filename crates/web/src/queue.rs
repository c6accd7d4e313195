//! Bounds how many requests wait, and how many are worked on.

use std::sync::Arc;
use std::time::Duration;

use ninefold_protocol::Cancellation;
use tokio::sync::Semaphore;
use tokio::task::{JoinError, spawn_blocking};
use tokio::time::timeout;

/// A queue with its own workers.
pub struct Queue {
    slots: Semaphore,
    workers: Arc<Semaphore>,
    max_wait: Duration,
}

/// The queue is full, or no worker came free in time.
pub struct Busy;

impl Queue {
    pub fn new(workers: usize, waiting: usize, max_wait: Duration) -> Self {
        Self {
            slots: Semaphore::new(workers + waiting),
            workers: Arc::new(Semaphore::new(workers)),
            max_wait,
        }
    }

    /// Runs `work` off the async threads. Dropping the future, as happens when the client hangs up,
    /// takes the work out of the queue or cancels its searches.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Result<T, JoinError>, Busy> {
        let _slot = self.slots.try_acquire().or(Err(Busy))?;
        let worker = timeout(self.max_wait, Arc::clone(&self.workers).acquire_owned())
            .await
            .or(Err(Busy))?;
        let cancellation = Cancellation::default();
        let _guard = CancelOnDrop(cancellation.clone());
        let task = spawn_blocking(move || {
            // The thread holds its place until it has really stopped.
            let _worker = worker;
            cancellation.run(work)
        });
        Ok(task.await)
    }
}

struct CancelOnDrop(Cancellation);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
