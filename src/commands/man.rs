use std::io;

use clap::Command;
use clap_mangen::Man;

use super::output::print;
use crate::cli::Cli;
use crate::status::{CommandError, Status};

/// Write the man page
///
/// One file holds a page for ninefold and one for each command. Save it where `man` looks, or read it with `man -l ninefold.1`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ManCommand {}

const EXAMPLES: &str = "\
Examples:
  ninefold man > ninefold.1
  ninefold man > ~/.local/share/man/man1/ninefold.1";

pub fn run() -> Result<Status, CommandError> {
    print(pages(&Cli::whole())?.as_slice())?;
    Ok(Status::Done)
}

fn pages(whole: &Command) -> io::Result<Vec<u8>> {
    let commands = whole
        .get_subcommands()
        .filter(|command| command.get_name() != "help");
    let mut roff = Vec::new();
    for command in [whole].into_iter().chain(commands) {
        // An empty date would be left out, and the version would take its place.
        Man::new(command.clone())
            .date("\"\"")
            .source(concat!("ninefold ", env!("CARGO_PKG_VERSION")))
            .manual("User Commands")
            .render(&mut roff)?;
    }
    Ok(roff)
}
