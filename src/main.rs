//! The `ninefold` command: arguments, threads, progress and exit status.

mod batch;
mod commands;
mod console;
mod options;
mod status;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use ninefold_words::{Language, Words};

use crate::commands::Command;
use crate::status::{Failure, Status};

/// The Sudoku toolkit: solve, count, rate, generate, play and print.
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// The language of games, hints and sheets: en, es or ca [default: the locale's]
    #[arg(long, global = true, value_name = "LANG", display_order = 100)]
    lang: Option<Language>,
}

const AFTER_HELP: &str = "\
Examples:
  ninefold solve puzzles.txt        Solve every puzzle in a file
  ninefold generate --level hard    Make a new puzzle
  ninefold play                     Play in the terminal
  ninefold serve --open             Play in the browser
  ninefold help solve               Show the options of one command

Exit status:
  0 done, 1 a puzzle has no solution or not exactly one, 2 bad input or usage, 3 gave up";

fn main() -> ExitCode {
    let cli = Cli::parse();
    let words = Words::new(cli.lang.unwrap_or_else(language_of_locale));
    let outcome = match cli.command {
        Some(command) => command.run(words),
        None => without_command(words),
    };
    outcome.unwrap_or_else(Failure::report).into()
}

fn language_of_locale() -> Language {
    let locales: Vec<String> = sys_locale::get_locales().collect();
    Language::first_known(locales.iter().map(String::as_str))
}

/// A person is shown the way to the games. A script has made a mistake.
fn without_command(words: Words) -> Result<Status, Failure> {
    if io::stdout().is_terminal() {
        writeln!(io::stdout(), "{}", words.get("short-help"))?;
        return Ok(Status::Done);
    }
    console::warn(&Cli::command().render_help().to_string());
    Ok(Status::BadInput)
}
