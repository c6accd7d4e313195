//! The pipeline of every command that answers puzzle by puzzle.
//!
//! Workers take turns to read a batch of records, answer it on their own, and hand the text to
//! [`order`], which writes it in input order. Memory stays flat, since only a few batches exist at once.

mod input;
mod order;
mod report;
mod workers;

use std::path::PathBuf;

use ninefold_formats::{Record, Symbols};

pub use crate::files::printable_name;
pub use input::Syntax;
pub use report::{Problem, Report};

use crate::console::Console;
use crate::options::{Format, InputArgs, OutputArgs, ThreadArgs};
use crate::status::{Failure, Status};

/// What a command reads, and how it writes.
pub struct Batch<'a> {
    pub files: &'a [PathBuf],
    pub syntax: Syntax,
    pub style: Style,
    pub threads: usize,
}

/// How a [`Report`] writes.
#[derive(Clone, Copy)]
pub struct Style {
    pub format: Format,
    pub symbols: Symbols,
    /// Whether `invalid` stands in the place of a record that could not be read.
    pub marks_invalid: bool,
    /// Whether a blank line follows each word that stands for a grid, as it does each grid.
    pub spaced: bool,
    /// Whether an empty line parts one record's results from the next's.
    pub parted: bool,
}

impl Style {
    pub fn new(format: Format, symbols: Symbols) -> Self {
        Self {
            format,
            symbols,
            marks_invalid: true,
            spaced: false,
            parted: false,
        }
    }
}

/// The options of a batch command.
#[derive(clap::Args)]
pub struct BatchArgs {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl BatchArgs {
    pub fn get(&self) -> Result<Batch<'_>, Failure> {
        Ok(Batch {
            files: &self.input.files,
            syntax: Syntax::Any(self.input.read_options()?),
            style: Style::new(self.output.format(), self.output.symbols.get()),
            threads: self.threads.get(),
        })
    }
}

impl Batch<'_> {
    /// Calls `answer` on runs of readable records, from several threads, and reports the others.
    ///
    /// A grid larger than 9x9 comes alone. Runs are short while records take long.
    pub fn run(self, answer: impl Fn(&[&Record], &mut Report) + Sync) -> Status {
        Console::watch(input::total_size(self.files), |console| {
            workers::run(self, console, &answer)
        })
    }
}
