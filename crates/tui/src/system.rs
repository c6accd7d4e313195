//! The clock and the randomness, which the rules and the store leave to their callers.

use std::io;
use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

use ninefold_game::Timestamp;

/// The wall clock, which unlike a monotonic one goes on between processes.
pub(crate) fn now() -> Timestamp {
    let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Timestamp(since_epoch.as_millis() as u64)
}

/// The wall clock, less the time that the computer has slept since the first call.
///
/// An `Instant` stands still during sleep on Linux and macOS, though not on Windows.
pub(crate) fn awake_time() -> Timestamp {
    static START: LazyLock<(Timestamp, Instant)> = LazyLock::new(|| (now(), Instant::now()));
    let (wall_clock, instant) = *START;
    Timestamp(wall_clock.0 + instant.elapsed().as_millis() as u64)
}

pub(crate) fn fresh_seed() -> io::Result<u64> {
    Ok(getrandom::u64()?)
}
