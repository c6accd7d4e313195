//! The clock and the randomness, which the rules and the store leave to their callers.

use std::io;
use std::time::SystemTime;

use ninefold_game::Timestamp;

/// The wall clock, which unlike a monotonic one goes on between processes.
pub(crate) fn now() -> Timestamp {
    let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Timestamp(since_epoch.as_millis() as u64)
}

pub(crate) fn fresh_seed() -> io::Result<u64> {
    Ok(getrandom::u64()?)
}
