//! Where a command writes its answers to one chunk of its input.

mod faults;
mod output;

use std::fmt::Display;
use std::io::Write;
use std::time::Instant;

use ninefold_core::grid::{Grid, Shape, Solution};
use ninefold_formats::native::Symbols;
use ninefold_formats::{OutputFormat, ReadError, Record, write_cells, write_grid, write_line};
use ninefold_ops::NoAnswer;
use ninefold_ops::json::{AnswerRecord, RecordStatus, ToJson, Wording};
use ninefold_ops::parallel::Turn;
use serde::Serialize;

use self::output::FULL_BYTES;
pub(super) use self::output::Output;
use super::csv::{Columns, RowWriter};
use super::input::Chunk;
use super::style::Style;
use super::task::Task;
use crate::console::{LongTask, WorkProgress};
use crate::options::Format;
use crate::status::Status;

/// A record, or the error in its place.
type Entry<'a> = Result<&'a Record, &'a ReadError>;

pub struct Report<'a> {
    file_name: &'a str,
    style: Style,
    /// `None` unless the format is CSV.
    csv: Option<RowWriter<'a>>,
    output: &'a mut Output,
    turn: Turn<'a, Output>,
    progress: &'a WorkProgress,
    is_first: bool,
}

impl<'a> Report<'a> {
    pub(super) fn new(
        chunk: &'a Chunk,
        style: Style,
        columns: Option<&'a Columns>,
        output: &'a mut Output,
        turn: Turn<'a, Output>,
        progress: &'a WorkProgress,
    ) -> Self {
        let (file_name, is_first) = (&chunk.file_name, chunk.is_first);
        let mut report = Self {
            file_name,
            style,
            csv: columns.map(RowWriter::new),
            output,
            turn,
            progress,
            is_first,
        };
        if let Some(error) = &chunk.open_error {
            report.message(format_args!("{file_name}: cannot be opened: {error}"));
            report.raise(Status::BadInput);
        }
        for warning in &chunk.warnings {
            report.message(warning.report(file_name));
        }
        report
    }

    pub fn format(&self) -> Format {
        self.style.format
    }

    /// What will go to standard output.
    #[inline]
    pub fn results(&mut self) -> &mut Vec<u8> {
        &mut self.output.results
    }

    /// Makes the exit status at least this.
    pub fn raise(&mut self, status: Status) {
        self.output.status = self.output.status.max(status);
    }

    /// The symbols in which to write this record's digits.
    #[inline]
    pub fn symbols(&self, record: &Record) -> Symbols {
        Symbols::choose(self.style.symbols, record.symbols(), record.grid().shape())
            .unwrap_or(record.symbols())
    }

    pub fn wording(&self, record: &Record) -> Wording {
        Wording {
            symbols: self.symbols(record),
            words: self.style.words,
        }
    }

    /// Starts a record's results, where the style separates them.
    #[inline]
    pub fn begin(&mut self) {
        if self.style.separates_records && !std::mem::take(&mut self.is_first) {
            self.results().push(b'\n');
        }
    }

    /// Writes a line of results.
    pub fn line(&mut self, text: impl Display) {
        writeln!(self.output.results, "{text}").expect("writing to memory cannot fail");
    }

    /// Writes a grid that belongs to a record, as a line or boxed with an empty line after it.
    #[inline]
    pub fn grid(&mut self, record: &Record, grid: &Grid) {
        let symbols = self.symbols(record);
        if self.style.format == Format::Grid {
            write_grid(self.results(), grid, symbols);
            self.results().push(b'\n');
        } else {
            write_line(self.results(), grid, symbols);
        }
    }

    /// Writes a puzzle that was made from a record, and warns of what the format cannot hold.
    #[inline]
    pub fn puzzle(&mut self, record: &Record, grid: &Grid) {
        if grid.shape() == Shape::CLASSIC && grid.rules().is_classic() && !grid.is_restricted() {
            self.grid(record, grid);
        } else {
            self.as_read(&record.with_grid(grid.clone()));
        }
    }

    /// Writes a record as `convert` does, or in CSV as its row. A variant is a line, unless the user
    /// asked for a grid.
    pub fn as_read(&mut self, record: &Record) {
        let is_classic = record.grid().rules().is_classic();
        let format = match self.style.format {
            Format::Csv => return self.keyed(Ok(record), &serde_json::Map::new()),
            Format::Json => OutputFormat::Json,
            Format::Grid if is_classic || self.style.is_format_named => OutputFormat::Grid,
            _ => OutputFormat::Line,
        };
        let symbols = self.symbols(record);
        if let Err(error) = format.write(self.results(), record, symbols, |_| String::new()) {
            return self.refuse(record, error);
        }
        if format == OutputFormat::Grid {
            self.results().push(b'\n');
        }
        for loss in format.losses(record, symbols) {
            self.warn(record, loss);
        }
    }

    /// Like [`grid`](Self::grid), but a line has the cells alone.
    #[inline]
    pub fn solution(&mut self, record: &Record, solution: &Solution) {
        if self.style.format == Format::Grid {
            self.grid(record, solution.grid());
        } else {
            let symbols = self.symbols(record);
            write_cells(self.results(), solution.grid(), symbols);
        }
    }

    /// Writes an answer as JSON or CSV, or else with `as_text`, or writes why there is none.
    #[inline]
    pub fn answer<A: ToJson>(
        &mut self,
        record: &Record,
        answer: Result<A, NoAnswer>,
        as_text: impl FnOnce(&mut Self, &A),
    ) {
        match answer {
            Ok(answer) if !self.style.format.has_keys() => as_text(self, &answer),
            answer => self.record_or_cause(record, answer),
        }
    }

    /// This stays out of line, so that the loop over plain answers is small.
    #[inline(never)]
    fn record_or_cause<A: ToJson>(&mut self, record: &Record, answer: Result<A, NoAnswer>) {
        let answer = answer.as_ref();
        if let Err(NoAnswer::Unsupported(reason)) = answer {
            return self.refuse(record, reason);
        }
        if let Err(cause) = answer {
            self.note_cause(record, cause);
        }
        let is_text = !self.style.format.has_keys();
        match answer {
            Err(NoAnswer::Several(solutions)) if is_text => self.several(record, solutions),
            Err(cause) if is_text => self.word(RecordStatus::of(cause)),
            _ => self.keyed(
                Ok(record),
                &AnswerRecord::of(record.grid(), answer, self.wording(record)),
            ),
        }
    }

    /// Writes what there is so far, unless earlier chunks are still at work.
    pub fn flush_if_due(&mut self) {
        if self.turn.has_come() {
            self.turn.deliver(self.output);
        }
    }

    /// Waits until every earlier chunk is written, for work that must happen in the order of the input.
    pub fn wait_for_turn(&mut self) {
        self.turn.deliver(self.output);
    }

    /// Keeps memory flat during a long answer, by waiting for this chunk's turn and writing.
    /// Returns whether it did.
    #[inline]
    pub fn flush_if_full(&mut self) -> bool {
        let is_full = self.output.results.len() >= FULL_BYTES;
        if is_full {
            self.turn.deliver(self.output);
        }
        is_full
    }

    /// Runs work on one record. If it takes long, the user hears the task's advice, and sees the
    /// solutions that `work` reports through its second argument.
    pub fn long_task<T>(
        &mut self,
        record: &Record,
        task: Task,
        work: impl FnOnce(&mut Self, &dyn Fn(u128)) -> T,
    ) -> T {
        let (progress, number) = (self.progress, self.turn.number());
        let task = LongTask {
            place: self.place_of(record),
            doing: task.doing,
            advice: task.advice,
            solutions: 0,
            since: Instant::now(),
        };
        progress.long_tasks().insert(number, task);
        let result = work(self, &|solutions| {
            if let Some(task) = progress.long_tasks().get_mut(&number) {
                task.solutions = solutions;
            }
        });
        progress.long_tasks().remove(&number);
        result
    }

    pub(super) fn count_done(&self, records: usize) {
        self.progress.add_puzzles(records);
    }

    /// Begins a record and has `write` append it. If that fails, it leaves no trace in the results.
    #[inline]
    pub fn try_write<E>(
        &mut self,
        write: impl FnOnce(&mut Vec<u8>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (length, was_first) = (self.output.results.len(), self.is_first);
        self.begin();
        write(self.results()).inspect_err(|_| {
            self.output.results.truncate(length);
            self.is_first = was_first;
        })
    }

    /// Writes an entry's result as JSON, or as a row of CSV.
    fn keyed(&mut self, entry: Entry, object: &impl Serialize) {
        let puzzle = entry.ok().map(|record| (record, self.symbols(record)));
        let Some(csv) = &mut self.csv else {
            return self.json(object);
        };
        let row = entry.map_or_else(ReadError::row, Record::row);
        for omission in csv.write(&mut self.output.results, row, puzzle, object) {
            self.note_omission(entry.ok(), &omission);
        }
    }

    /// Writes a line of JSON.
    pub fn json(&mut self, object: &impl Serialize) {
        serde_json::to_writer(self.results(), object).expect("the keys are strings");
        self.results().push(b'\n');
    }

    /// Writes a status in the place of an answer.
    pub fn word(&mut self, status: RecordStatus) {
        self.line(status);
        if self.style.spaces_words {
            self.results().push(b'\n');
        }
    }
}
