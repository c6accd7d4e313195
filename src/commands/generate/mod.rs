//! `ninefold generate`, and the parts of it that `print` shares.

mod request;
mod series;

use std::io::Write;

use clap::ValueEnum;
use ninefold_core::generate::Generator;
use ninefold_core::grid::{Grid, Puzzle, Shape};
use ninefold_core::logic;
use ninefold_formats::{Alphabet, write_grid, write_line};

pub use request::GenerateArgs;
pub use series::Series;

use crate::console::{Console, Total};
use crate::options::{self, ShapeArgs, SymbolArgs, ThreadArgs};
use crate::status::{Failure, Status};

/// Make new puzzles
///
/// Each has exactly one solution and exactly the level asked for, and none comes twice in a run.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles to make
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,

    #[command(flatten)]
    shape: ShapeArgs,

    #[command(flatten)]
    request: GenerateArgs,

    /// How to write the puzzles [default: grid on a terminal, line otherwise]
    #[arg(long)]
    format: Option<Format>,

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
  ninefold generate --minimal --count 1000000 --format csv > puzzles.csv";

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// One puzzle a line
    Line,
    /// Boxed grids
    Grid,
    /// A header, then the puzzle, solution, level and clue count on each line
    Csv,
    /// One JSON object a line, with the same four
    Json,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let shape = args.shape.get()?.unwrap_or(Shape::CLASSIC);
    let series = args.request.series(shape, args.count, args.threads.get())?;
    let format = args.format.unwrap_or(match options::Format::for_stdout() {
        options::Format::Grid => Format::Grid,
        _ => Format::Line,
    });
    let alphabet = args.symbols.get().alphabet(Alphabet::Digits, shape)?;
    let writer = Writer {
        format,
        alphabet,
        generator: &series.generator,
    };
    Console::watch(Total::Puzzles(args.count), |console| {
        if format == Format::Csv {
            console.write(b"puzzle,solution,level,clues\n", "");
        }
        series.run(
            &console.progress,
            |puzzle| writer.text(puzzle),
            |texts| console.write(&texts.concat(), ""),
        )
    })?;
    Ok(Status::Done)
}

struct Writer<'a> {
    format: Format,
    alphabet: Alphabet,
    generator: &'a Generator,
}

impl Writer<'_> {
    fn text(&self, puzzle: &Puzzle) -> Vec<u8> {
        let mut text = Vec::new();
        match self.format {
            Format::Line => write_line(&mut text, puzzle.grid(), self.alphabet),
            Format::Grid => {
                write_grid(&mut text, puzzle.grid(), self.alphabet);
                text.push(b'\n');
            }
            Format::Csv | Format::Json => self
                .record(&mut text, puzzle)
                .expect("writing to memory cannot fail"),
        }
        text
    }

    /// No value needs quoting or escaping.
    fn record(&self, text: &mut Vec<u8>, puzzle: &Puzzle) -> std::io::Result<()> {
        let (givens, solution) = (
            self.cells(puzzle.grid()),
            self.cells(puzzle.solution().grid()),
        );
        let level = self
            .generator
            .level()
            .unwrap_or_else(|| logic::level(puzzle))
            .number();
        let (shape, clues) = (puzzle.shape(), puzzle.grid().clue_count());
        if self.format == Format::Csv {
            return writeln!(text, "{givens},{solution},{level},{clues}");
        }
        write!(text, r#"{{"puzzle":"{givens}","#)?;
        if Shape::with_side(shape.side()) != Ok(shape) {
            write!(text, r#""box":"{shape}","#)?;
        }
        writeln!(
            text,
            r#""status":"ok","solution":"{solution}","level":{level},"clues":{clues}}}"#
        )
    }

    fn cells(&self, grid: &Grid) -> String {
        let mut line = Vec::new();
        write_line(&mut line, grid, self.alphabet);
        String::from_utf8_lossy(line.trim_ascii_end()).into_owned()
    }
}
