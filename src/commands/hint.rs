use ninefold_core::GaveUp;
use ninefold_core::grid::Puzzle;
use ninefold_core::logic::Hint;
use ninefold_formats::Record;
use ninefold_protocol::records;
use ninefold_words::Words;

use super::reasoning::{StepArgs, narrator, write_step};
use crate::batch::Report;
use crate::options::Format;
use crate::status::{Failure, Status};

/// Give the next step of a puzzle or of a saved position
///
/// It builds on the entries and candidates that the file holds, and first points out a wrong entry or
/// a wrongly removed candidate. In a 9x9 line, a "+" before a digit makes it an entry rather than a
/// clue. r2c5 is the cell in row 2, column 5.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    steps: StepArgs,
}

const EXAMPLES: &str = "\
Examples:
  echo 1.....2..3.....4 | ninefold hint
  ninefold hint --boards position.sdx
  ninefold hint --format json --lang ca position.sdk";

const TASK: [&str; 2] = ["looking for a hint", "a smaller --budget gives up sooner"];

pub fn run(args: &Args, words: Words) -> Result<Status, Failure> {
    let gate = args.steps.gate(words);
    Ok(args.steps.batch()?.run(|records, report| {
        gate.each_puzzle(records, report, |record, puzzle, report| {
            write(&args.steps, words, record, puzzle, report)
        });
    }))
}

fn write(
    args: &StepArgs,
    words: Words,
    record: &Record,
    puzzle: &Puzzle,
    report: &mut Report,
) -> Result<(), GaveUp> {
    let position = records::position(puzzle, record);
    let hint = report.long_task(record, TASK, |_, _| args.explainer().hint(&position))?;
    let narrator = narrator(words, record, report);
    match &hint {
        _ if report.format() == Format::Json => {
            report.json(record, "ok", narrator.hint_json(&hint))
        }
        Hint::Step(step) => {
            args.draw(&position, Some(step), &narrator, report);
            write_step("", step, words, &narrator, report);
        }
        _ => {
            args.draw(&position, None, &narrator, report);
            report.line(narrator.hint_why(&hint));
        }
    }
    Ok(())
}
