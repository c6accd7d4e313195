//! The shared way to standard output, which a progress bar never cuts into.

use std::io::{self, ErrorKind, Write};
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, MutexGuard, PoisonError};

use indicatif::ProgressBar;

use super::progress::WorkProgress;
use super::signals::die_if_signalled;
use super::warn::warn;
use crate::status::Status;

/// Where the workers of a batch write.
pub struct Console {
    pub progress: WorkProgress,
    /// The bar, once it shows. Whoever writes holds the lock, so Ctrl-C never cuts a record short.
    pub(super) screen: Mutex<Option<ProgressBar>>,
    pub(super) has_ended: AtomicBool,
}

impl Console {
    /// Writes messages to standard error, then results to standard output.
    ///
    /// If the results cannot be written the process ends, quietly when the pipe was closed.
    pub fn write(&self, results: &[u8], messages: &str) {
        if results.is_empty() && messages.is_empty() {
            return;
        }
        let write = || {
            // With standard error closed there is nowhere to complain.
            let _ = io::stderr().write_all(messages.as_bytes());
            let mut stdout = io::stdout().lock();
            match stdout.write_all(results).and_then(|()| stdout.flush()) {
                Ok(()) => {}
                Err(error) if error.kind() == ErrorKind::BrokenPipe => {
                    // Ctrl-C reaches a whole pipeline, and may have ended the reader first.
                    die_if_signalled();
                    std::process::exit(0)
                }
                Err(error) => {
                    warn(&format!("ninefold: cannot write the results: {error}"));
                    std::process::exit(Status::BadInput.code().into());
                }
            }
        };
        match &*self.screen() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub(super) fn screen(&self) -> MutexGuard<'_, Option<ProgressBar>> {
        self.screen.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
