use ninefold_core::logic::{Hint, Position};
use ninefold_formats::Record;
use ninefold_ops::json::RecordStatus;
use ninefold_ops::{Explain, Explained, Trace};
use ninefold_words::Words;

use super::reasoning::{PROOF, StepArgs, write_step};
use crate::batch::{Report, Task};
use crate::options::Format;
use crate::status::{CommandError, Status};

/// Explain how a person would solve puzzles, step by step
///
/// Prints the puzzle, each step with its reason, and the solution. The easiest step comes first, and
/// steps that lead nowhere are left out. r2c5 is the cell in row 2, column 5. If the budget runs out,
/// the steps found so far are followed by "gave up".
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ExplainCommand {
    /// Write one short line of JSON, with each step's technique, placements and eliminations
    #[arg(long)]
    compact: bool,

    #[command(flatten)]
    steps: StepArgs,
}

const EXAMPLES: &str = "\
Examples:
  echo 1.....2..3.....4 | ninefold explain
  ninefold explain --boards --lang es puzzle.sdk
  ninefold explain --techniques singles,pairs,triples,trial puzzle.txt
  ninefold explain --format json puzzles.txt
  ninefold explain --compact puzzles.txt";

const TASK: Task = Task::new("explaining", "a smaller --budget gives up sooner");

pub fn run(args: &ExplainCommand, words: Words) -> Result<Status, CommandError> {
    let (is_compact, args) = (args.compact, &args.steps);
    let mut batch = args.batch(words)?;
    if is_compact {
        batch.style.format = Format::Json;
    }
    batch.style.spaces_words = batch.style.format == Format::Grid;
    batch.style.separates_records = batch.style.format == Format::Line;
    let explain = Explain {
        techniques: args.techniques,
    };
    Ok(batch.answer(
        &explain,
        &args.limits(),
        [PROOF, TASK],
        |report, record, answer| {
            if answer.as_ref().is_ok_and(|explained| explained.gave_up) {
                report.raise(Status::GaveUp);
            }
            if is_compact {
                return report.answer(record, answer.map(Trace), |_, _| {});
            }
            report.answer(record, answer, |report, explained| {
                write(args, record, explained, report)
            });
        },
    ))
}

fn write(args: &StepArgs, record: &Record, explained: &Explained, report: &mut Report) {
    let Explained {
        puzzle,
        path,
        gave_up,
    } = explained;
    let narrator = report.wording(record).narrator(record.grid());
    report.grid(record, puzzle.grid());
    args.state_rules(puzzle.rules(), narrator.words(), report);
    let mut position = Position::new(puzzle);
    for (number, step) in (1..).zip(path.steps()) {
        args.draw(&position, Some(step), &narrator, report);
        write_step(&format!("{number}. "), step, &narrator, report);
        position.apply(step);
    }
    if !path.is_complete() {
        args.draw(&position, None, &narrator, report);
        if *gave_up {
            return report.word(RecordStatus::GaveUp);
        }
        report.line(narrator.hint_why(&Hint::Stuck));
    }
    if report.format() == Format::Grid {
        report.line("");
    }
    if path.is_complete() {
        return report.solution(record, puzzle.solution());
    }
    let mut reached = puzzle.grid().clone();
    for cell in puzzle.shape().cells() {
        reached.set(cell, position.digit(cell));
    }
    report.grid(record, &reached);
}
