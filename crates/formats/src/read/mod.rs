//! Reading. [`detect`] decides what the next lines are, and one module for each format reads them.

mod array;
mod candidates;
mod cells;
mod collection;
mod detect;
mod document;
mod hodoku;
mod json;
mod line;
mod link;
mod opensudoku;
mod passage;
mod plain;
mod rows;
mod sdk;
mod sixteen;
mod solo;
mod ss;
mod tally;
mod variant;

use std::collections::VecDeque;
use std::io::Read;

use ninefold_core::grid::Grid;

pub(crate) use cells::read_back;

use crate::input::{Decoded, Lines, Source};
use crate::{ReadError, ReadOptions, Record};
use detect::Detector;

type Item = Result<Record, ReadError>;

/// What a format made of the next lines.
struct Found {
    /// How many lines it used.
    lines: usize,
    items: Vec<Item>,
}

impl Found {
    fn one(lines: usize, item: Item) -> Self {
        Self {
            lines,
            items: vec![item],
        }
    }

    fn nothing(lines: usize) -> Self {
        Self {
            lines,
            items: Vec::new(),
        }
    }
}

/// What a format may know besides the lines.
#[derive(Clone, Copy)]
struct Context<'a> {
    options: &'a ReadOptions,
    /// The last puzzle read.
    previous: Option<&'a Grid>,
}

impl Context<'_> {
    /// The side that the next puzzle most likely has.
    fn likely_side(&self) -> Option<usize> {
        self.options
            .side()
            .or(self.previous.map(|grid| grid.shape().side()))
    }
}

/// Whether `later` keeps every given of `earlier`.
fn extends(later: &Grid, earlier: &Grid) -> bool {
    later.values().len() == earlier.values().len()
        && earlier
            .values()
            .iter()
            .zip(later.values())
            .all(|(&given, &value)| given == 0 || given == value)
}

fn is_full(grid: &Grid) -> bool {
    grid.values()
        .iter()
        .fold(true, |is_full, &value| is_full & (value != 0))
}

/// Whether `full` fills in the blanks of `puzzle`.
fn completes(full: &Grid, puzzle: &Grid) -> bool {
    is_full(full) && !is_full(puzzle) && extends(full, puzzle)
}

/// Reads puzzles from a stream, in flat memory. As an iterator it gives one record at a time.
pub struct Reader<'a> {
    lines: Lines<'a>,
    detector: Detector,
    /// What the last step found beyond the caller's limit.
    pending: VecDeque<Item>,
    is_done: bool,
}

impl<'a> Reader<'a> {
    /// A reader that has read nothing yet. It does its own buffering.
    pub fn new(input: impl Read + Send + 'a, options: &ReadOptions) -> Self {
        Self::of_source(Source::new(Decoded::new(input)), options)
    }

    fn of_source(source: Source<'a>, options: &ReadOptions) -> Self {
        let detector = Detector::new(options.clone());
        Self {
            lines: Lines::new(source),
            detector,
            pending: VecDeque::new(),
            is_done: false,
        }
    }

    /// Appends up to `limit` records and errors, and returns how many. It returns 0 only at the end.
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
            if batch.len() == start {
                self.lines.top_up();
            }
            self.detector.read_plain(&mut self.lines, batch, end);
            if batch.len() == end {
                break;
            }
            self.lines.allow_waiting(batch.len() == start);
            self.is_done = !self.detector.step(&mut self.lines, &mut self.pending);
            if self.lines.is_starved() {
                break;
            }
        }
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

/// Every record and error of a whole file, in any encoding. There is always at least one.
pub fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Vec<Result<Record, ReadError>> {
    Reader::new(bytes, options).collect()
}

/// Every record and error of a whole text. There is always at least one.
///
/// Unlike [`read_bytes`] it links no decoder, which keeps a WebAssembly build small.
pub fn read_text(text: &str, options: &ReadOptions) -> Vec<Result<Record, ReadError>> {
    Reader::of_source(Source::new(text.as_bytes()), options).collect()
}
