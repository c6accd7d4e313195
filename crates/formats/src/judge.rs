//! The input of Jutge.org problem P79494, in which line ends mean no more than spaces.

use std::io::Read;

use ninefold_core::grid::{Grid, Shape};

use crate::input::{Decoded, Source, text_of};
use crate::record::Layout;
use crate::{Alphabet, Position, ReadError, Record, boxed};

const CELLS: usize = 81;

/// Reads a count, then that many 9x9 grids. Bars and rules are optional. The first error ends the input.
pub struct JudgeReader<'a> {
    source: Source<'a>,
    /// The place of the next byte.
    position: Position,
    /// The place after the last digit, where a truncated input is reported.
    last_end: Position,
    announced: Option<u64>,
    delivered: u64,
    values: Vec<u8>,
    positions: Vec<Position>,
    is_done: bool,
}

/// What came of looking at the buffered bytes.
enum Step {
    Grid(Record),
    Advanced,
    NeedsInput,
}

impl<'a> JudgeReader<'a> {
    /// A reader that has read nothing yet.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        let position = Position { line: 1, column: 1 };
        Self {
            source: Source::new(Decoded::new(input)),
            position,
            last_end: position,
            announced: None,
            delivered: 0,
            values: Vec::new(),
            positions: Vec::new(),
            is_done: false,
        }
    }

    /// Appends up to `limit` grids, and returns how many. It returns 0 only at the end.
    ///
    /// It waits for the first, and then takes only what has already arrived.
    pub fn read_batch(
        &mut self,
        batch: &mut Vec<Result<Record, ReadError>>,
        limit: usize,
    ) -> usize {
        let start = batch.len();
        while !self.is_done && batch.len() - start < limit {
            match self.step() {
                Ok(Step::Grid(record)) => {
                    self.delivered += 1;
                    batch.push(Ok(record));
                }
                Ok(Step::Advanced) => {}
                Ok(Step::NeedsInput) if self.is_complete() && !self.source.is_flowing() => {
                    self.is_done = true
                }
                Ok(Step::NeedsInput) if self.source.is_ended() => {
                    batch.extend(self.early_end().map(Err));
                    self.is_done = true;
                }
                Ok(Step::NeedsInput) if batch.len() > start => break,
                Ok(Step::NeedsInput) => self.source.fill(),
                Err(error) => {
                    batch.push(Err(error));
                    self.is_done = true;
                }
            }
        }
        batch.len() - start
    }

    fn is_complete(&self) -> bool {
        self.announced == Some(self.delivered)
    }

    fn step(&mut self) -> Result<Step, ReadError> {
        loop {
            let length = match *self.source.bytes() {
                [] => return Ok(Step::NeedsInput),
                [b'0'..=b'9' | b'.', ..] => return self.take_digits(),
                [b'\n', ..] => {
                    self.source.consume(1);
                    self.position = Position {
                        line: self.position.line + 1,
                        column: 1,
                    };
                    continue;
                }
                [b' ' | b'\t'..=b'\r' | 0x1a | 0xa0, ..] => 1,
                [b'|', ..] if self.values.len().is_multiple_of(3) => 1,
                [b'-' | b'+', ..]
                    if self.announced.is_some() && self.values.len().is_multiple_of(27) =>
                {
                    1
                }
                // A no-break space, as in text copied from a web page.
                [0xc2, 0xa0, ..] => 2,
                [0xc2] if !self.source.is_ended() => return Ok(Step::NeedsInput),
                _ => return Err(self.unexpected()),
            };
            self.source.consume(length);
            self.position.column += 1;
        }
    }

    fn take_digits(&mut self) -> Result<Step, ReadError> {
        if self.is_complete() {
            return Err(self.unexpected());
        }
        let bytes = self.source.bytes();
        if self.announced.is_some()
            && self.values.is_empty()
            && self.position.column == 1
            && let Some((grid, length)) = boxed::parse(bytes)
        {
            let record = Record::regular(grid, Alphabet::Digits, self.position, Layout::Boxed);
            self.source.consume(length);
            self.position.line += boxed::LINES as u64;
            self.last_end = Position {
                line: self.position.line - 1,
                column: 22,
            };
            return Ok(Step::Grid(record));
        }
        let length = bytes
            .iter()
            .take(CELLS + 1)
            .take_while(|byte| matches!(byte, b'0'..=b'9' | b'.'))
            .count();
        let fills_grid = self.announced.is_some() && self.values.len() + length == CELLS;
        if length == bytes.len() && length <= CELLS && !fills_grid && !self.source.is_ended() {
            return Ok(Step::NeedsInput);
        }
        let word = &bytes[..length];
        if self.announced.is_none() {
            let count = str::from_utf8(word).ok().and_then(|word| word.parse().ok());
            self.announced =
                Some(count.ok_or_else(|| self.error("expected the number of puzzles"))?);
        } else if matches!(length, 1 | 3 | 9 | CELLS) && self.values.len().is_multiple_of(length) {
            let Position { line, column } = self.position;
            self.values
                .extend(word.iter().map(|byte| byte.saturating_sub(b'0')));
            self.positions
                .extend((column..column + length).map(|column| Position { line, column }));
        } else {
            return Err(self.error(&format!("{} is not a digit from 0 to 9", text_of(word))));
        }
        self.source.consume(length);
        self.position.column += length;
        self.last_end = self.position;
        if self.values.len() < CELLS {
            return Ok(Step::Advanced);
        }
        let grid = Grid::from_values(Shape::CLASSIC, &self.values).expect("81 digits make a grid");
        let positions = std::mem::replace(&mut self.positions, Vec::with_capacity(CELLS));
        self.values.clear();
        Ok(Step::Grid(Record::scattered(
            grid,
            Alphabet::Digits,
            positions,
        )))
    }

    fn rest_of_line(&self) -> std::sync::Arc<str> {
        let bytes = self.source.bytes();
        text_of(&bytes[..memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len())])
    }

    fn unexpected(&self) -> ReadError {
        let symbol = self.rest_of_line().chars().next().unwrap_or('\u{feff}');
        let (row, column) = (self.values.len() / 9 + 1, self.values.len() % 9 + 1);
        self.error(&match symbol {
            _ if self.announced.is_none() => "expected the number of puzzles".to_owned(),
            _ if self.is_complete() => {
                format!(
                    "more input follows the {} announced",
                    puzzles(self.delivered)
                )
            }
            '|' | '-' | '+' => format!("{symbol:?} where row {row}, column {column} should be"),
            _ => format!("{symbol:?} is not a digit from 0 to 9"),
        })
    }

    fn error(&self, cause: &str) -> ReadError {
        self.error_at(self.position, cause)
            .showing("", &self.rest_of_line())
    }

    fn error_at(&self, position: Position, cause: &str) -> ReadError {
        match self.announced {
            Some(count) if !self.is_complete() => ReadError::at(
                position,
                format!("puzzle {} of {count}: {cause}", self.delivered + 1),
            ),
            _ => ReadError::at(position, cause).without_record(),
        }
    }

    fn early_end(&mut self) -> Option<ReadError> {
        let cause = match (self.announced, self.values.len()) {
            (None, _) => "the input is empty; expected the number of puzzles".to_owned(),
            (_, 0) => "the input ends before it".to_owned(),
            (_, cells) => format!("the input ends after {cells} of {CELLS} cells"),
        };
        self.source
            .take_failure()
            .or_else(|| (!self.is_complete()).then(|| self.error_at(self.last_end, &cause)))
    }
}

/// A number of puzzles, in words.
pub(crate) fn puzzles(count: u64) -> String {
    format!("{count} puzzle{}", if count == 1 { "" } else { "s" })
}
