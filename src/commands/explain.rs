use ninefold_core::GaveUp;
use ninefold_core::grid::Puzzle;
use ninefold_core::logic::{Hint, Position};
use ninefold_formats::Record;
use ninefold_protocol::records::Explained;
use ninefold_words::Words;

use super::reasoning::{StepArgs, narrator, write_step};
use crate::batch::Report;
use crate::options::Format;
use crate::status::{Failure, Status};

/// Explain how a person would solve puzzles, step by step
///
/// Prints the puzzle, each step with its reason, and the solution. The easiest step comes first, and
/// steps that lead nowhere are left out. r2c5 is the cell in row 2, column 5.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    steps: StepArgs,
}

const EXAMPLES: &str = "\
Examples:
  echo 1.....2..3.....4 | ninefold explain
  ninefold explain --boards --lang es puzzle.sdk
  ninefold explain --techniques singles,pairs,triples,trial puzzle.txt
  ninefold explain --format json puzzles.txt";

const TASK: [&str; 2] = ["explaining", "a smaller --budget gives up sooner"];

pub fn run(args: &Args, words: Words) -> Result<Status, Failure> {
    let gate = args.steps.gate(words);
    let mut batch = args.steps.batch()?;
    batch.style.spaced = batch.style.format == Format::Grid;
    batch.style.parted = batch.style.format == Format::Line;
    Ok(batch.run(|records, report| {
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
    let path = report.long_task(record, TASK, |_, _| args.explainer().explain(puzzle))?;
    let narrator = narrator(words, record, report);
    if report.format() == Format::Json {
        report.json(
            record,
            "ok",
            Explained::new(puzzle, &path, report.alphabet(record), &narrator),
        );
        return Ok(());
    }

    report.grid(record, puzzle.grid());
    let mut position = Position::new(puzzle);
    for (number, step) in (1..).zip(path.steps()) {
        args.draw(&position, Some(step), &narrator, report);
        write_step(&format!("{number}. "), step, words, &narrator, report);
        position.apply(step);
    }
    if !path.is_complete() {
        args.draw(&position, None, &narrator, report);
        report.line(narrator.hint_why(&Hint::Stuck));
    }
    if report.format() == Format::Grid {
        report.line("");
    }
    let mut reached = puzzle.grid().clone();
    puzzle
        .shape()
        .cells()
        .for_each(|cell| reached.set(cell, position.digit(cell)));
    report.grid(record, &reached);
    Ok(())
}
