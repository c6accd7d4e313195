//! The clock and the randomness, which the rules and the store leave to their callers.

use std::io;
use std::sync::LazyLock;
use std::time::Instant;

use ninefold_game::Timestamp;
use ninefold_store::wall_clock;

/// The wall clock, less the time that the computer has slept since the first call.
///
/// An `Instant` stands still during sleep on Linux and macOS, though not on Windows.
pub(crate) fn awake_time() -> Timestamp {
    static START: LazyLock<(Timestamp, Instant)> = LazyLock::new(|| (wall_clock(), Instant::now()));
    let (date, instant) = *START;
    Timestamp(date.0 + instant.elapsed().as_millis() as u64)
}

pub(crate) fn fresh_seed() -> io::Result<u64> {
    Ok(getrandom::u64()?)
}
