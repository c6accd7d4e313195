//! The signals that ask the process to end: when they take effect, and how the process then dies.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, Once, PoisonError};

use signal_hook::consts::{SIGINT, SIGTERM};

/// A shell reports a process that a signal ended as this plus the signal's number.
const SIGNALLED: i32 = 128;

/// The number of the signal that came, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on a signal is only noted, and the watcher has to act on it.
pub(super) fn listen() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        for signal in [SIGINT, SIGTERM].into_iter().chain(hangup()) {
            // If this fails, the signal still ends the process in the usual way.
            let _ =
                signal_hook::flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize);
        }
    });
}

/// SIGHUP, unless the process was started with it ignored, as `nohup` does.
#[cfg(unix)]
#[allow(unsafe_code, reason = "only libc can tell whether a signal is ignored")]
fn hangup() -> Option<c_int> {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    let current = unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut current);
        current
    };
    (current.sa_sigaction != libc::SIG_IGN).then_some(libc::SIGHUP)
}

#[cfg(not(unix))]
fn hangup() -> Option<c_int> {
    None
}

pub(super) fn received() -> Option<c_int> {
    let signal = RECEIVED.load(Ordering::Relaxed) as c_int;
    (signal != 0).then_some(signal)
}

/// While this is held, no other thread ends the process for a signal.
pub(super) fn hold() -> MutexGuard<'static, ()> {
    static ENDING: Mutex<()> = Mutex::new(());
    ENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Dies by the signal that came, if one did. A shell leaves its loop only for such a death: it takes
/// any exit status, even 130, to mean that the program has dealt with Ctrl-C.
pub fn die_if_signalled() {
    let Some(signal) = received() else { return };
    // The first process of a container cannot die by its own signal, and Windows would give status 3.
    if cfg!(unix) && std::process::id() != 1 {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    std::process::exit(SIGNALLED + signal)
}
