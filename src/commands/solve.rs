use ninefold_core::grid::Solution;
use ninefold_core::solve::{Solver, Verdict};
use ninefold_formats::Record;
use ninefold_protocol::records::Solved;

use super::listing::{Listing, verdicts};
use crate::batch::{BatchArgs, Problem, Report};
use crate::options::{self, BudgetArgs, Format};
use crate::status::{Failure, Status};

/// Solve puzzles
///
/// Prints each puzzle's solution, or "no solution". A puzzle with several solutions gets the
/// lexicographically smallest, and a warning.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Any one solution, with no proof of uniqueness: the fastest
    #[arg(long, conflicts_with = "all")]
    any: bool,

    /// Every solution, in lexicographic order
    #[arg(long)]
    all: bool,

    /// With --all: stop after N solutions of each puzzle
    #[arg(long, value_name = "N", requires = "all", value_parser = options::limit)]
    limit: Option<u128>,

    #[command(flatten)]
    batch: BatchArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

const EXAMPLES: &str = "\
Examples:
  ninefold solve puzzle.sdk
  ninefold solve --any million.txt > solutions.txt
  echo 1.....2......... | ninefold solve --all --limit 5";

const SMALLEST: [&str; 2] = [
    "looking for the smallest solution",
    "--any takes the first one found",
];
const ALL: [&str; 2] = [
    "listing",
    "--limit N stops after N solutions, and --any takes the first one found",
];
const ANY: [&str; 2] = ["searching", "--budget STEPS gives up on such a puzzle"];

pub fn run(args: &Args) -> Result<Status, Failure> {
    let solver = args.budget.solver();
    let mut batch = args.batch.get()?;
    batch.style.spaced = batch.style.format == Format::Grid;
    batch.style.parted = args.all && batch.style.format != Format::Json;
    if args.any {
        return Ok(batch.run(|records, report| solve_any(&solver, records, report)));
    }
    let (limit, task) = if args.all {
        (args.limit.unwrap_or(u128::MAX), ALL)
    } else {
        (1, SMALLEST)
    };
    let listing = Listing {
        solver: &solver,
        limit,
        task,
    };
    Ok(batch.run(|records, report| {
        for (record, verdict) in records
            .iter()
            .zip(&verdicts(&solver, records, report, task))
        {
            let is_unique = matches!(verdict, Ok(Verdict::Unique(_)));
            report.begin();
            let write = |report: &mut Report, solution: &Solution| {
                write(report, record, solution, Some(is_unique))
            };
            match listing.write(record, verdict, report, write) {
                Ok(0) => report.problem(record, Problem::NoSolution),
                Ok(_) if is_unique || args.all => {}
                Ok(_) => report.warn(record, "several solutions; this is the smallest"),
                Err(_) => report.problem(record, Problem::GaveUp),
            }
        }
    }))
}

fn solve_any(solver: &Solver, records: &[&Record], report: &mut Report) {
    let grids = records.iter().map(|record| record.grid());
    let answers = report.long_task(records[0], ANY, |_, _| solver.any_each(grids));
    for (record, answer) in records.iter().zip(&answers) {
        match answer {
            Ok(Some(solution)) => write(report, record, solution, None),
            Ok(None) => report.problem(record, Problem::NoSolution),
            Err(_) => report.problem(record, Problem::GaveUp),
        }
    }
}

#[inline]
fn write(report: &mut Report, record: &Record, solution: &Solution, unique: Option<bool>) {
    match report.format() {
        Format::Json => report.json(
            record,
            "ok",
            Solved {
                solution: report.grid_text(record, solution.grid()),
                unique,
            },
        ),
        Format::Line | Format::Grid => report.grid(record, solution.grid()),
    }
}
