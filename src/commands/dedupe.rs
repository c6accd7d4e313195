use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use ninefold_core::transform::Minlex;
use ninefold_formats::Record;
use ninefold_ops::{Canon, Dedupe, Limits, NoAnswer, Operation};

use super::canon::TASK;
use crate::batch::{Batch, CsvBatchArgs, Report};
use crate::files::has_stdin;
use crate::options::{Format, MinlexBudgetArgs};
use crate::status::{CommandError, Status};

/// Leave out the puzzles that are disguises of earlier ones
///
/// Prints each puzzle as it came, unless an earlier one has the same minlex form: see `ninefold canon`.
/// A puzzle that cannot be compared, such as a variant, is reported and left out. With --format csv,
/// the rows of a CSV file keep all their columns.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct DedupeCommand {
    /// Also leave out the disguises of the puzzles in this file. It may be repeated
    #[arg(long, value_name = "FILE")]
    against: Vec<PathBuf>,

    #[command(flatten)]
    batch: CsvBatchArgs,

    #[command(flatten)]
    budget: MinlexBudgetArgs,
}

const EXAMPLES: &str = "\
Examples:
  ninefold dedupe puzzles.txt
  ninefold dedupe --against puzzles.txt sudoku.csv   Only those that puzzles.txt lacks";

pub fn run(args: &DedupeCommand) -> Result<Status, CommandError> {
    let (mut batch, limits) = (args.batch.get()?, args.budget.limits());
    // The results are not aligned with the input, so no word stands in for a puzzle.
    batch.style.marks_invalid = false;
    let seen = Mutex::default();
    if !args.against.is_empty() {
        if has_stdin(&args.against) && has_stdin(batch.files) {
            return Err(CommandError::bad_input(
                "standard input cannot hold both the puzzles and those of --against",
            ));
        }
        let mut against = args.batch.get()?;
        against.files = &args.against;
        against.read_with(|options| options.keep_rows = false);
        against.style = batch.style;
        (against.style.format, against.style.symbols) = (Format::Line, None);
        // Going on would let through the disguises of whatever could not be read.
        let status = for_each_new(against, &limits, &seen, |_, _| {});
        if status != Status::Done {
            return Err(CommandError::new(
                status,
                "nothing was printed: every puzzle of --against must be readable and have a minlex form",
            ));
        }
    }
    Ok(for_each_new(batch, &limits, &seen, |report, record| {
        report.as_read(record);
    }))
}

/// Forms are found on all threads, and then looked up in the order of the input.
fn for_each_new(
    batch: Batch,
    limits: &Limits,
    seen: &Mutex<Dedupe>,
    keep: impl Fn(&mut Report, &Record) + Sync,
) -> Status {
    batch.run(|records, report| {
        let forms = report.long_task(records[0], TASK, |_, _| Canon.each(records, limits));
        report.wait_for_turn();
        let mut seen = seen.lock().unwrap_or_else(PoisonError::into_inner);
        for (record, form) in records.iter().zip(forms) {
            match form {
                Ok(form) if seen.insert(&form) => keep(report, record),
                Ok(_) => {}
                Err(NoAnswer::GaveUp) if report.format() != Format::Json => {
                    report.warn(
                        record,
                        "left out, because the budget ran out; --budget raises it",
                    );
                    report.raise(Status::GaveUp);
                }
                Err(cause) => report.answer::<Minlex>(record, Err(cause), |_, _| {}),
            }
        }
    })
}
