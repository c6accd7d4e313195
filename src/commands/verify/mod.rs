mod answers;
mod summary;

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use clap::ArgGroup;
use ninefold_core::grid::Grid;
use ninefold_formats::{Attempt, Record};
use ninefold_ops::json::ToJson;
use ninefold_ops::{Limits, NoAnswer, Score, Verified, Verify};

use crate::batch::{CsvBatchArgs, Report, Task};
use crate::console;
use crate::options::{BudgetArgs, Format};
use crate::status::{CommandError, Status};
use answers::Answers;

/// Score answers, or a model's predictions
///
/// Prints "right" or "wrong" for each puzzle, and then on standard error how many grids are right, and
/// how many of the blank cells. Any solution of a puzzle is right, and a malformed answer is wrong. JSON
/// and CSV say why, and which cells. The exit status is 1 if any answer is wrong.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("source").required(true).multiple(true))]
pub struct VerifyCommand {
    /// The answers, in the order of the puzzles: one a line, grids, CSV or JSON
    #[arg(long, value_name = "FILE", group = "source")]
    answers: Option<PathBuf>,

    /// The CSV column or JSON key of the answers, in the file of --answers or else beside each puzzle
    #[arg(long, value_name = "NAME", group = "source")]
    answers_column: Option<String>,

    #[command(flatten)]
    batch: CsvBatchArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

const EXAMPLES: &str = "\
Examples:
  ninefold solve puzzles.txt | ninefold verify --answers - puzzles.txt
  ninefold verify --answers-column solutions --format csv sudoku.csv";

const TASK: Task = Task::new(
    "looking for the solution nearest to a wrong answer",
    "--budget STEPS leaves its cells unscored",
);

pub fn run(args: &VerifyCommand) -> Result<Status, CommandError> {
    let (mut batch, limits) = (args.batch.get()?, args.budget.limits());
    // A wrong answer has every key.
    batch.add_columns(|sample, limits| Verify.one(sample.grid(), Attempt::default(), limits));
    let column = args.answers_column.as_deref();
    let mut answers = Answers::open(args.answers.as_deref(), column, &mut batch)?;
    let score = Mutex::new(Score::default());
    let status = batch.run_prepared(&mut answers, |records, report| {
        let results = report.long_task(records[0], TASK, |_, _| verify(records, &limits));
        let mut score = score.lock().unwrap_or_else(PoisonError::into_inner);
        results.iter().for_each(|result| score.add(result));
        drop(score);
        for (record, result) in records.iter().zip(results) {
            write(report, record, result);
            report.flush_if_full();
        }
    });
    // Totals would mislead if some answers are beside the wrong puzzles.
    if let Some(puzzles) = answers.finish()? {
        let score = score.into_inner().unwrap_or_else(PoisonError::into_inner);
        console::warn(&summary::of(&score, puzzles - score.grids));
    }
    Ok(status)
}

fn verify(records: &[&Record], limits: &Limits) -> Vec<Result<Verified, NoAnswer>> {
    Verify.each(&Vec::from_iter(records.iter().copied().map(pair)), limits)
}

fn pair(record: &Record) -> (&Grid, Attempt) {
    let attempt = Attempt::from_text(record.answer(), record.grid(), record.symbols());
    (record.grid(), attempt)
}

fn write(report: &mut Report, record: &Record, result: Result<Verified, NoAnswer>) {
    if result.as_ref().is_ok_and(|verified| !verified.is_right()) {
        report.raise(Status::Unsolved);
    }
    report.answer(record, result, |report, verified| match &verified.fault {
        Some(fault) if report.format() == Format::Grid => {
            let (right, blanks) = (verified.cells_right, verified.blanks);
            report.line(format_args!(
                "wrong, {right} of {blanks} blanks right: {fault}"
            ));
        }
        _ => report.line(verified.status()),
    });
}
