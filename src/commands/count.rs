use ninefold_core::GaveUp;
use ninefold_core::solve::Solver;
use ninefold_formats::Record;
use ninefold_protocol::records::Counted;

use crate::batch::{BatchArgs, Problem, Report};
use crate::options::{self, BudgetArgs, Format};
use crate::status::{Failure, Status};

/// Count the solutions of puzzles
///
/// Prints one bare number for each puzzle.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Stop at N solutions of each puzzle. 2 tells whether a solution is unique
    #[arg(long, value_name = "N", value_parser = options::limit)]
    limit: Option<u128>,

    #[command(flatten)]
    batch: BatchArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

const EXAMPLES: &str = "\
Examples:
  echo ................ | ninefold count
  ninefold count --limit 2 puzzles.txt";

const TASK: [&str; 2] = ["counting", "--limit N stops at N solutions"];

/// A puzzle with this many solutions is counted again on its own, with progress.
const MANY: u128 = 1024;

pub fn run(args: &Args) -> Result<Status, Failure> {
    let (solver, limit) = (args.budget.solver(), args.limit.unwrap_or(u128::MAX));
    Ok(args.batch.get()?.run(|records, report| {
        let grids = records.iter().map(|record| record.grid());
        let counts = report.long_task(records[0], TASK, |_, _| {
            solver.count_each(grids, limit.min(MANY))
        });
        for (record, count) in records.iter().zip(counts) {
            let count = if count == Ok(MANY) && limit > MANY {
                count_many(&solver, record, limit, report)
            } else {
                count
            };
            let Ok(count) = count else {
                report.problem(record, Problem::GaveUp);
                continue;
            };
            if count == 0 {
                report.explain_no_solution(record);
            }
            match report.format() {
                Format::Json => report.json(
                    record,
                    "ok",
                    Counted {
                        count,
                        reached_limit: count == limit,
                    },
                ),
                // Formatting a 128-bit number would take a tenth of an easy puzzle's time.
                _ if count < 10 => report
                    .results()
                    .extend_from_slice(&[b'0' + count as u8, b'\n']),
                _ => report.line(count),
            }
        }
    }))
}

fn count_many(
    solver: &Solver,
    record: &Record,
    limit: u128,
    report: &mut Report,
) -> Result<u128, GaveUp> {
    report.publish();
    report.long_task(record, TASK, |_, show| {
        solver.count_with_progress(record.grid(), limit, show)
    })
}
