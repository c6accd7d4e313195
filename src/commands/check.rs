use ninefold_core::GaveUp;
use ninefold_core::solve::{Solver, Verdict};
use ninefold_formats::Record;
use ninefold_protocol::records::Checked;

use super::listing::verdicts;
use crate::batch::{BatchArgs, Problem, Report};
use crate::options::{BudgetArgs, Format};
use crate::status::{Failure, Status};

/// Check that puzzles have exactly one solution
///
/// Prints "none", "unique" or "several", then the number of clues, then "minimal" or "not minimal",
/// parted by tabs. A puzzle is minimal if its solution is unique and no clue can go.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    batch: BatchArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

const EXAMPLES: &str = "\
Examples:
  ninefold check puzzles.txt
  ninefold check --format json puzzle.sdk";

const TASK: [&str; 2] = [
    "checking",
    "`ninefold count --limit 2` leaves out the test of each clue",
];

pub fn run(args: &Args) -> Result<Status, Failure> {
    let solver = args.budget.solver();
    Ok(args.batch.get()?.run(|records, report| {
        for (record, verdict) in records.iter().zip(verdicts(&solver, records, report, TASK)) {
            if verdict
                .and_then(|verdict| write(&solver, record, &verdict, report))
                .is_err()
            {
                report.problem(record, Problem::GaveUp);
            }
        }
    }))
}

fn write(
    solver: &Solver,
    record: &Record,
    verdict: &Verdict,
    report: &mut Report,
) -> Result<(), GaveUp> {
    let (word, minimal, error) = match verdict {
        Verdict::None => ("none", false, Some(report.explain_no_solution(record))),
        Verdict::Unique(puzzle) => (
            "unique",
            report.long_task(record, TASK, |_, _| solver.is_minimal(puzzle))?,
            None,
        ),
        Verdict::Several(..) => ("several", false, Some("several solutions".to_owned())),
    };
    if error.is_some() {
        report.raise(Status::Unsolved);
    }
    let clues = record.grid().clue_count();
    match report.format() {
        Format::Json => report.json(
            record,
            word,
            Checked {
                clues,
                minimal,
                error,
            },
        ),
        _ => report.line(format_args!(
            "{word}\t{clues}\t{}",
            if minimal { "minimal" } else { "not minimal" }
        )),
    }
    Ok(())
}
