//! The number that contest inputs begin with, checked against what follows.

use crate::cause::Cause;
use crate::error::ReadError;
use crate::text::Line;
use crate::text::words::is_number;

/// Counts records, and knows how many were announced.
#[derive(Default)]
pub(super) struct RecordCount {
    present: u64,
    /// The solutions that `--skip-solutions` dropped, which the count may include.
    pub(super) dropped: u64,
    announced: Option<(u64, Line)>,
    has_title: bool,
}

impl RecordCount {
    pub(super) fn add(&mut self, records: usize) {
        self.present += records as u64;
    }

    /// Notes a line that holds no puzzle. Only a number at the very start is a count. Another
    /// number shows that they are ids, unless it is the 0 that ends some inputs.
    pub(super) fn note(&mut self, line: &Line) {
        let text = line.text.trim();
        let is_at_start = !self.has_title && self.present == 0;
        match text.parse().ok().filter(|_| is_number(text)) {
            Some(count) if is_at_start => self.announced = Some((count, line.clone())),
            Some(1..) => self.announced = None,
            _ => {}
        }
        self.has_title |= !text.is_empty() && !text.starts_with('#');
    }

    /// The error if the count was wrong. Before a single grid, the number may be its side instead.
    pub(super) fn mismatch(&self, last_side: Option<usize>) -> Option<ReadError> {
        let (&(announced, ref line), present) = (self.announced.as_ref()?, self.present);
        let is_side = present == 1 && last_side.is_some_and(|side| side as u64 == announced);
        (announced != present && announced != present + self.dropped && !is_side).then(|| {
            line.error(Cause::WrongCount { announced, present })
                .without_record()
        })
    }
}
