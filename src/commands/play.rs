use std::io;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold_core::grid::Shape;
use ninefold_core::logic::Level;
use ninefold_formats::native::{Progress, Symbols};
use ninefold_formats::{InputFormat, ReadOptions};
use ninefold_ops::{Limits, NoAnswer, prove};
use ninefold_tui::play::{GameRequest, WhichGame};
use ninefold_tui::{GameError, needs_plain_mode};
use ninefold_words::Words;

use crate::files::{STDIN, printable_name, read_records};
use crate::options::{ShapeArgs, VariantArgs};
use crate::status::{CommandError, Status};
use crate::values;

/// Play Sudoku in the terminal
///
/// With no options it goes on with your last game, or starts an easy 9x9. Every move is saved.
/// In the game, F1 or Esc shows the keys.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct PlayCommand {
    /// Play a puzzle from this file, or go on with its saved game
    #[arg(conflicts_with_all = ["level", "seed"])]
    file: Option<PathBuf>,

    /// Which of the file's puzzles to play
    #[arg(long, value_name = "N", requires = "file", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    number: u32,

    /// Read only this format [default: detect]
    #[arg(long, value_name = "FORMAT", requires = "file", value_parser = values::input_format())]
    from: Option<InputFormat>,

    /// Drop a full grid that solves the puzzle just before it
    #[arg(long, requires = "file")]
    skip_solutions: bool,

    /// Start a new game. The last one stays saved
    #[arg(long)]
    new: bool,

    /// The level of a new puzzle, by name or from 1 to 6
    #[arg(long, value_parser = values::level())]
    level: Option<Level>,

    #[command(flatten)]
    shape: ShapeArgs,

    #[command(flatten)]
    variants: VariantArgs,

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
  ninefold play --variant killer
  ninefold play --size 4 --symbols figures
  ninefold play puzzles.txt --number 12
  ninefold play --plain";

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
        self.plain || needs_plain_mode()
    }
}

fn symbols_parser() -> impl TypedValueParser<Value = Symbols> {
    let value = |symbols: Symbols| match symbols {
        // The batch commands' word, and the American spelling.
        Symbols::Numbers => PossibleValue::new(symbols.id()).alias("digits"),
        Symbols::Colours => PossibleValue::new(symbols.id()).alias("colors"),
        _ => symbols.id().into(),
    };
    PossibleValuesParser::new(Symbols::FOR_GAMES.map(value)).try_map(|name| match name.parse() {
        Ok(Symbols::Digits) => Ok(Symbols::Numbers),
        parsed => parsed,
    })
}

/// The folder in which games and scores are stored.
pub fn data_folder(words: Words) -> Result<PathBuf, CommandError> {
    ninefold_store::data_folder()
        .ok_or_else(|| CommandError::bad_input(words.get("error-no-data-folder")))
}

/// How a game's end becomes the command's.
pub fn conclude(outcome: Result<(), GameError>, words: Words) -> Result<Status, CommandError> {
    match outcome {
        Ok(()) => Ok(Status::Done),
        Err(GameError::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(Status::Done),
        Err(error @ GameError::GaveUp) => {
            Err(CommandError::new(Status::GaveUp, error.message(words)))
        }
        Err(error) => Err(CommandError::bad_input(error.message(words))),
    }
}

pub fn run(args: &PlayCommand, words: Words) -> Result<Status, CommandError> {
    let variants = args.variants.get().to_vec();
    let (shape, level, seed) = (args.shape.get_for(&variants)?, args.level, args.seed);
    let wants_new =
        args.new || !variants.is_empty() || shape.is_some() || level.is_some() || seed.is_some();
    let request = GameRequest {
        game: match &args.file {
            Some(path) => game_in_file(path, shape, args, words)?,
            None if wants_new => WhichGame::New {
                shape,
                variants,
                level,
                seed,
            },
            None => WhichGame::Resume,
        },
        symbols: args.looks.symbols,
        plain: args.looks.is_plain(),
    };
    let outcome = ninefold_tui::play::run(&request, &data_folder(words)?, words);
    conclude(outcome, words)
}

fn game_in_file(
    path: &Path,
    shape: Option<Shape>,
    args: &PlayCommand,
    words: Words,
) -> Result<WhichGame, CommandError> {
    if path == STDIN {
        return Err(CommandError::bad_input(
            "play reads its moves from standard input, so the puzzle must be in a file; save it and name that",
        ));
    }
    let name = printable_name(path);
    let arguments = [("file", (*name).into()), ("number", args.number.into())];
    let say = |id| words.format(id, &arguments);
    let options = ReadOptions {
        from: args.from,
        size: shape.map(Shape::side),
        boxes: shape,
        variants: args.variants.get().to_vec(),
        skip_solutions: args.skip_solutions,
        ..ReadOptions::default()
    };
    let mut reader = read_records(path, &options)
        .map_err(|error| CommandError::bad_input(format!("{name}: cannot be opened: {error}")))?;
    let item = reader.nth(args.number as usize - 1);
    for warning in reader.take_warnings() {
        crate::console::warn(&warning.report(&name));
    }
    let record = item
        .ok_or_else(|| CommandError::bad_input(say("play-file-empty")))?
        .map_err(|error| CommandError::bad_input(error.report(&name)))?;

    let puzzle = prove(record.grid(), Limits::DEFAULT.proof).map_err(|lack| match lack {
        NoAnswer::NoSolution(clash) => {
            let breach = || Some(record.grid().breaches().first()?.to_string());
            let cause = clash.map(|clash| clash.to_string()).or_else(breach);
            let cause = cause.map(|cause| format!(" ({cause})")).unwrap_or_default();
            CommandError::new(Status::Unsolved, say("play-file-no-solution") + &cause)
        }
        NoAnswer::Several(_) => CommandError::new(Status::Unsolved, say("play-file-several")),
        NoAnswer::GaveUp => CommandError::new(
            Status::GaveUp,
            format!("{name}: {}", words.get("error-gave-up")),
        ),
        NoAnswer::Unsupported(reason) => CommandError::bad_input(reason),
    })?;
    let progress = record.progress().cloned();
    Ok(WhichGame::Puzzle {
        progress: progress.unwrap_or_else(|| Progress::new(puzzle.shape())),
        puzzle: Box::new(puzzle),
        afresh: args.new,
    })
}
