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

/// Long enough to keep the SIMD lanes full, and short enough to stay in the cache.
const MAX_BATCH: usize = 2048;
/// Batches are sized to take about this long, so that slow records are shared out evenly.
const BATCH_TIME: Duration = Duration::from_millis(50);
const MAX_GROWTH: usize = 64;

/// As much as the main thread has on Linux.
const STACK_BYTES: usize = 8 << 20;

type Answer<'a> = &'a (dyn Fn(&[&Record], &mut Report) + Sync);

pub(super) fn run(batch: Batch, console: &Console, answer: Answer) -> Status {
    keep_freed_memory();
    let input = Mutex::new(Input::new(batch.files, batch.syntax, &console.progress));
    let order = Order::new(console, batch.threads);
    let work = || work(&input, &order, batch.style, answer);
    thread::scope(|scope| {
        // Where the system refuses more threads, those that started do the work.
        let spawn = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..batch.threads).map_while(spawn).collect();
        let own = work();
        others.into_iter().filter_map(|worker| worker.join().ok()).fold(own, Status::max)
    })
}

fn work(input: &Mutex<Input>, order: &Order, style: Style, answer: Answer) -> Status {
    let _guard = ExitOnPanic;
    let (mut entries, mut output) = (Vec::with_capacity(MAX_BATCH), Output::new());
    let (mut status, mut limit) = (Status::Done, 1);
    loop {
        let origin = input.lock().unwrap_or_else(PoisonError::into_inner).read(&mut entries, limit);
        let Some(origin) = origin else { return status };
        let started = Instant::now();
        let mut report = Report::new(order, &origin, style, &mut output);
        order.console.progress.busy(|| answer_all(&entries, &mut report, answer));
        status = status.max(report.status());
        limit = next_limit(entries.len(), started.elapsed());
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

fn next_limit(records: usize, took: Duration) -> usize {
    let affordable = BATCH_TIME.as_nanos() * records as u128 / took.as_nanos().max(1);
    affordable.min(MAX_BATCH.min(records * MAX_GROWTH) as u128).max(1) as usize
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
