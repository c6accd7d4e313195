//! Puzzles from files: read, proven and rated.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;

use ninefold_core::grid::Cell;
use ninefold_core::logic;
use ninefold_formats::{ReadOptions, Record};
use ninefold_ops::{Limits, NoAnswer, prove};
use ninefold_print::{Entry, MAX_PUZZLES};

use crate::console::{self, Console};
use crate::files::{self, printable_name};
use crate::status::{Failure, Status};

/// After this many faults the file is plainly the wrong one.
const MAX_FAULTS: usize = 20;

/// At least one record, each with the name of its file.
pub struct Given(Vec<(Arc<str>, Record)>);

/// The exit status and the message for a puzzle that cannot be printed.
type Fault = (Status, String);

impl Given {
    /// The first `count` records, or all of them. Every unreadable one is reported.
    pub fn read(
        files: &[PathBuf],
        options: &ReadOptions,
        count: Option<usize>,
    ) -> Result<Self, Failure> {
        let wanted = count.unwrap_or(MAX_PUZZLES + 1);
        let (mut records, mut faults) = (Vec::new(), 0);
        for path in files {
            let name = printable_name(path);
            let mut reader = files::read_records(path, options).map_err(|error| {
                Failure::bad_input(format!("{name}: cannot be opened: {error}"))
            })?;
            while records.len() < wanted
                && faults < MAX_FAULTS
                && let Some(record) = reader.next()
            {
                match record {
                    Ok(record) => records.push((Arc::clone(&name), record)),
                    Err(error) => {
                        console::warn(&error.report(&name));
                        faults += 1;
                    }
                }
            }
        }
        match records.len() {
            _ if faults > 0 => Err(nothing_printed(Status::BadInput)),
            0 => Err(ninefold_print::Error::Empty.into()),
            found if found > MAX_PUZZLES => Err(Failure::bad_input(format!(
                "a document holds at most {MAX_PUZZLES} puzzles: use --count to print the first ones"
            ))),
            found if count.is_some_and(|count| found < count) => Err(Failure::bad_input(format!(
                "--count is {wanted}, but the input has only {found}"
            ))),
            _ => Ok(Self(records)),
        }
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.0.iter().map(|(_, record)| record)
    }

    pub fn largest(&self) -> &Record {
        self.records()
            .max_by_key(|record| record.grid().shape().side())
            .expect("there is a record")
    }

    /// Each puzzle with its solution and level. Those without exactly one solution are reported.
    pub fn rate(&self, console: &Console, threads: usize) -> Result<Vec<Entry>, Failure> {
        let results: Vec<OnceLock<Result<Entry, Fault>>> =
            self.0.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for index in indexes.take_while(|&index| index < results.len()) {
                let (name, record) = &self.0[index];
                results[index].get_or_init(|| console.progress.busy(|| entry(name, record)));
                console.progress.add_puzzles(1);
            }
        };
        thread::scope(|scope| {
            for _ in 1..threads.min(results.len()) {
                // Where the system refuses more threads, those that started do the work.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });

        let (mut entries, mut faults) = (Vec::with_capacity(results.len()), Vec::new());
        for result in results.into_iter().filter_map(OnceLock::into_inner) {
            match result {
                Ok(entry) => entries.push(entry),
                Err(fault) => faults.push(fault),
            }
        }
        for (_, message) in faults.iter().take(MAX_FAULTS) {
            console.write(&[], &format!("{message}\n"));
        }
        faults
            .iter()
            .map(|&(status, _)| status)
            .max()
            .map_or(Ok(entries), |status| Err(nothing_printed(status)))
    }
}

fn entry(file_name: &str, record: &Record) -> Result<Entry, Fault> {
    let fault = |status, cell, cause: &str| {
        Err((
            status,
            format!("{file_name}:{}: {cause}", record.position_of(cell)),
        ))
    };
    let start = Cell::new(0, 0);
    match prove(record.grid(), Limits::DEFAULT.proof()) {
        Ok(puzzle) => {
            let level = logic::level(&puzzle);
            Ok(Entry::new(puzzle, level))
        }
        Err(NoAnswer::NoSolution(Some(clash))) => {
            fault(Status::Unsolved, clash.cells()[1], &clash.to_string())
        }
        Err(cause @ (NoAnswer::NoSolution(None) | NoAnswer::Several(_))) => {
            fault(Status::Unsolved, start, &cause.to_string())
        }
        Err(NoAnswer::GaveUp) => fault(
            Status::GaveUp,
            start,
            "gave up on proving that there is one solution",
        ),
    }
}

fn nothing_printed(status: Status) -> Failure {
    Failure::new(
        status,
        "nothing was printed: every puzzle must be readable and have exactly one solution",
    )
}
