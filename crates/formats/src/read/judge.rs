//! The input of Jutge.org problem P79494, in which line ends mean no more than spaces.

use std::borrow::Cow;
use std::io::Read;

use ninefold_core::grid::{Grid, Shape};

use crate::boxed;
use crate::cause::Cause;
use crate::error::ReadError;
use crate::location::Location;
use crate::native::Symbols;
use crate::record::{CellSpacing, Record};
use crate::text::{InputBuffer, decode, transcode_utf16};

const CELLS: usize = 81;
const CELLS_IN_BAND: usize = 27;
const CELLS_BETWEEN_BARS: usize = 3;

/// The column after the last cell of a row in the judge's layout.
const END_OF_ROW: usize = 22;

const NO_COUNT: Cause = Cause::Expected("the number of puzzles");

/// Reads a count, then that many 9x9 grids. Bars and rules are optional. The first error ends the
/// input.
pub struct JudgeReader<'a> {
    buffer: InputBuffer<'a>,
    /// The place of the next byte.
    location: Location,
    /// The place after the last digit, where a truncated input is reported.
    last_end: Location,
    announced: Option<u64>,
    delivered: u64,
    /// The cells of the current grid so far, and their places.
    values: Vec<u8>,
    locations: Vec<Location>,
    is_done: bool,
}

/// What came of looking at the buffered bytes.
enum Scanned {
    Grid(Record),
    Word,
    NeedsInput,
}

impl<'a> JudgeReader<'a> {
    /// A reader at the start of its input.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self {
            buffer: InputBuffer::new(transcode_utf16(input)),
            location: Location::start_of(1),
            last_end: Location::start_of(1),
            announced: None,
            delivered: 0,
            values: Vec::new(),
            locations: Vec::new(),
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
            match self.scan() {
                Ok(Scanned::Grid(record)) => {
                    self.delivered += 1;
                    batch.push(Ok(record));
                }
                Ok(Scanned::Word) => {}
                Ok(Scanned::NeedsInput) if self.is_complete() && !self.buffer.is_flowing() => {
                    self.is_done = true
                }
                Ok(Scanned::NeedsInput) if self.buffer.is_ended() => {
                    batch.extend(self.early_end().map(Err));
                    self.is_done = true;
                }
                Ok(Scanned::NeedsInput) if batch.len() > start => break,
                Ok(Scanned::NeedsInput) => self.buffer.fill(),
                Err(error) => {
                    batch.push(Err(self.buffer.not_text_error().unwrap_or(error)));
                    self.is_done = true;
                }
            }
        }
        batch.len() - start
    }

    fn is_complete(&self) -> bool {
        self.announced == Some(self.delivered)
    }

    /// Skips spaces and borders, and takes the digits after them.
    fn scan(&mut self) -> Result<Scanned, ReadError> {
        let is_between_boxes = self.values.len().is_multiple_of(CELLS_BETWEEN_BARS);
        let is_between_bands =
            self.announced.is_some() && self.values.len().is_multiple_of(CELLS_IN_BAND);
        loop {
            let length = match *self.buffer.bytes() {
                [] => return Ok(Scanned::NeedsInput),
                [b'0'..=b'9' | b'.', ..] => return self.take_digits(),
                [b'\n', ..] => {
                    self.buffer.consume(1);
                    self.location = Location::start_of(self.location.line + 1);
                    continue;
                }
                // DOS files end in Ctrl-Z.
                [b' ' | b'\t'..=b'\r' | 0x1a, ..] => 1,
                [b'|', ..] if is_between_boxes => 1,
                [b'-' | b'+', ..] if is_between_bands => 1,
                // Text copied from a web page has no-break spaces, in one byte or two.
                [0xa0, ..] => 1,
                [0xc2, 0xa0, ..] => 2,
                [0xc2] if !self.buffer.is_ended() => return Ok(Scanned::NeedsInput),
                _ => return Err(self.unexpected()),
            };
            self.buffer.consume(length);
            self.location.column += 1;
        }
    }

    fn take_digits(&mut self) -> Result<Scanned, ReadError> {
        if self.is_complete() {
            return Err(self.unexpected());
        }
        let bytes = self.buffer.bytes();
        let starts_grid =
            self.announced.is_some() && self.values.is_empty() && self.location.column == 1;
        if starts_grid && let Some((grid, length)) = boxed::parse(bytes) {
            let record = Record::regular(grid, Symbols::Digits, self.location, CellSpacing::BOXED);
            self.buffer.consume(length);
            self.location.line += boxed::LINES as u64;
            self.last_end = Location {
                line: self.location.line - 1,
                column: END_OF_ROW,
            };
            return Ok(Scanned::Grid(record));
        }
        let length = bytes
            .iter()
            .take(CELLS + 1)
            .take_while(|byte| matches!(byte, b'0'..=b'9' | b'.'))
            .count();
        let fills_grid = self.announced.is_some() && self.values.len() + length == CELLS;
        let may_go_on = length == bytes.len() && length <= CELLS && !self.buffer.is_ended();
        if may_go_on && !fills_grid {
            return Ok(Scanned::NeedsInput);
        }
        let word = &bytes[..length];
        // A word is one cell, a box's part of a row, a row or the whole grid.
        let is_cells =
            matches!(length, 1 | 3 | 9 | CELLS) && self.values.len().is_multiple_of(length);
        if self.announced.is_none() {
            self.announced = Some(decode(word).parse().map_err(|_| self.error(NO_COUNT))?);
        } else if is_cells {
            let Location { line, column } = self.location;
            self.values
                .extend(word.iter().map(|byte| byte.saturating_sub(b'0')));
            self.locations
                .extend((column..column + length).map(|column| Location { line, column }));
        } else {
            return Err(self.error(Cause::NotADigit(decode(word).into())));
        }
        self.buffer.consume(length);
        self.location.column += length;
        self.last_end = self.location;
        if self.values.len() < CELLS {
            return Ok(Scanned::Word);
        }
        let grid = Grid::from_values(Shape::CLASSIC, &self.values).expect("81 digits make a grid");
        let locations = std::mem::replace(&mut self.locations, Vec::with_capacity(CELLS));
        self.values.clear();
        Ok(Scanned::Grid(Record::scattered(
            grid,
            Symbols::Digits,
            locations,
        )))
    }

    fn rest_of_line(&self) -> Cow<'_, str> {
        let bytes = self.buffer.bytes();
        decode(&bytes[..memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len())])
    }

    fn unexpected(&self) -> ReadError {
        // Only a stray byte order mark decodes to nothing.
        let symbol = self.rest_of_line().chars().next().unwrap_or('\u{feff}');
        let (row, column) = (self.values.len() / 9 + 1, self.values.len() % 9 + 1);
        self.error(match symbol {
            _ if self.announced.is_none() => NO_COUNT,
            _ if self.is_complete() => Cause::InputGoesOn {
                announced: self.delivered,
            },
            border @ ('|' | '-' | '+') => Cause::MisplacedBorder {
                border,
                row,
                column,
            },
            _ => Cause::NotADigit(format!("{symbol:?}")),
        })
    }

    fn error(&self, cause: Cause) -> ReadError {
        self.error_at(self.location, cause)
            .showing("", &self.rest_of_line())
    }

    fn error_at(&self, location: Location, cause: Cause) -> ReadError {
        let (error, number) = (ReadError::at(location, cause), self.delivered + 1);
        match self.announced {
            Some(count) if !self.is_complete() => error.within(|cause| Cause::InPuzzle {
                number,
                count,
                cause,
            }),
            _ => error.without_record(),
        }
    }

    fn early_end(&mut self) -> Option<ReadError> {
        let cause = match (self.announced, self.values.len()) {
            (None, _) => Cause::EmptyInput,
            (_, 0) => Cause::InputEndsBeforeGrid,
            (_, cells) => Cause::InputEndsInGrid { cells },
        };
        self.buffer
            .take_failure()
            .or_else(|| (!self.is_complete()).then(|| self.error_at(self.last_end, cause)))
    }
}
