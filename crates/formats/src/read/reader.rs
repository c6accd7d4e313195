//! The ways to read a stream, a whole text or one JSON value.

use std::collections::VecDeque;
use std::io::Read;

use super::added::AddedVariants;
use super::context::{ReadContext, ReadResult};
use super::detect::Detector;
use super::formats::json;
use super::options::ReadOptions;
use crate::cause::Cause;
use crate::error::ReadError;
use crate::record::Record;
use crate::text::{InputBuffer, Line, Lines, decode, transcode_utf16};
use crate::warning::ReadWarning;

/// Reads puzzles from a stream, in flat memory. As an iterator it gives one record at a time.
pub struct Reader<'a> {
    lines: Lines<'a>,
    detector: Detector,
    added: AddedVariants,
    /// What the last step found beyond the caller's limit.
    pending: VecDeque<ReadResult>,
    /// The last batch ended where the fast path ran out of bytes.
    is_low: bool,
    is_done: bool,
}

impl<'a> Reader<'a> {
    /// A reader of bytes in any known encoding. It does its own buffering.
    pub fn new(input: impl Read + Send + 'a, options: &ReadOptions) -> Self {
        let buffer = InputBuffer::new(transcode_utf16(input));
        Self::of_lines(Lines::new(buffer, decode), options)
    }

    /// A reader of a text. It links no decoder, which keeps a WebAssembly build small.
    pub fn of_text(text: &'a str, options: &ReadOptions) -> Self {
        Self::of_lines(Lines::of_text(text), options)
    }

    fn of_lines(lines: Lines<'a>, options: &ReadOptions) -> Self {
        Self {
            lines,
            detector: Detector::new(options),
            added: AddedVariants::new(&options.variants),
            pending: VecDeque::new(),
            is_low: false,
            is_done: false,
        }
    }

    /// The one puzzle of the input. It stops at a second, with [`Cause::SeveralPuzzles`].
    pub fn only_record(&mut self) -> Result<Record, ReadError> {
        only_record(self)
    }

    /// The warnings about what was read since the last call. A file has only a few, so a caller
    /// that ignores them loses no memory.
    pub fn take_warnings(&mut self) -> Vec<ReadWarning> {
        self.detector.take_warnings()
    }

    /// Appends up to `limit` records and errors, and returns how many. It returns 0 only at the
    /// end.
    ///
    /// It waits for the first, and then takes only what has already arrived.
    pub fn read_batch(
        &mut self,
        batch: &mut Vec<Result<Record, ReadError>>,
        limit: usize,
    ) -> usize {
        let start = batch.len();
        let end = start.saturating_add(limit);
        loop {
            batch.extend(
                self.pending
                    .drain(..self.pending.len().min(end - batch.len())),
            );
            if batch.len() == end || self.is_done {
                break;
            }
            if !self.detector.is_in_document() {
                let before = batch.len();
                if before == start {
                    self.lines.top_up(self.is_low);
                }
                self.detector.read_plain(&mut self.lines, batch, end);
                // The general reader takes hundreds of times as long over a grid that the buffer cuts.
                self.is_low = batch.len() > before && self.lines.is_running_low();
                if batch.len() == end || self.is_low {
                    break;
                }
            }
            self.lines.allow_blocking(batch.len() == start);
            self.is_done = self
                .detector
                .step(&mut self.lines, &mut self.pending)
                .is_break();
            if self.lines.would_block() {
                break;
            }
        }
        self.added.add_to(&mut batch[start..]);
        batch.len() - start
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut batch = Vec::with_capacity(1);
        self.read_batch(&mut batch, 1);
        batch.pop()
    }
}

/// Every record and error of a whole file.
pub fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Vec<Result<Record, ReadError>> {
    Reader::new(bytes, options).collect()
}

/// Every record and error of a whole text. Unlike [`read_bytes`] it links no decoder.
pub fn read_text(text: &str, options: &ReadOptions) -> Vec<Result<Record, ReadError>> {
    Reader::of_text(text, options).collect()
}

/// The one puzzle in a JSON value, such as an array of rows or an object. No other format is tried.
///
/// Places are those in the value's compact text.
///
/// ```
/// use ninefold_formats::read::{ReadOptions, read_json};
///
/// let rows = serde_json::json!([[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]]);
/// let record = read_json(&rows, &ReadOptions::default())?;
/// assert_eq!(record.grid().to_string(), "1.....2..3.....4");
/// # Ok::<(), ninefold_formats::ReadError>(())
/// ```
pub fn read_json(value: &serde_json::Value, options: &ReadOptions) -> Result<Record, ReadError> {
    let text = Line::new(1, value.to_string());
    let context = ReadContext {
        variants: &options.variants,
        ..options.context()
    };
    let mut items = json::read_value(&text, context);
    AddedVariants::new(&options.variants).add_to(&mut items);
    only_record(items.into_iter())
}

fn only_record(mut items: impl Iterator<Item = ReadResult>) -> ReadResult {
    let record = items
        .next()
        .unwrap_or_else(|| Err(ReadError::of_file(Cause::NoPuzzle)))?;
    match items.next().transpose()? {
        Some(_) => Err(ReadError::of_file(Cause::SeveralPuzzles)),
        None => Ok(record),
    }
}
