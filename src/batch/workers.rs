//! The threads of a batch.

use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use ninefold_formats::Record;

use super::input::{Entry, Input};
use super::order::{Order, Output};
use super::{Batch, Report, Style};
use crate::console::Console;
use crate::status::Status;
use crate::threads::{self, MAX_BATCH, Pace};

const PACE: Pace = Pace {
    time: Duration::from_millis(50),
    growth: 64,
};

type Answer<'a> = &'a (dyn Fn(&[&Record], &mut Report) + Sync);

pub(super) fn run(batch: Batch, console: &Console, answer: Answer) -> Status {
    keep_freed_memory();
    let input = Mutex::new(Input::new(batch.files, batch.syntax, &console.progress));
    let order = Order::new(console, batch.threads);
    let statuses = threads::run(batch.threads, || work(&input, &order, batch.style, answer));
    statuses.into_iter().fold(Status::Done, Status::max)
}

fn work(input: &Mutex<Input>, order: &Order, style: Style, answer: Answer) -> Status {
    let _guard = ExitOnPanic;
    let (mut entries, mut output) = (Vec::with_capacity(MAX_BATCH), Output::new());
    let (mut status, mut limit) = (Status::Done, 1);
    loop {
        let origin = input
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .read(&mut entries, limit);
        let Some(origin) = origin else { return status };
        let started = Instant::now();
        let mut report = Report::new(order, &origin, style, &mut output);
        order
            .console
            .progress
            .busy(|| answer_all(&entries, &mut report, answer));
        status = status.max(report.status());
        limit = PACE.next_size(entries.len(), started.elapsed());
        order.finish(origin.ticket, &mut output);
    }
}

fn answer_all(entries: &[Entry], report: &mut Report, answer: Answer) {
    let mut run = Vec::with_capacity(entries.len());
    let answer_run = |run: &mut Vec<&Record>, report: &mut Report| {
        if !run.is_empty() {
            answer(run, report);
            report.count_done(run.len());
            run.clear();
        }
    };
    for entry in entries {
        if let Ok(record) = entry
            && record.grid().shape().side() <= 9
        {
            run.push(record);
            continue;
        }
        answer_run(&mut run, report);
        match entry {
            Err(error) => report.unreadable(error),
            Ok(record) if report.check_symbols(record) => {
                report.publish();
                answer_run(&mut vec![record], report);
            }
            Ok(_) => {}
        }
    }
    answer_run(&mut run, report);
}

/// glibc hands freed memory back to the system, only to fault it in again for the next batch, unless
/// it has seen a larger block freed. This block is never touched, so it costs next to nothing.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(2 << 20)));
}

/// The other workers would wait for ever for the turn of one that panicked.
struct ExitOnPanic;

impl Drop for ExitOnPanic {
    fn drop(&mut self) {
        if thread::panicking() {
            std::process::exit(101);
        }
    }
}
