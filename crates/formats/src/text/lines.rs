use std::borrow::Cow;
use std::collections::VecDeque;

use super::buffer::InputBuffer;
use super::line::Line;
use crate::cause::Cause;
use crate::error::ReadError;
use crate::limits::{MAX_DOCUMENT, MAX_LINE};
use crate::location::Location;

/// What an error needs of a line that is too long to keep.
const KEPT_OF_LONG_LINE: usize = 400;

/// The buffer runs low when it has fewer bytes than a drawn grid may take.
const LOW_BYTES: usize = 1024;

/// Turns a line's bytes into text. It is passed in, so that a program that has only text links no
/// decoder.
type DecodeLine = fn(&[u8]) -> Cow<'_, str>;

/// The place in the stream at which a line begins.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    position: u64,
    line: u64,
}

/// Lines that end in LF, CRLF or CR, with look-ahead.
///
/// While blocking is forbidden, a look past the buffer sees the end of the input and sets
/// [`would_block`](Self::would_block). The caller then drops what it concluded, and tries again
/// later.
pub(crate) struct Lines<'a> {
    buffer: InputBuffer<'a>,
    decode: DecodeLine,
    /// The lines that were peeked at, each with its position in the stream.
    ahead: VecDeque<(Line, u64)>,
    /// The lines taken from the buffer so far.
    count: u64,
    /// The last line ended in a CR at the end of the buffer, so an LF may still belong to it.
    is_after_cr: bool,
    may_block: bool,
    would_block: bool,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(buffer: InputBuffer<'a>, decode: DecodeLine) -> Self {
        Self {
            buffer,
            decode,
            ahead: VecDeque::new(),
            count: 0,
            is_after_cr: false,
            may_block: true,
            would_block: false,
        }
    }

    /// The lines of a text. It links no decoder.
    pub(crate) fn of_text(text: &'a str) -> Self {
        Self::new(InputBuffer::of_text(text), String::from_utf8_lossy)
    }

    pub(crate) fn allow_blocking(&mut self, may_block: bool) {
        self.may_block = may_block;
        self.would_block = false;
    }

    /// Whether a line was asked for that had not arrived, while blocking was forbidden.
    pub(crate) fn would_block(&self) -> bool {
        self.would_block
    }

    /// The line that is `index` lines ahead. It waits for it if need be.
    pub(crate) fn peek(&mut self, index: usize) -> Option<Line> {
        while self.ahead.len() <= index {
            let line = self.split_line()?;
            self.ahead.push_back(line);
        }
        Some(self.ahead[index].0.clone())
    }

    /// Like [`peek`](Self::peek), but it never waits for a line that the sender has not begun.
    pub(crate) fn peek_if_sent(&mut self, index: usize) -> Option<Line> {
        while self.ahead.len() <= index {
            self.skip_late_lf();
            if self.buffer.bytes().is_empty() && !self.buffer.is_flowing() {
                return None;
            }
            self.peek(self.ahead.len())?;
        }
        self.peek(index)
    }

    /// Peeks, and waits only for a line that is sure to come. Waiting for any other would hang a
    /// pipe.
    pub(crate) fn peek_expecting(&mut self, index: usize, is_sure_to_come: bool) -> Option<Line> {
        if is_sure_to_come {
            self.peek(index)
        } else {
            self.peek_if_sent(index)
        }
    }

    /// Drops lines that were peeked at.
    pub(crate) fn advance(&mut self, count: usize) {
        self.ahead.drain(..count);
    }

    /// Consumes lines up to the last of a document or of the input, and joins them.
    ///
    /// It gives nothing if it would block, or if a limit is passed, which ends the input.
    pub(crate) fn take_document(
        &mut self,
        mut is_last: impl FnMut(&Line) -> Result<bool, ReadError>,
    ) -> Option<Line> {
        // Consumed lines cannot be put back, so this must not stop halfway.
        if !self.may_block {
            self.would_block = true;
            return None;
        }
        let first = self.peek(0)?;
        let mut text = String::new();
        while let Some(line) = self.peek(0) {
            self.advance(1);
            let outcome = if line.is_cut {
                Err(line.error(Cause::LongLine))
            } else if text.len() + line.text.len() > MAX_DOCUMENT {
                Err(first.error(Cause::LargeDocument))
            } else {
                is_last(&line)
            };
            text.push_str(&line.text);
            text.push('\n');
            match outcome {
                Ok(true) => break,
                Ok(false) => {}
                Err(error) => {
                    self.ahead.clear();
                    self.buffer.fail(error);
                    return None;
                }
            }
        }
        Some(Line::new(first.number, text))
    }

    /// The unread bytes and the number of their first line. They include the lines that were peeked
    /// at, and there are none if those have left the buffer.
    #[inline]
    pub(crate) fn raw(&mut self) -> Option<(&[u8], u64)> {
        self.skip_late_lf();
        match self.ahead.front() {
            Some((line, position)) => Some((self.buffer.bytes_from(*position)?, line.number)),
            None => Some((self.buffer.bytes(), self.count + 1)),
        }
    }

    /// Where [`raw`](Self::raw) begins.
    pub(crate) fn mark(&mut self) -> Mark {
        self.skip_late_lf();
        let (position, line) = match self.ahead.front() {
            Some((line, position)) => (*position, line.number),
            None => (self.buffer.position(), self.count + 1),
        };
        Mark { position, line }
    }

    /// The numbered lines from a mark on, until the buffer is next filled. They end in LF or CRLF.
    pub(crate) fn since(&self, mark: Mark) -> impl Iterator<Item = (u64, Cow<'_, str>)> {
        let bytes = self.buffer.bytes_from(mark.position).unwrap_or_default();
        let mut start = 0;
        let lines = memchr::memchr_iter(b'\n', bytes).map(move |end| {
            let line = &bytes[std::mem::replace(&mut start, end + 1)..end];
            (self.decode)(line.strip_suffix(b"\r").unwrap_or(line))
        });
        (mark.line..).zip(lines)
    }

    /// Whether the buffer may end within the next record, though more input is ready.
    pub(crate) fn is_running_low(&self) -> bool {
        let is_more_ready = self.buffer.is_flowing() && !self.buffer.is_ended();
        is_more_ready && self.ahead.is_empty() && self.buffer.bytes().len() < LOW_BYTES
    }

    /// Reads once if `is_low` or the next line has not all arrived, so that [`raw`](Self::raw) is
    /// likely to hold the next record.
    pub(crate) fn top_up(&mut self, is_low: bool) {
        self.skip_late_lf();
        let has_line = memchr::memchr2(b'\n', b'\r', self.buffer.bytes()).is_some();
        if self.ahead.is_empty() && (is_low || !has_line) {
            self.buffer.fill();
        }
    }

    /// Drops whole lines of [`raw`](Self::raw).
    #[inline]
    pub(crate) fn advance_raw(&mut self, bytes: usize, lines: u64) {
        if bytes > 0
            && let Some((line, position)) = self.ahead.front()
        {
            self.buffer.rewind(*position);
            (self.count, self.is_after_cr) = (line.number - 1, false);
            self.ahead.clear();
        }
        self.buffer.consume(bytes);
        self.count += lines;
    }

    /// Puts back the last line that [`advance_raw`](Self::advance_raw) dropped, which has this length.
    pub(crate) fn unread_raw(&mut self, length: usize) {
        let with_lf = self.buffer.position() - length as u64 - 1;
        let has_cr = self
            .buffer
            .bytes_from(with_lf)
            .is_some_and(|line| line[length - 1] == b'\r');
        self.buffer.rewind(with_lf - u64::from(has_cr));
        self.count -= 1;
    }

    /// Why the input ended early, if it did.
    pub(crate) fn take_failure(&mut self) -> Option<ReadError> {
        self.buffer.take_failure()
    }

    /// See [`InputBuffer::not_text_error`].
    pub(crate) fn not_text_error(&self) -> Option<ReadError> {
        self.buffer.not_text_error()
    }

    fn skip_late_lf(&mut self) {
        if self.is_after_cr
            && let Some(&next) = self.buffer.bytes().first()
        {
            self.buffer.consume(usize::from(next == b'\n'));
            self.is_after_cr = false;
        }
    }

    fn split_line(&mut self) -> Option<(Line, u64)> {
        let (mut searched, mut dropped) = (0, 0);
        // The start of a line that is too long. The rest is dropped as it arrives.
        let mut kept = None;
        let length = loop {
            self.skip_late_lf();
            let bytes = self.buffer.bytes();
            let end = memchr::memchr2(b'\n', b'\r', &bytes[searched..]).map(|end| searched + end);
            searched = end.unwrap_or(bytes.len());
            if kept.is_none() && searched > MAX_LINE && !opens_document(bytes) {
                kept = Some(self.text_of(KEPT_OF_LONG_LINE));
            }
            if dropped + searched > MAX_DOCUMENT {
                let start = kept.unwrap_or_else(|| self.text_of(KEPT_OF_LONG_LINE));
                let error = ReadError::at(Location::start_of(self.count + 1), Cause::EndlessLine);
                self.buffer.fail(error.showing("", &start));
                return None;
            }
            if end.is_some() || self.buffer.is_ended() {
                break searched;
            }
            if !self.may_block {
                self.would_block = true;
                return None;
            }
            if kept.is_some() {
                self.buffer.consume(searched);
                (dropped, searched) = (dropped + searched, 0);
            }
            self.buffer.fill();
        };
        let (bytes, is_cut) = (self.buffer.bytes(), kept.is_some());
        if bytes.is_empty() && !is_cut {
            return None;
        }
        let mut line = Line::new(self.count + 1, kept.unwrap_or_else(|| self.text_of(length)));
        line.is_cut = is_cut;
        let ending = match bytes[length..] {
            [] => 0,
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        self.is_after_cr = bytes[length..] == *b"\r";
        let position = self.buffer.position() - dropped as u64;
        self.buffer.consume(length + ending);
        self.count += 1;
        if length > MAX_LINE {
            self.buffer.shrink();
        }
        Some((line, position))
    }

    /// The next bytes as text. Joined files have byte order marks within, and DOS files end in
    /// Ctrl-Z.
    fn text_of(&self, length: usize) -> String {
        let mut text = (self.decode)(&self.buffer.bytes()[..length]).into_owned();
        text.truncate(text.trim_end_matches('\x1a').len());
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        text
    }
}

fn opens_document(bytes: &[u8]) -> bool {
    bytes[..KEPT_OF_LONG_LINE]
        .iter()
        .any(|byte| b"[{<".contains(byte))
}
