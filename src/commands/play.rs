use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold_core::Budget;
use ninefold_core::grid::Shape;
use ninefold_core::logic::Level;
use ninefold_core::solve::{Solver, Verdict};
use ninefold_formats::{InputFormat, Progress, ReadOptions, Reader};
use ninefold_game::Action;
use ninefold_tui::play::{Request, Start};
use ninefold_tui::{Console, Error, Symbols};
use ninefold_words::Words;

use crate::batch::printable_name;
use crate::options::{STDIN, ShapeArgs};
use crate::status::{Failure, Status};
use crate::values;

/// Play Sudoku in the terminal
///
/// With no options it goes on with your last game, or starts an easy 9x9. Every move is saved.
/// In the game, F1 or Esc shows the keys.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Play a puzzle from this file, or go on with its saved game
    #[arg(conflicts_with_all = ["level", "seed"])]
    file: Option<PathBuf>,

    /// Which of the file's puzzles to play
    #[arg(long, value_name = "N", requires = "file", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    number: u32,

    /// Read only this format [default: detect]
    #[arg(long, value_name = "FORMAT", requires = "file", value_parser = values::input_format())]
    from: Option<InputFormat>,

    /// Start a new game. The last one stays saved
    #[arg(long)]
    new: bool,

    /// The level of a new puzzle, by name or from 1 to 6
    #[arg(long, value_parser = values::level())]
    level: Option<Level>,

    #[command(flatten)]
    shape: ShapeArgs,

    /// The same seed gives the same new puzzle, within one release
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    #[command(flatten)]
    looks: LookArgs,
}

const EXAMPLES: &str = "\
Examples:
  ninefold play
  ninefold play --level hard
  ninefold play --size 4 --symbols figures
  ninefold play puzzles.txt --number 12
  ninefold play --plain";

/// Far more than any published puzzle needs, and little enough that a hopeless one is soon refused.
const PROOF_BUDGET: Budget = Budget::steps(1_000_000);

/// How a game looks.
#[derive(clap::Args)]
pub struct LookArgs {
    /// How to draw the digits. Colours and figures go up to 9x9
    #[arg(long, value_parser = symbols_parser())]
    pub symbols: Option<Symbols>,

    /// Go line by line, for screen readers and scripts. A move is DIGIT ROW COLUMN
    #[arg(long)]
    plain: bool,
}

impl LookArgs {
    pub fn is_plain(&self) -> bool {
        self.plain || Console::is_the_only_way()
    }
}

fn symbols_parser() -> impl TypedValueParser<Value = Symbols> {
    let value = |symbols: Symbols| match symbols {
        // The batch commands' word, and the American spelling.
        Symbols::Numbers => PossibleValue::new(symbols.id()).alias("digits"),
        Symbols::Colours => PossibleValue::new(symbols.id()).alias("colors"),
        _ => symbols.id().into(),
    };
    PossibleValuesParser::new(Symbols::ALL.map(value)).map(|name| match name.as_str() {
        "colors" => Symbols::Colours,
        name => Symbols::from_id(name).unwrap_or_default(),
    })
}

/// How a game's end becomes the command's.
pub fn conclude(outcome: Result<(), Error>, words: Words) -> Result<Status, Failure> {
    match outcome {
        Ok(()) => Ok(Status::Done),
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(Status::Done),
        Err(error @ Error::GaveUp) => Err(Failure::new(Status::GaveUp, error.message(words))),
        Err(error) => Err(Failure::bad_input(error.message(words))),
    }
}

pub fn run(args: &Args, words: Words) -> Result<Status, Failure> {
    let shape = args.shape.get()?;
    let start = match &args.file {
        Some(path) => start_from_file(path, shape, args, words)?,
        None if args.new || shape.is_some() || args.level.is_some() || args.seed.is_some() => {
            Start::New {
                shape,
                level: args.level,
                seed: args.seed,
            }
        }
        None => Start::Resume,
    };
    let request = Request {
        start,
        symbols: args.looks.symbols,
        plain: args.looks.is_plain(),
    };
    conclude(ninefold_tui::play::run(&request, words), words)
}

fn start_from_file(
    path: &Path,
    shape: Option<Shape>,
    args: &Args,
    words: Words,
) -> Result<Start, Failure> {
    if path == STDIN {
        return Err(Failure::bad_input(
            "play reads its moves from standard input, so the puzzle must be in a file; save it and name that",
        ));
    }
    let name = printable_name(path);
    let say = |id| {
        words.format(
            id,
            &[("file", (*name).into()), ("number", args.number.into())],
        )
    };
    let file = File::open(path).map_err(|error| Failure::bad_input(format!("{name}: {error}")))?;
    let file_name = path
        .file_name()
        .map(|name| name.to_string_lossy().into_owned());
    let options = ReadOptions {
        from: args.from,
        size: shape.map(Shape::side),
        boxes: shape,
        file_name,
    };
    let record = Reader::new(file, &options)
        .nth(args.number as usize - 1)
        .ok_or_else(|| Failure::bad_input(say("play-file-empty")))?
        .map_err(|error| Failure::bad_input(error.report(&name)))?;

    match Solver::with_budget(PROOF_BUDGET).check(record.grid()) {
        Ok(Verdict::Unique(puzzle)) => {
            let progress = record
                .progress()
                .map(|progress| actions(puzzle.shape(), progress))
                .unwrap_or_default();
            Ok(Start::Puzzle {
                puzzle: Box::new(puzzle),
                progress,
                afresh: args.new,
            })
        }
        Ok(Verdict::None) => {
            let clash = record
                .grid()
                .clash()
                .map(|clash| format!(" ({clash})"))
                .unwrap_or_default();
            Err(Failure::new(
                Status::Unsolved,
                say("play-file-no-solution") + &clash,
            ))
        }
        Ok(Verdict::Several(..)) => Err(Failure::new(Status::Unsolved, say("play-file-several"))),
        Err(_) => Err(Failure::new(
            Status::GaveUp,
            format!("{name}: {}", Error::GaveUp.message(words)),
        )),
    }
}

/// The entries and marks that another program saved, as moves of this game.
fn actions(shape: Shape, progress: &Progress) -> Vec<Action> {
    let cells = |cell| vec![shape.index_of(cell)];
    let entries = progress.entries().map(|(cell, digit)| Action::Enter {
        cells: cells(cell),
        digit: digit.get(),
    });
    let marks = shape.digits().iter().map(|digit| {
        let marked = progress.marks().filter(|(_, marks)| marks.contains(digit));
        Action::Centre {
            cells: marked.map(|(cell, _)| shape.index_of(cell)).collect(),
            digit: digit.get(),
        }
    });
    entries.chain(marks).collect()
}
