//! Where a command writes its answers to one chunk of its input.

use std::fmt::{Display, Write};
use std::time::Instant;

use ninefold_core::grid::{Cell, Clash, Grid, Shape, Solution};
use ninefold_formats::native::{Symbols, cells_text};
use ninefold_formats::{
    Location, Loss, OutputFormat, ReadError, Record, Row, line_text, printable, write_cells,
    write_grid, write_line,
};
use ninefold_ops::json::{AnswerRecord, InvalidRecord, RecordStatus, ToJson, Wording};
use ninefold_ops::parallel::Turn;
use ninefold_ops::{NoAnswer, first_difference};
use serde::Serialize;

use super::csv::{Columns, RowWriter};
use super::input::Chunk;
use super::style::{Evidence, Style};
use super::task::Task;
use crate::console::{Console, LongTask, WorkProgress};
use crate::options::Format;
use crate::status::Status;

/// Past this much text a long answer is written in parts.
const FULL_BYTES: usize = 256 << 10;

/// A record, or the error in its place.
type Entry<'a> = Result<&'a Record, &'a ReadError>;

/// What a chunk has to say.
pub(super) struct Output {
    results: Vec<u8>,
    messages: String,
    status: Status,
}

impl Default for Output {
    /// With room for an ordinary chunk, since growing would touch the memory twice.
    fn default() -> Self {
        Self {
            results: Vec::with_capacity(2 * FULL_BYTES),
            messages: String::new(),
            status: Status::Done,
        }
    }
}

impl Output {
    /// Writes and empties the text, and returns the exit status so far.
    pub(super) fn write_to(&mut self, console: &Console) -> Status {
        console.write(&self.results, &self.messages);
        self.results.clear();
        self.messages.clear();
        self.status
    }
}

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
        use std::io::Write;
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

    /// Raises the exit status for a record that has no answer, and warns if its givens clash.
    pub fn note_cause(&mut self, record: &Record, cause: &NoAnswer) {
        self.raise(cause.into());
        if let NoAnswer::NoSolution(clash) = cause {
            self.warn_of_clash(record, *clash);
        }
    }

    /// Warns of a clash, or else of the first other rule that the givens break.
    #[cold]
    pub fn warn_of_clash(&mut self, record: &Record, clash: Option<Clash>) {
        if let Some(clash) = clash {
            let place = self.place(record.location_of(clash.cells()[1]));
            self.message(format_args!("{place}: {clash}"));
        } else if let Some(breach) = record.grid().breaches().first() {
            let place = match breach.cells().last() {
                Some(&cell) => self.place(record.location_of(cell)),
                None => self.place_of(record),
            };
            self.message(format_args!("{place}: {breach}"));
        }
    }

    /// Writes `FILE:LINE:COLUMN: warning: …` to standard error.
    pub fn warn(&mut self, record: &Record, warning: impl Display) {
        self.message(format_args!(
            "{}: warning: {warning}",
            self.place_of(record)
        ));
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

    pub(super) fn unreadable(&mut self, error: &ReadError) {
        self.message(error.report(self.file_name));
        self.raise(Status::BadInput);
        if error.replaces_record() {
            let place = error
                .location()
                .map_or_else(|| self.file_name.to_owned(), |at| self.place(at));
            self.invalid(Err(error), format!("{place}: {}", error.cause()));
        }
    }

    /// Whether `--symbols` can write this record. If not, it is reported as invalid.
    pub(super) fn check_symbols(&mut self, record: &Record) -> bool {
        let Err(error) =
            Symbols::choose(self.style.symbols, record.symbols(), record.grid().shape())
        else {
            return true;
        };
        self.refuse(record, error);
        false
    }

    /// Reports a record that was read, but cannot be written as the user asks.
    pub fn refuse(&mut self, record: &Record, error: impl Display) {
        let message = format!("{}: {error}", self.place_of(record));
        self.message(&message);
        self.raise(Status::BadInput);
        self.invalid(Ok(record), message);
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

    fn several(&mut self, record: &Record, solutions: &[Solution; 2]) {
        self.line(RecordStatus::SeveralSolutions);
        let wording = self.wording(record);
        let (cell, digits) = first_difference(solutions);
        let difference = wording
            .narrator(record.grid())
            .several_solutions(cell, digits);
        match self.style.evidence {
            Evidence::InResults => {
                self.line(difference);
                solutions
                    .iter()
                    .for_each(|solution| self.solution(record, solution));
            }
            Evidence::InWarning => {
                let [first, second] = solutions
                    .each_ref()
                    .map(|solution| cells_text(solution.grid(), wording.symbols));
                self.warn(record, format_args!("{difference}\n  {first}\n  {second}"));
            }
        }
    }

    fn invalid(&mut self, entry: Entry, error: String) {
        if !self.style.marks_invalid && self.style.format != Format::Json {
            return;
        }
        if self.style.format.has_keys() {
            self.keyed(entry, &InvalidRecord::new(entry.ok(), error));
        } else {
            self.begin();
            self.word(RecordStatus::Invalid);
        }
    }

    /// Writes an entry's result as JSON, or as a row of CSV.
    fn keyed(&mut self, entry: Entry, object: &impl Serialize) {
        let Some(mut csv) = self.csv.take() else {
            return self.json(object);
        };
        let row: Option<&Row> = entry.map_or_else(ReadError::row, Record::row);
        let file_name = self.file_name;
        for name in csv.turn_to(row) {
            self.message(format_args!(
                "{file_name}: the column '{}' is left out, because the header was written before it came",
                printable(name)
            ));
            self.raise(Status::BadInput);
        }
        let record = entry.ok();
        let puzzle = record.filter(|_| csv.needs_puzzle());
        let puzzle = puzzle.map(|record| self.line_of(record));
        let unnamed = csv.write(self.results(), row, puzzle.as_deref(), object);
        if let (1.., Some(record)) = (unnamed, record) {
            self.warn(record, "the fields past the last column are left out");
        }
        self.csv = Some(csv);
    }

    /// The puzzle as one line, with its rules. Clues that the line cannot hold get a warning.
    fn line_of(&mut self, record: &Record) -> String {
        let symbols = self.symbols(record);
        for loss in OutputFormat::Csv.losses(record, symbols) {
            if matches!(loss, Loss::Boxes(_) | Loss::Restrictions | Loss::Symbols) {
                self.warn(record, loss);
            }
        }
        line_text(record.grid(), symbols)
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

    fn message(&mut self, message: impl Display) {
        writeln!(self.output.messages, "{message}").expect("writing to memory cannot fail");
    }

    fn place(&self, location: Location) -> String {
        format!("{}:{location}", self.file_name)
    }

    fn place_of(&self, record: &Record) -> String {
        self.place(record.location_of(Cell::new(0, 0)))
    }
}
