use ninefold_core::logic::Hint;
use ninefold_formats::Record;
use ninefold_ops::{FindHint, Hinted};
use ninefold_words::Words;

use super::reasoning::{PROOF, StepArgs, write_step};
use crate::batch::{Report, Task};
use crate::status::{CommandError, Status};

/// Give the next step of a puzzle or of a saved position
///
/// It builds on the entries and candidates that the file holds, and first points out a wrong entry or
/// a wrongly removed candidate. In a 9x9 line, a "+" before a digit makes it an entry rather than a
/// clue. r2c5 is the cell in row 2, column 5.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct HintCommand {
    #[command(flatten)]
    steps: StepArgs,
}

const EXAMPLES: &str = "\
Examples:
  echo 1.....2..3.....4 | ninefold hint
  ninefold hint --boards position.sdx
  ninefold hint --format json --lang ca position.sdk";

const TASK: Task = Task::new("looking for a hint", "a smaller --budget gives up sooner");

pub fn run(args: &HintCommand, words: Words) -> Result<Status, CommandError> {
    let args = &args.steps;
    let find = FindHint {
        techniques: args.techniques,
    };
    let batch = args.batch(words)?;
    Ok(batch.answer(
        &find,
        &args.limits(),
        [PROOF, TASK],
        |report, record, answer| {
            report.answer(record, answer, |report, hinted| {
                write(args, record, hinted, report)
            });
        },
    ))
}

fn write(args: &StepArgs, record: &Record, hinted: &Hinted, report: &mut Report) {
    let narrator = report.wording(record).narrator(record.grid());
    if args.boards {
        args.state_rules(record.grid().rules(), narrator.words(), report);
    }
    if let Hint::Step(step) = &hinted.hint {
        args.draw(&hinted.position, Some(step), &narrator, report);
        write_step("", step, &narrator, report);
    } else {
        args.draw(&hinted.position, None, &narrator, report);
        report.line(narrator.hint_why(&hinted.hint));
    }
}
