use clap::ValueEnum;
use ninefold_core::Budget;
use ninefold_core::grid::Puzzle;
use ninefold_core::logic::{Level, SeRating, Technique};
use ninefold_protocol::records::Rating;
use ninefold_words::Words;

use super::reasoning::{Evidence, Gate};
use crate::batch::BatchArgs;
use crate::options::Format;
use crate::status::{Failure, Status};

/// Rate how hard puzzles are
///
/// Prints, parted by tabs: the level, from 1 to 6; the Sudoku Explainer (SE) number, with a "+" if it
/// is a lower bound and as "-" unless the grid is 9x9; the hardest technique needed; and the effort,
/// which is about how many seconds a regular player takes. On a terminal the figures are labelled.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Compute just this figure
    #[arg(long, value_name = "FIGURE")]
    only: Option<Figure>,

    /// Settle for a lower bound of the SE number after this many steps [default: 10000000]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,

    #[command(flatten)]
    batch: BatchArgs,
}

const EXAMPLES: &str = "\
Examples:
  ninefold rate puzzle.sdk
  ninefold rate --only se puzzles.txt
  ninefold rate --format json puzzles.txt";

const TASK: [&str; 2] = [
    "rating",
    "--only level is quicker, and so is a smaller --budget",
];

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Figure {
    Level,
    Se,
    Effort,
}

pub fn run(args: &Args, words: Words) -> Result<Status, Failure> {
    let gate = Gate::new(args.budget.unwrap_or(0), words, Evidence::InWarning);
    let budget = args.budget.map_or(SeRating::DEFAULT_BUDGET, Budget::steps);
    Ok(args.batch.get()?.run(|records, report| {
        gate.each_puzzle(records, report, |record, puzzle, report| {
            let rating = report.long_task(record, TASK, |_, _| rate(puzzle, args.only, budget));
            match report.format() {
                Format::Json => report.json(record, "ok", rating.json()),
                format => report.line(text(&rating, format == Format::Grid && args.only.is_none())),
            }
            Ok(())
        });
    }))
}

fn rate(puzzle: &Puzzle, only: Option<Figure>, budget: Budget) -> Rating {
    match only {
        Some(Figure::Level) => Rating::level(puzzle),
        Some(Figure::Se) => Rating::se(puzzle, budget),
        Some(Figure::Effort) => Rating::effort(puzzle),
        None => Rating::all(puzzle, budget),
    }
}

fn text(rating: &Rating, is_labelled: bool) -> String {
    let named = |level: Level| {
        if is_labelled {
            format!("{} ({level})", level.number())
        } else {
            level.number().to_string()
        }
    };
    let figures = [
        ("level", rating.level.map(named)),
        (
            "SE",
            rating
                .se
                .map(|se| se.map_or_else(|| "-".to_owned(), |se| se.to_string())),
        ),
        (
            "hardest",
            rating
                .hardest
                .map(|hardest| hardest.map_or("-", Technique::id).to_owned()),
        ),
        ("effort", rating.effort.map(|effort| effort.to_string())),
    ];
    let show = |(label, figure): (&str, Option<String>)| {
        figure.map(|figure| {
            if is_labelled {
                format!("{label} {figure}")
            } else {
                figure
            }
        })
    };
    figures
        .into_iter()
        .filter_map(show)
        .collect::<Vec<_>>()
        .join(if is_labelled { ", " } else { "\t" })
}
