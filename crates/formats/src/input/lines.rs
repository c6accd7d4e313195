use std::collections::VecDeque;
use std::sync::Arc;

use super::{Line, Source};
use crate::limits::{MAX_DOCUMENT, MAX_LINE};
use crate::{Position, ReadError};

/// What an error needs of a line that is too long to keep.
const KEPT_OF_LONG_LINE: usize = 400;

/// Lines that end in LF, CRLF or CR, with look-ahead.
///
/// While waiting is forbidden, a look past the buffer sees the end of the input and marks the lines as
/// starved. The caller then drops what it concluded, and tries again when it may wait.
pub(crate) struct Lines<'a> {
    source: Source<'a>,
    ahead: VecDeque<Line>,
    /// The lines taken from the source so far.
    count: u64,
    /// The last line ended in a CR at the end of the buffer, so an LF may still belong to it.
    is_after_cr: bool,
    may_wait: bool,
    is_starved: bool,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(source: Source<'a>) -> Self {
        Self {
            source,
            ahead: VecDeque::new(),
            count: 0,
            is_after_cr: false,
            may_wait: true,
            is_starved: false,
        }
    }

    pub(crate) fn allow_waiting(&mut self, may_wait: bool) {
        self.may_wait = may_wait;
        self.is_starved = false;
    }

    pub(crate) fn is_starved(&self) -> bool {
        self.is_starved
    }

    /// Whether a caller may consume lines as it goes, which cannot be undone. If not, the lines starve.
    pub(crate) fn may_commit(&mut self) -> bool {
        self.is_starved |= !self.may_wait;
        self.may_wait
    }

    /// The line that is `index` lines ahead. It waits for it if need be.
    pub(crate) fn peek(&mut self, index: usize) -> Option<Line> {
        while self.ahead.len() <= index {
            let line = self.split_line()?;
            self.ahead.push_back(line);
        }
        Some(self.ahead[index].clone())
    }

    /// Like [`peek`](Self::peek), but it never waits for a line that the sender has not begun.
    pub(crate) fn peek_if_sent(&mut self, index: usize) -> Option<Line> {
        while self.ahead.len() <= index {
            self.skip_late_lf();
            if self.source.bytes().is_empty() && !self.source.is_flowing() {
                return None;
            }
            self.peek(self.ahead.len())?;
        }
        self.peek(index)
    }

    /// Drops lines that were peeked at.
    pub(crate) fn advance(&mut self, count: usize) {
        self.ahead.drain(..count);
    }

    /// The unread bytes and the number of their first line, unless lines were peeked at.
    #[inline]
    pub(crate) fn raw(&mut self) -> Option<(&[u8], u64)> {
        self.skip_late_lf();
        self.ahead
            .is_empty()
            .then(|| (self.source.bytes(), self.count + 1))
    }

    /// Reads once if the next line has not all arrived, so that [`raw`](Self::raw) is likely to hold it.
    pub(crate) fn top_up(&mut self) {
        if self
            .raw()
            .is_some_and(|(bytes, _)| memchr::memchr2(b'\n', b'\r', bytes).is_none())
        {
            self.source.fill();
        }
    }

    /// Drops whole lines of [`raw`](Self::raw).
    #[inline]
    pub(crate) fn advance_raw(&mut self, bytes: usize, lines: u64) {
        self.source.consume(bytes);
        self.count += lines;
    }

    /// Gives up on the rest of the input.
    pub(crate) fn fail(&mut self, error: ReadError) {
        self.ahead.clear();
        self.source.fail(error);
    }

    pub(crate) fn take_failure(&mut self) -> Option<ReadError> {
        self.source.take_failure()
    }

    fn skip_late_lf(&mut self) {
        if self.is_after_cr
            && let Some(&next) = self.source.bytes().first()
        {
            self.source.consume(usize::from(next == b'\n'));
            self.is_after_cr = false;
        }
    }

    fn split_line(&mut self) -> Option<Line> {
        let (mut searched, mut dropped) = (0, 0);
        let mut cut_start = None;
        let length = loop {
            self.skip_late_lf();
            let bytes = self.source.bytes();
            let end = memchr::memchr2(b'\n', b'\r', &bytes[searched..]).map(|end| searched + end);
            searched = end.unwrap_or(bytes.len());
            if cut_start.is_none() && searched > MAX_LINE && !opens_document(bytes) {
                cut_start = Some(text_of(&bytes[..KEPT_OF_LONG_LINE]));
            }
            if dropped + searched > MAX_DOCUMENT {
                let start = cut_start.unwrap_or_else(|| text_of(&bytes[..KEPT_OF_LONG_LINE]));
                let cause = format!(
                    "no line ends within {} MiB; reading stops here",
                    MAX_DOCUMENT >> 20
                );
                let position = Position {
                    line: self.count + 1,
                    column: 1,
                };
                self.source
                    .fail(ReadError::at(position, cause).showing("", &start));
                return None;
            }
            if end.is_some() || self.source.is_ended() {
                break searched;
            }
            if !self.may_wait {
                self.is_starved = true;
                return None;
            }
            if cut_start.is_some() {
                self.source.consume(searched);
                (dropped, searched) = (dropped + searched, 0);
            }
            self.source.fill();
        };
        let bytes = self.source.bytes();
        if bytes.is_empty() && cut_start.is_none() {
            return None;
        }
        let is_cut = cut_start.is_some();
        let text = cut_start.unwrap_or_else(|| text_of(&bytes[..length]));
        let ending = match bytes[length..] {
            [] => 0,
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        self.is_after_cr = bytes[length..] == *b"\r";
        self.advance_raw(length + ending, 1);
        Some(Line::new(self.count, text, is_cut))
    }
}

fn opens_document(bytes: &[u8]) -> bool {
    bytes[..KEPT_OF_LONG_LINE]
        .iter()
        .any(|byte| b"[{<".contains(byte))
}

/// The bytes as UTF-8, or else as Latin-1. Joined files have byte order marks within, and DOS files end
/// in Ctrl-Z: both go.
pub(crate) fn text_of(bytes: &[u8]) -> Arc<str> {
    match str::from_utf8(bytes) {
        Ok(text) => text
            .trim_start_matches('\u{feff}')
            .trim_end_matches('\x1a')
            .into(),
        Err(_) => encoding_rs::mem::decode_latin1(bytes).into(),
    }
}
