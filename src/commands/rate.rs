use ninefold_core::logic::{SeRatings, Technique};
use ninefold_ops::{Figure, Limits, Operation, Rate, Rating};
use ninefold_words::Words;

use super::reasoning::PROOF;
use crate::batch::{CsvBatchArgs, Evidence, Report, Task};
use crate::options::Format;
use crate::status::{CommandError, Status};
use crate::values;

/// Rate how hard puzzles are
///
/// Prints, separated by tabs: the level, from 1 to 6; the Sudoku Explainer (SE) number, with a "+" if it
/// is a lower bound and as "-" for any but a classic 9x9 puzzle; the hardest technique needed; and the
/// effort, which is about how many seconds a regular player takes. On a terminal the figures are
/// labelled. JSON and CSV add the pearl and diamond ratings, which forums call EP and ED.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct RateCommand {
    /// Compute just this figure
    #[arg(long, value_name = "FIGURE", value_parser = values::figure())]
    only: Option<Figure>,

    /// Settle for a lower bound of the SE number after this many steps [default: 10000000]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,

    #[command(flatten)]
    batch: CsvBatchArgs,
}

const EXAMPLES: &str = "\
Examples:
  ninefold rate puzzle.sdk
  ninefold rate --only se puzzles.txt
  ninefold rate --format json puzzles.txt";

const TASK: Task = Task::new(
    "rating",
    "--only level is quicker, and so is a smaller --budget",
);

pub fn run(args: &RateCommand, words: Words) -> Result<Status, CommandError> {
    let limits = args.budget.map_or(Limits::DEFAULT, Limits::with_budget);
    let mut batch = args.batch.get()?;
    batch.style.words = words;
    batch.style.evidence = Evidence::InWarning;
    let rate = Rate { only: args.only };
    batch.add_columns(|sample, limits| rate.one(sample, limits));
    Ok(
        batch.answer(&rate, &limits, [PROOF, TASK], |report, record, answer| {
            report.answer(record, answer, write)
        }),
    )
}

fn write(report: &mut Report, rating: &Rating) {
    let se_text =
        |se: Option<SeRatings>| se.map_or_else(|| "-".to_owned(), |se| se.hardest.to_string());
    match *rating {
        Rating::Level(level) => report.line(level.number()),
        Rating::Se(se) => report.line(se_text(se)),
        Rating::Effort(effort) => report.line(effort),
        Rating::All {
            level,
            se,
            hardest,
            effort,
        } => {
            let (number, se) = (level.number(), se_text(se));
            let hardest = hardest.map_or("-", Technique::id);
            if report.format() == Format::Grid {
                report.line(format_args!(
                    "level {number} ({level}), SE {se}, hardest {hardest}, effort {effort}"
                ));
            } else {
                report.line(format_args!("{number}\t{se}\t{hardest}\t{effort}"));
            }
        }
    }
}
