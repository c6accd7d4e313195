//! Where a command writes its answers to one batch.

use std::fmt::{Display, Write};
use std::time::Instant;

use ninefold_core::grid::{Cell, Grid};
use ninefold_formats::{Alphabet, Position, ReadError, Record, write_grid, write_line};
use ninefold_protocol::records::{self, Envelope, Unanswered};
use serde::Serialize;

use super::Style;
use super::input::Origin;
use super::order::{Order, Output};
use crate::console::LongTask;
use crate::options::Format;
use crate::status::Status;

/// Past this much text a long answer is written in parts.
const SPILL_BYTES: usize = 256 << 10;

/// Why a readable record has no answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Problem {
    NoSolution,
    GaveUp,
}

pub struct Report<'a> {
    order: &'a Order<'a>,
    origin: &'a Origin,
    style: Style,
    output: &'a mut Output,
    status: Status,
    is_first: bool,
}

impl<'a> Report<'a> {
    pub(super) fn new(
        order: &'a Order<'a>,
        origin: &'a Origin,
        style: Style,
        output: &'a mut Output,
    ) -> Self {
        let mut report = Self {
            order,
            origin,
            style,
            output,
            status: Status::Done,
            is_first: origin.is_first,
        };
        if let Some(error) = &origin.failure {
            report.message(format_args!(
                "{}: cannot be opened: {error}",
                origin.file_name
            ));
            report.raise(Status::BadInput);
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
        self.status = self.status.max(status);
    }

    /// The symbols in which to write this record's digits.
    #[inline]
    pub fn alphabet(&self, record: &Record) -> Alphabet {
        self.style
            .symbols
            .alphabet(record.alphabet(), record.grid().shape())
            .unwrap_or(record.alphabet())
    }

    /// Starts a record's results, where the style parts them.
    pub fn begin(&mut self) {
        if self.style.parted && !std::mem::take(&mut self.is_first) {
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
        let alphabet = self.alphabet(record);
        if self.style.format == Format::Grid {
            write_grid(self.results(), grid, alphabet);
            self.results().push(b'\n');
        } else {
            write_line(self.results(), grid, alphabet);
        }
    }

    /// A grid that belongs to a record, as a JSON value holds it.
    pub fn grid_text(&self, record: &Record, grid: &Grid) -> String {
        records::cells(grid, self.alphabet(record))
    }

    /// Writes a JSON object with `puzzle`, `status` and the keys of `rest`.
    pub fn json(&mut self, record: &Record, status: &str, rest: impl Serialize) {
        self.json_line(&Envelope::new(
            record.grid(),
            self.alphabet(record),
            status,
            rest,
        ));
    }

    fn json_line(&mut self, object: &impl Serialize) {
        serde_json::to_writer(self.results(), object).expect("the keys are strings");
        self.results().push(b'\n');
    }

    /// Writes the word for a problem in place of the answer, and raises the status.
    pub fn problem(&mut self, record: &Record, problem: Problem) {
        let (word, status, cause) = match problem {
            Problem::NoSolution => (
                "no solution",
                Status::Unsolved,
                self.explain_no_solution(record),
            ),
            Problem::GaveUp => ("gave up", Status::GaveUp, "the budget ran out".to_owned()),
        };
        self.raise(status);
        match self.style.format {
            Format::Json => self.json(record, word, Unanswered { error: cause }),
            Format::Line | Format::Grid => self.word(word),
        }
    }

    /// For a record with no solution: warns if givens clash, and returns the cause.
    pub fn explain_no_solution(&mut self, record: &Record) -> String {
        let Some(clash) = record.grid().clash() else {
            return "no solution".to_owned();
        };
        self.message(format_args!(
            "{}: {clash}",
            self.place(record.position_of(clash.cells()[1]))
        ));
        clash.to_string()
    }

    /// Writes `FILE:LINE:COLUMN: warning: …` to standard error.
    pub fn warn(&mut self, record: &Record, warning: impl Display) {
        self.message(format_args!(
            "{}: warning: {warning}",
            self.place_of(record)
        ));
    }

    /// Writes what there is so far, unless earlier batches are still at work.
    pub fn publish(&mut self) {
        if self.order.is_turn_of(self.origin.ticket) {
            self.order.write(self.origin.ticket, self.output);
        }
    }

    /// Keeps memory flat during a long answer, by waiting for this batch's turn and writing.
    /// Returns whether it did.
    #[inline]
    pub fn spill(&mut self) -> bool {
        let is_full = self.output.results.len() >= SPILL_BYTES;
        if is_full {
            self.order.write(self.origin.ticket, self.output);
        }
        is_full
    }

    /// Runs work on one record that may be vast. If it is, the user hears `advice`, and sees the
    /// solutions that `work` reports through its second argument.
    pub fn long_task<T>(
        &mut self,
        record: &Record,
        [doing, advice]: [&'static str; 2],
        work: impl FnOnce(&mut Self, &dyn Fn(u128)) -> T,
    ) -> T {
        let (progress, ticket) = (&self.order.console.progress, self.origin.ticket);
        let task = LongTask {
            place: self.place_of(record),
            doing,
            advice,
            solutions: 0,
            since: Instant::now(),
        };
        progress.long_tasks().insert(ticket, task);
        let result = work(self, &|solutions| {
            progress
                .long_tasks()
                .entry(ticket)
                .and_modify(|task| task.solutions = solutions);
        });
        progress.long_tasks().remove(&ticket);
        result
    }

    pub(super) fn status(&self) -> Status {
        self.status
    }

    pub(super) fn count_done(&self, records: usize) {
        self.order.console.progress.add_puzzles(records);
    }

    pub(super) fn unreadable(&mut self, error: &ReadError) {
        self.message(error.report(&self.origin.file_name));
        self.raise(Status::BadInput);
        if error.replaces_record() {
            let place = error
                .position()
                .map_or_else(|| self.origin.file_name.to_string(), |at| self.place(at));
            self.invalid(None, format!("{place}: {}", error.cause()));
        }
    }

    /// Whether `--symbols` can write this record. If not, it is reported as invalid.
    pub(super) fn check_symbols(&mut self, record: &Record) -> bool {
        let Err(error) = self
            .style
            .symbols
            .alphabet(record.alphabet(), record.grid().shape())
        else {
            return true;
        };
        let message = format!("{}: {error}", self.place_of(record));
        self.message(&message);
        self.raise(Status::BadInput);
        self.invalid(Some(self.grid_text(record, record.grid())), message);
        false
    }

    fn invalid(&mut self, puzzle: Option<String>, error: String) {
        if self.style.format == Format::Json {
            self.json_line(&Envelope::invalid(puzzle, Unanswered { error }));
        } else if self.style.marks_invalid {
            self.begin();
            self.word("invalid");
        }
    }

    fn word(&mut self, word: &str) {
        self.line(word);
        if self.style.spaced {
            self.results().push(b'\n');
        }
    }

    fn message(&mut self, message: impl Display) {
        writeln!(self.output.messages, "{message}").expect("writing to memory cannot fail");
    }

    fn place(&self, position: Position) -> String {
        format!("{}:{position}", self.origin.file_name)
    }

    fn place_of(&self, record: &Record) -> String {
        self.place(record.position_of(Cell::new(0, 0)))
    }
}
