//! Standard output and error during work that may run long: whole writes, progress and signals.

mod progress;
mod screen;
mod signals;
mod warn;
mod watch;

use std::sync::Mutex;
use std::sync::atomic::Ordering;

pub use progress::{LongTask, Total, WorkProgress};
pub use screen::Console;
pub use signals::die_if_signalled;
pub use warn::warn;

impl Console {
    /// Runs `work`, shows its progress once it takes long, and stops cleanly on Ctrl-C.
    pub fn watch<T>(total: Total, work: impl FnOnce(&Self) -> T) -> T {
        let console = Self {
            progress: WorkProgress::new(total),
            screen: Mutex::new(None),
            has_ended: false.into(),
        };
        let console: &'static Self = Box::leak(Box::new(console));
        watch::start(console);
        let result = work(console);
        console.has_ended.store(true, Ordering::Relaxed);
        if let Some(bar) = console.screen().take() {
            bar.finish_and_clear();
        }
        result
    }
}

/// Runs short work that would leave a file behind if it were cut off. A signal takes effect after it.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    Console::watch(Total::Unknown, |_| {
        let _held = signals::hold();
        signals::listen();
        work()
    })
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;
    use std::time::Duration;
    use std::{env, thread};

    use signal_hook::consts::{SIGINT, SIGTERM};

    use super::*;

    /// The test runs itself again with this set, as the process that gets the signal.
    const SIGNAL: &str = "NINEFOLD_TEST_SIGNAL";

    #[test]
    fn a_signal_waits_until_a_draft_is_gone_and_then_ends_the_process() {
        if let Ok(signal) = env::var(SIGNAL) {
            uninterrupted(|| {
                let _draft = tempfile::NamedTempFile::new_in(".").unwrap();
                signal_hook::low_level::raise(signal.parse().unwrap()).unwrap();
                thread::sleep(Duration::from_millis(200));
            });
            return thread::sleep(Duration::from_secs(180));
        }
        for signal in [SIGINT, SIGTERM] {
            let folder = tempfile::tempdir().unwrap();
            let child = Command::new(env::current_exe().unwrap())
                .arg("a_signal_waits_until_a_draft_is_gone")
                .env(SIGNAL, signal.to_string())
                .current_dir(&folder)
                .output();
            assert_eq!(child.unwrap().status.signal(), Some(signal));
            assert_eq!(folder.path().read_dir().unwrap().count(), 0);
        }
    }
}
