//! Reading and writing the time.

use std::time::{Duration, SystemTime};

use ninefold_game::Timestamp;
use ninefold_words::Words;

/// The wall clock, which unlike a monotonic one goes on between processes.
pub(crate) fn now() -> Timestamp {
    Timestamp(
        SystemTime::UNIX_EPOCH
            .elapsed()
            .map_or(0, |time| time.as_millis() as u64),
    )
}

/// `4:05`, or `1:04:05` from an hour on.
pub(crate) fn to_seconds(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `4:05.3`, with the language's decimal mark.
pub(crate) fn to_tenths(time: Duration, words: Words) -> String {
    format!(
        "{}{}{}",
        to_seconds(time),
        words.get("decimal-mark"),
        time.subsec_millis() / 100
    )
}

#[cfg(test)]
mod tests {
    use ninefold_words::Language;

    use super::*;

    #[test]
    fn times_are_cut_not_rounded() {
        assert_eq!(to_seconds(Duration::from_millis(59_999)), "0:59");
        assert_eq!(
            to_tenths(
                Duration::from_millis(3_845_390),
                Words::new(Language::Catalan)
            ),
            "1:04:05,3"
        );
    }
}
