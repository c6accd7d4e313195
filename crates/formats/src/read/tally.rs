//! The number that contest inputs begin with, checked against what follows.

use super::passage::is_number;
use crate::ReadError;
use crate::input::Line;
use crate::judge::puzzles;

/// Counts records, and knows how many were announced.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) records: u64,
    announced: Option<(u64, Line)>,
    has_title: bool,
}

impl Tally {
    /// Notes a line that holds no puzzle. Only a number at the very start is a count. Another number
    /// shows that they are ids, unless it is the 0 that ends some inputs.
    pub(super) fn note(&mut self, line: &Line) {
        let text = line.text.trim();
        match text.parse() {
            Ok(count) if is_number(text) && !self.has_title && self.records == 0 => {
                self.announced = Some((count, line.clone()));
            }
            Ok(1..) if is_number(text) => self.announced = None,
            _ => {}
        }
        self.has_title |= !text.is_empty() && !text.starts_with('#');
    }

    /// The error if the count was wrong. Before a single grid, the number may be its side instead.
    pub(super) fn mismatch(&self, last_side: Option<usize>) -> Option<ReadError> {
        let (count, line) = self.announced.as_ref()?;
        let is_side = self.records == 1 && last_side.is_some_and(|side| side as u64 == *count);
        (*count != self.records && !is_side).then(|| {
            let cause = format!("{} announced, {} present", puzzles(*count), self.records);
            line.error(
                0,
                format!("{cause}; if the number is not a count, pass --from line or --from grid"),
            )
            .without_record()
        })
    }
}
