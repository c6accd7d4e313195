//! Where the puzzles come from: files, the generator, or nowhere for blank grids.

use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;

use ninefold_core::generate::variant_levels;
use ninefold_core::grid::{Puzzle, Shape};
use ninefold_core::logic::Level;
use ninefold_core::rules::{Rules, RulesError, Variant};
use ninefold_formats::ReadOptions;
use ninefold_formats::native::Symbols;
use ninefold_ops::Limits;
use ninefold_ops::generate::Series;
use ninefold_print::{MAX_PUZZLES, PrintEntry, PrintOptions};

use super::from_files::FilePuzzles;
use crate::commands::generate::{GenerateArgs, make_with_progress};
use crate::console::{Console, Total};
use crate::files::STDIN;
use crate::no_effect;
use crate::options::{InputArgs, ThreadArgs};
use crate::status::CommandError;

/// It divides evenly among any number of levels.
const BOOK_COUNT: usize = 60;

#[derive(clap::Args)]
pub struct SourceArgs {
    #[command(flatten)]
    input: InputArgs,

    /// How many puzzles, for each pupil in a class [default: all of a file, one page, or 60 in a book]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=MAX_PUZZLES as i64))]
    count: Option<u32>,

    /// Print empty grids
    #[arg(long, conflicts_with_all = ["files", "answers", "class", "book", "qr"])]
    blank: bool,

    #[command(flatten)]
    request: GenerateArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

/// Puzzles whose size and number are known, though the slow work on them is still to do.
pub enum PuzzleSource {
    Files {
        puzzles: FilePuzzles,
        seed: Option<u64>,
        threads: usize,
    },
    /// One series for each level.
    New {
        series: Vec<Series>,
        shape: Shape,
        variants: Vec<Variant>,
        seed: u64,
        threads: usize,
    },
    Blank {
        rules: Rules,
        count: usize,
    },
}

impl SourceArgs {
    pub fn files(&self) -> &[PathBuf] {
        &self.input.files
    }

    pub fn open(&self, options: &PrintOptions) -> Result<PuzzleSource, CommandError> {
        let is_class = options.is_class();
        let count = self.count.map(|count| count as usize);
        let stdin = [PathBuf::from(STDIN)];
        let files = if self.is_piped(is_class)? {
            &stdin
        } else {
            self.files()
        };
        if self.request.describes_puzzles() && (self.blank || !files.is_empty()) {
            return Err(CommandError::bad_input(
                "options such as --level and --symmetry make new puzzles, so they cannot go with a file or --blank",
            ));
        }
        if !files.is_empty() {
            let seed = is_class.then(|| self.seed()).transpose()?;
            let is_book_file = |path: &PathBuf| path.extension().is_some_and(|end| end == "toml");
            let advise = |error| match files.iter().any(is_book_file) {
                true => CommandError::bad_input("a book file is given with --book-file"),
                false => error,
            };
            return (self.in_files(files, &self.read_options()?, count, seed)).map_err(advise);
        }

        // Only now is it known that standard input holds no puzzles either.
        if self.input.read_options()?.from.is_some() {
            no_effect::warn("from", "when no puzzles are read");
        }
        let shape = self.input.shape()?.unwrap_or(Shape::CLASSIC);
        let is_book = options.is_book();
        let count = count.unwrap_or(if is_book {
            BOOK_COUNT
        } else {
            options.per_page.unwrap_or(1)
        });
        let variants = self.input.variants.get();
        if self.blank {
            let add = |rules: Rules, &variant| match variant {
                // The stand-in regions of a prime side would pass for a jigsaw's.
                Variant::Jigsaw => Err(RulesError::NeedsDrawing(variant)),
                _ => rules.with_variant(variant),
            };
            let rules = variants.iter().try_fold(Rules::classic(shape), add);
            let rules = rules.map_err(|error| CommandError::bad_input(error.to_string()))?;
            return Ok(PuzzleSource::Blank { rules, count });
        }
        let seed = self.seed()?;
        self.new_puzzles(&self.request, shape, variants, count, seed, is_book)
    }

    pub fn read_options(&self) -> Result<ReadOptions, CommandError> {
        self.input.read_options()
    }

    pub fn in_files(
        &self,
        files: &[PathBuf],
        options: &ReadOptions,
        count: Option<usize>,
        seed: Option<u64>,
    ) -> Result<PuzzleSource, CommandError> {
        Ok(PuzzleSource::Files {
            puzzles: FilePuzzles::read(files, options, count)?,
            seed,
            threads: self.threads.get(),
        })
    }

    /// The new puzzles of one section of a book file.
    pub fn for_section(
        &self,
        shape: Shape,
        variants: &[Variant],
        level: Option<Level>,
        count: usize,
        seed: u64,
    ) -> Result<PuzzleSource, CommandError> {
        let request = level.map_or(self.request.clone(), |level| self.request.at_level(level));
        self.new_puzzles(&request, shape, variants, count, seed, true)
    }

    /// In a book they rise through the levels, unless the request has a say in that.
    fn new_puzzles(
        &self,
        request: &GenerateArgs,
        shape: Shape,
        variants: &[Variant],
        count: usize,
        seed: u64,
        is_book: bool,
    ) -> Result<PuzzleSource, CommandError> {
        let levels = variant_levels(shape, variants);
        // If there are no levels, the generator knows why.
        let series = if is_book && request.leaves_level_open() && !levels.is_empty() {
            // Equal shares, with what is left over going to the easiest levels.
            let share = |(index, &level): (usize, &Level)| {
                let share = (count - index).div_ceil(levels.len());
                // With one seed for all, the levels could start from the same solutions.
                let seed = seed ^ ((index as u64) << 56);
                (request.at_level(level)).series(shape, variants, seed, share as u64)
            };
            Result::from_iter(levels.iter().take(count).enumerate().map(share))?
        } else {
            vec![request.series(shape, variants, seed, count as u64)?]
        };
        Ok(PuzzleSource::New {
            series,
            shape,
            variants: variants.into(),
            seed,
            threads: self.threads.get(),
        })
    }

    /// A new puzzle of the same size and variants as this one, if such puzzles can be made.
    pub fn another_like(&self, puzzle: &Puzzle, level: Level, seed: u64) -> Option<Puzzle> {
        let variants = puzzle.rules().variants();
        let series = self
            .request
            .at_level(level)
            .series(puzzle.shape(), &variants, seed, 1);
        series.ok()?.puzzles().next()?.ok()
    }

    /// Whether puzzles wait on standard input, with no option that asks for others.
    fn is_piped(&self, is_class: bool) -> Result<bool, CommandError> {
        let asks_for_others = !self.files().is_empty()
            || self.blank
            || self.count.is_some()
            || self.input.shape()?.is_some()
            || self.request.describes_puzzles()
            || (self.request.has_seed() && !is_class);
        let has_text = || {
            io::stdin()
                .lock()
                .fill_buf()
                .is_ok_and(|bytes| !bytes.is_empty())
        };
        Ok(!asks_for_others && !io::stdin().is_terminal() && has_text())
    }

    pub fn has_seed(&self) -> bool {
        self.request.has_seed()
    }

    /// A new seed has just nine digits, because people copy it from paper.
    pub fn seed(&self) -> Result<u64, CommandError> {
        if self.request.has_seed() {
            self.request.seed()
        } else {
            Ok(100_000_000 + self.request.seed()? % 900_000_000)
        }
    }
}

impl PuzzleSource {
    /// The seed that makes the same document again, if chance has any part in it.
    pub fn seed(&self) -> Option<u64> {
        match self {
            Self::Files { seed, .. } => *seed,
            Self::New { seed, .. } => Some(*seed),
            Self::Blank { .. } => None,
        }
    }

    /// The file, line and column of a puzzle that was read.
    pub fn place(&self, index: usize) -> Option<String> {
        match self {
            Self::Files { puzzles, .. } => Some(puzzles.place(index)),
            Self::New { .. } | Self::Blank { .. } => None,
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Files { puzzles, .. } => puzzles.records().count(),
            Self::New { series, .. } => series.iter().map(|series| series.count() as usize).sum(),
            Self::Blank { count, .. } => *count,
        }
    }

    pub fn largest_shape(&self) -> Shape {
        match self {
            Self::Files { puzzles, .. } => puzzles.largest().grid().shape(),
            Self::New { shape, .. } => *shape,
            Self::Blank { rules, .. } => rules.shape(),
        }
    }

    /// The variants of the largest puzzle.
    pub fn variants(&self) -> Vec<Variant> {
        match self {
            Self::Files { puzzles, .. } => puzzles.largest().grid().rules().variants(),
            Self::New { variants, .. } => variants.clone(),
            Self::Blank { rules, .. } => rules.variants(),
        }
    }

    /// The symbols that the puzzles came in.
    pub fn symbols(&self) -> Symbols {
        match self {
            Self::Files { puzzles, .. } => puzzles.largest().symbols(),
            Self::New { .. } | Self::Blank { .. } => Symbols::Numbers,
        }
    }

    pub fn entries(&self) -> Result<Vec<PrintEntry>, CommandError> {
        let total = Total::Puzzles(self.count() as u64);
        match self {
            Self::Files {
                puzzles, threads, ..
            } => Console::watch(total, |console| puzzles.rate(console, *threads)),
            Self::New {
                series, threads, ..
            } => Console::watch(total, |console| generate(console, series, *threads)),
            Self::Blank { rules, count } => Ok(vec![PrintEntry::blank(rules.clone()); *count]),
        }
    }
}

fn generate(
    console: &Console,
    all: &[Series],
    threads: usize,
) -> Result<Vec<PrintEntry>, CommandError> {
    let mut entries = Vec::new();
    for series in all {
        let entry = |puzzle: &Puzzle| {
            let level = series.level_of(puzzle, &Limits::DEFAULT)?;
            Ok(PrintEntry::new(puzzle.clone(), level))
        };
        make_with_progress(series, threads, &console.progress, entry, |batch| {
            entries.extend(batch)
        })?;
    }
    Ok(entries)
}
