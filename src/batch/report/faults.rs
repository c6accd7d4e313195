//! What a report says of records that are unreadable, have no answer, or cannot be written whole.

use std::fmt::{Display, Write};

use ninefold_core::grid::{Cell, Clash, Solution};
use ninefold_formats::native::{Symbols, cells_text};
use ninefold_formats::{Location, ReadError, Record};
use ninefold_ops::json::{InvalidRecord, RecordStatus};
use ninefold_ops::{NoAnswer, first_difference};

use super::{Entry, Report};
use crate::batch::csv::Omission;
use crate::batch::style::Evidence;
use crate::options::Format;
use crate::status::Status;

impl Report<'_> {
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

    pub(in crate::batch) fn unreadable(&mut self, error: &ReadError) {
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
    pub(in crate::batch) fn check_symbols(&mut self, record: &Record) -> bool {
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

    pub(super) fn several(&mut self, record: &Record, solutions: &[Solution; 2]) {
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

    /// A column that is missing from every row is an error. What one row lacks is a warning.
    pub(super) fn note_omission(&mut self, record: Option<&Record>, omission: &Omission) {
        if let Omission::LateColumn(_) = omission {
            let file_name = self.file_name;
            self.message(format_args!("{file_name}: {omission}"));
            self.raise(Status::BadInput);
        } else if let Some(record) = record {
            self.warn(record, omission);
        }
    }

    pub(super) fn message(&mut self, message: impl Display) {
        writeln!(self.output.messages, "{message}").expect("writing to memory cannot fail");
    }

    fn place(&self, location: Location) -> String {
        format!("{}:{location}", self.file_name)
    }

    pub(super) fn place_of(&self, record: &Record) -> String {
        self.place(record.location_of(Cell::new(0, 0)))
    }
}
