//! Bounds how many requests are held, and how many are worked on.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::{JoinError, spawn_blocking};
use tokio::time::timeout;

/// How long a request may wait for a worker.
const PATIENCE: Duration = Duration::from_secs(10);

/// A queue with its own workers.
pub struct Lane {
    places: Arc<Semaphore>,
    workers: Arc<Semaphore>,
}

/// A request's place in a lane. It is taken before the body is read, so places bound the memory.
pub struct Place {
    held: OwnedSemaphorePermit,
    workers: Arc<Semaphore>,
}

impl Lane {
    pub fn new(workers: usize, waiting: usize) -> Self {
        Self {
            places: Arc::new(Semaphore::new(workers + waiting)),
            workers: Arc::new(Semaphore::new(workers)),
        }
    }

    /// A place, unless the lane is full.
    pub fn enter(&self) -> Option<Place> {
        let held = Arc::clone(&self.places).try_acquire_owned().ok()?;
        Some(Place {
            held,
            workers: Arc::clone(&self.workers),
        })
    }
}

impl Place {
    /// Runs `work` off the async thread, or gives `None` if no worker comes free in time.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<Result<T, JoinError>> {
        let worker = timeout(PATIENCE, self.workers.acquire_owned())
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
