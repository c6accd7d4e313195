//! The tournament's clock.

use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use ninefold_game::Timestamp;

/// The computer's date and time, which anybody may set.
pub fn wall_clock() -> Timestamp {
    let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Timestamp(since_epoch.as_millis() as u64)
}

/// The wall clock at the first call, plus the time that has really passed since.
///
/// Setting the computer's clock does not move it, and it goes on while the computer sleeps.
pub fn steady_clock() -> Timestamp {
    static START: LazyLock<(Timestamp, Duration)> = LazyLock::new(|| (wall_clock(), monotonic()));
    let (date, reading) = *START;
    Timestamp(date.0 + monotonic().saturating_sub(reading).as_millis() as u64)
}

/// Here an `Instant` stands still during sleep, so closing a laptop would pause a game.
#[cfg(unix)]
fn monotonic() -> Duration {
    use rustix::time::{ClockId, clock_gettime};

    #[cfg(target_os = "linux")]
    let time = clock_gettime(ClockId::Boottime);
    #[cfg(not(target_os = "linux"))]
    let time = clock_gettime(ClockId::Monotonic);
    time.try_into().unwrap_or_default()
}

#[cfg(not(unix))]
fn monotonic() -> Duration {
    static START: LazyLock<std::time::Instant> = LazyLock::new(std::time::Instant::now);
    START.elapsed()
}
