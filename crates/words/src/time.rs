//! Times as a stopwatch shows them: cut, never rounded.

use std::time::Duration;

use crate::Words;

impl Words {
    /// `4:05`, or `1:04:05` from an hour on.
    pub fn time_to_seconds(self, time: Duration) -> String {
        let seconds = time.as_secs();
        match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }

    /// `4:05.3`, with the language's decimal mark.
    pub(crate) fn time_to_tenths(self, time: Duration) -> String {
        let (whole, tenths) = (self.time_to_seconds(time), time.subsec_millis() / 100);
        format!("{whole}{}{tenths}", self.get("decimal-mark"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn times_are_cut_not_rounded() {
        let words = Words::new(Language::Catalan);
        assert_eq!(words.time_to_seconds(Duration::from_millis(59_999)), "0:59");
        assert_eq!(
            words.time_to_tenths(Duration::from_millis(3_845_390)),
            "1:04:05,3"
        );
    }
}
