//! The `ninefold` command: arguments, threads, progress and exit status.

mod batch;
mod cli;
mod commands;
mod console;
mod files;
mod locale;
mod no_effect;
mod options;
mod status;
mod values;
mod workbook;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use ninefold_words::Words;

use crate::cli::Cli;
use crate::status::{CommandError, Status};

fn main() -> ExitCode {
    let cli = Cli::read();
    let words = Words::new(cli.lang.unwrap_or_else(locale::language));
    let outcome = match cli.command {
        Some(command) => command.run(words),
        None => without_command(words),
    };
    let status = outcome.unwrap_or_else(CommandError::report);
    // The work may have ended before the watcher saw the signal.
    console::die_if_signalled();
    status.into()
}

/// A person is shown the way to the games. A script has made a mistake.
fn without_command(words: Words) -> Result<Status, CommandError> {
    if io::stdout().is_terminal() {
        writeln!(io::stdout(), "{}", words.get("short-help"))?;
        return Ok(Status::Done);
    }
    console::warn(&Cli::whole().render_help().to_string());
    Ok(Status::BadInput)
}
