use ninefold_ops::{Limits, Minimize, Minimized};

use crate::batch::{BatchArgs, Evidence, Task};
use crate::options::{BudgetArgs, SeedArgs};
use crate::status::{CommandError, Status};

/// Remove the givens that a puzzle does not need
///
/// Prints a minimal puzzle with the same solution: no given that is left can go. Another seed may leave
/// other givens, or fewer. A full grid is a puzzle too. A variant keeps all its rules.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct MinimizeCommand {
    #[command(flatten)]
    seed: SeedArgs,

    #[command(flatten)]
    batch: BatchArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

const EXAMPLES: &str = "\
Examples:
  ninefold minimize puzzles.txt
  echo 1243342143122134 | ninefold minimize --seed 7";

const TASK: Task = Task::new("minimizing", "--budget STEPS limits the test of each given");

pub fn run(args: &MinimizeCommand) -> Result<Status, CommandError> {
    let (mut batch, limits) = (args.batch.get()?, args.budget.limits());
    batch.style.evidence = Evidence::InWarning;
    let limits = Limits {
        proof: limits.search,
        ..limits
    };
    let minimize = Minimize {
        seed: args.seed.get()?,
    };
    Ok(
        batch.answer(&minimize, &limits, [TASK; 2], |report, record, answer| {
            report.answer(record, answer, |report, Minimized(puzzle)| {
                report.puzzle(record, puzzle.grid());
            });
        }),
    )
}
