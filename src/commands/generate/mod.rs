//! `ninefold generate`, and the parts of it that `print` shares.

mod options;
mod progress;

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use ninefold_core::GaveUp;
use ninefold_core::grid::{Grid, Puzzle, Shape};
use ninefold_formats::native::{Symbols, cells_text};
use ninefold_formats::read::read_pattern_bytes;
use ninefold_formats::{ReadOptions, line_text, write_grid, write_line};
use ninefold_ops::Limits;
use ninefold_ops::generate::{Layout, Series};
use ninefold_ops::json::JsonRecord;
use ninefold_words::Words;

pub use options::GenerateArgs;
pub use progress::make_with_progress;

use crate::console::{Console, Total};
use crate::options::{Format, ShapeArgs, SymbolArgs, ThreadArgs, VariantArgs};
use crate::status::{CommandError, Status};
use crate::{files, no_effect};

/// Make new puzzles
///
/// Each has exactly one solution and exactly the level asked for, and none comes twice in a run.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct GenerateCommand {
    /// How many puzzles to make
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,

    /// Put the clues on this grid's filled cells, or on each x of a drawing. Alone: any level
    #[arg(long, value_name = "FILE")]
    pattern: Option<PathBuf>,

    #[command(flatten)]
    shape: ShapeArgs,

    #[command(flatten)]
    variants: VariantArgs,

    #[command(flatten)]
    options: GenerateArgs,

    /// How to write the puzzles [default: grid on a terminal, line otherwise]
    #[arg(long)]
    format: Option<PuzzleFormat>,

    #[command(flatten)]
    symbols: SymbolArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

const EXAMPLES: &str = "\
Examples:
  ninefold generate --level hard
  ninefold generate --daily --level expert
  ninefold generate --size 6 --level beginner --count 12 --seed 7
  ninefold generate --technique x-wing --count 10
  ninefold generate --variant killer,jigsaw --level hard
  ninefold generate --pattern examples/heart.txt --level hard --count 5
  ninefold generate --minimal --count 1000000 --format csv > puzzles.csv";

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum PuzzleFormat {
    /// One puzzle a line
    Line,
    /// Boxed grids
    Grid,
    /// A header, then the puzzle, solution, level and clue count on each line
    Csv,
    /// One JSON object a line, with the same four
    Json,
}

pub fn run(args: &GenerateCommand, words: Words) -> Result<Status, CommandError> {
    let (variants, seed) = (args.variants.get(), args.options.seed()?);
    let options = args.options.options(variants);
    let layout = match &args.pattern {
        Some(path) => {
            let added = options.variants_without_drawing();
            Layout::Pattern(read_pattern(path, &args.shape.read_options(&added)?)?)
        }
        None => Layout::Free(args.shape.get_for(variants)?.unwrap_or(Shape::CLASSIC)),
    };
    let (series, shape) = (options.series(&layout, seed, args.count)?, layout.shape());
    let is_classic =
        (layout.pattern()).map_or(variants.is_empty(), |grid| grid.rules().is_classic());
    if args.format == Some(PuzzleFormat::Grid) && !is_classic {
        return Err(CommandError::bad_input(
            "the format grid cannot hold the rules of a variant; use line, csv or json",
        ));
    }
    let format = args.format.unwrap_or(match Format::for_stdout() {
        Format::Grid => PuzzleFormat::Grid,
        _ => PuzzleFormat::Line,
    });
    let symbols = Symbols::choose(args.symbols.get(), Symbols::Digits, shape)?;
    if args.symbols.get() == Some(Symbols::Hex) && symbols != Symbols::Hex {
        no_effect::warn("symbols", "as hex on grids up to 9x9");
    }
    Console::watch(Total::Puzzles(args.count), |console| {
        if format == PuzzleFormat::Csv {
            console.write(b"puzzle,solution,level,clues\n", "");
        }
        make_with_progress(
            &series,
            args.threads.get(),
            &console.progress,
            |puzzle| text(puzzle, &series, format, symbols, words),
            |texts| console.write(&texts.concat(), ""),
        )
    })?;
    Ok(Status::Done)
}

fn read_pattern(path: &Path, options: &ReadOptions) -> Result<Grid, CommandError> {
    let name = files::printable_name(path);
    let bytes = (files::open(path).and_then(files::read_whole))
        .map_err(|error| CommandError::bad_input(format!("{name}: cannot be opened: {error}")))?;
    read_pattern_bytes(&bytes, &files::options_for(path, options))
        .map_err(|error| CommandError::bad_input(error.report(&name)))
}

fn text(
    puzzle: &Puzzle,
    series: &Series,
    format: PuzzleFormat,
    symbols: Symbols,
    words: Words,
) -> Result<Vec<u8>, GaveUp> {
    let level = || series.level_of(puzzle, &Limits::DEFAULT);
    let mut text = Vec::new();
    match format {
        PuzzleFormat::Line => write_line(&mut text, puzzle.grid(), symbols),
        PuzzleFormat::Grid => {
            write_grid(&mut text, puzzle.grid(), symbols);
            // Only a terminal gets a variant as a grid, and it is a person who reads it there.
            for line in words.unshown_rules(puzzle.rules()) {
                text.extend(line.bytes().chain(*b"\n"));
            }
            text.push(b'\n');
        }
        // No value needs quoting.
        PuzzleFormat::Csv => {
            let line = line_text(puzzle.grid(), symbols);
            let solution = cells_text(puzzle.solution().grid(), symbols);
            let (level, clues) = (level()?.number(), puzzle.grid().clue_count());
            text.extend(format!("{line},{solution},{level},{clues}\n").bytes());
        }
        PuzzleFormat::Json => {
            let record = JsonRecord::generated(puzzle, level()?, symbols);
            serde_json::to_writer(&mut text, &record).expect("the keys are strings");
            text.push(b'\n');
        }
    }
    Ok(text)
}
