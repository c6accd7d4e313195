use ninefold_ops::Shuffle;
use ninefold_ops::json::JsonRecord;

use crate::batch::BatchArgs;
use crate::options::{Format, SeedArgs};
use crate::status::{CommandError, Status};

/// Make disguised copies of puzzles
///
/// A copy has its digits relabelled and its lines reordered, and may be transposed. It has as many
/// solutions as its puzzle, and the same level. A variant gets only the changes that keep its rules.
/// To get the copies' solutions, solve them: the same seed gives a solution another disguise.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ShuffleCommand {
    /// How many copies of each puzzle
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,

    #[command(flatten)]
    seed: SeedArgs,

    #[command(flatten)]
    batch: BatchArgs,
}

const EXAMPLES: &str = "\
Examples:
  ninefold shuffle puzzles.txt
  ninefold shuffle --count 10 --seed 7 puzzles.txt";

pub fn run(args: &ShuffleCommand) -> Result<Status, CommandError> {
    let shuffle = Shuffle {
        count: args.count,
        seed: args.seed.get()?,
    };
    Ok(args.batch.get()?.run(|records, report| {
        for record in records {
            if let Some(disguises) = shuffle.too_few_disguises(record.grid()) {
                let warning =
                    format_args!("the rules allow only {disguises} disguises, so copies repeat");
                report.warn(record, warning);
            }
            for copy in shuffle.copies(record.grid()) {
                if report.format() == Format::Json {
                    report.json(&JsonRecord::shuffled(&copy, report.symbols(record)));
                } else {
                    report.puzzle(record, &copy.grid);
                }
                report.flush_if_full();
            }
        }
    }))
}
