use std::path::PathBuf;

use ninefold_formats::{Symbols, write_judge};

use super::listing::Listing;
use crate::batch::{Batch, Problem, Style, Syntax};
use crate::options::{BudgetArgs, Format, ThreadArgs};
use crate::status::Status;

/// List all solutions in order, exactly as Jutge.org problem P79494 asks
///
/// The input is a count, then that many boxed 9x9 grids with 0 for a blank. Each gets all its
/// solutions in lexicographic order, or the line "no solution", then a line of 30 asterisks.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The files to read [default: standard input, which `-` also names]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

const EXAMPLES: &str = "\
Examples:
  ninefold judge < test.in > test.out
  ninefold generate --count 5 | ninefold convert --format judge | ninefold judge";

const END_OF_PUZZLE: &[u8] = b"******************************\n";
const TASK: [&str; 2] = [
    "listing",
    "`ninefold solve --all --limit N` stops after N solutions",
];

pub fn run(args: &Args) -> Status {
    let solver = args.budget.solver();
    let listing = Listing {
        solver: &solver,
        limit: u128::MAX,
        task: TASK,
    };
    let style = Style {
        marks_invalid: false,
        ..Style::new(Format::Grid, Symbols::Keep)
    };
    let batch = Batch {
        files: &args.files,
        syntax: Syntax::Judge,
        style,
        threads: args.threads.get(),
    };
    batch.run(|records, report| {
        let verdicts = solver.check_each(records.iter().map(|record| record.grid()));
        for (record, verdict) in records.iter().zip(&verdicts) {
            let listed = listing.write(record, verdict, report, |report, solution| {
                write_judge(report.results(), solution.grid());
                report.results().push(b'\n');
            });
            match listed {
                Ok(0) => {
                    report.explain_no_solution(record);
                    report.line("no solution");
                }
                Ok(_) => {}
                Err(_) => report.problem(record, Problem::GaveUp),
            }
            report.results().extend_from_slice(END_OF_PUZZLE);
        }
    })
}
