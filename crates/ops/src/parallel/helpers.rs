//! Extra threads for one piece of work that turns out to be long.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use super::spawn;

/// Shorter work would gain less from threads than it costs to start them.
const MIN_TIME_ALONE: Duration = Duration::from_millis(5);

/// One piece of work has helpers at a time. If every worker of a pipeline called its own, the
/// threads would be the square of those that were asked for.
static HELPERS: Mutex<()> = Mutex::new(());

/// Runs `work`, which calls its argument now and then. Once the work has proved long, that starts
/// `help` on enough other threads to make `threads` in all.
pub(crate) fn with_helpers<T>(
    threads: usize,
    help: impl Fn() + Sync,
    work: impl FnOnce(&mut dyn FnMut()) -> T,
) -> T {
    let (started, mut helpers) = (Instant::now(), None);
    thread::scope(|scope| {
        work(&mut || {
            if threads > 1 && helpers.is_none() && started.elapsed() > MIN_TIME_ALONE {
                helpers = HELPERS.try_lock().ok();
                if helpers.is_some() {
                    spawn(scope, threads - 1, &help);
                }
            }
        })
    })
}
