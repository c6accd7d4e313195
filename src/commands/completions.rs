use clap_complete::Shell;

use super::output::print;
use crate::cli::Cli;
use crate::status::{CommandError, Status};

/// Write a script with which a shell completes commands and options
///
/// Save it where the shell looks for such scripts, and start a new shell. For zsh, that is any folder
/// in $fpath.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct CompletionsCommand {
    /// The shell that will read the script
    shell: Shell,
}

const EXAMPLES: &str = "\
Examples:
  ninefold completions bash > ~/.local/share/bash-completion/completions/ninefold
  ninefold completions zsh > ~/.zfunc/_ninefold
  ninefold completions fish > ~/.config/fish/completions/ninefold.fish";

pub fn run(args: &CompletionsCommand) -> Result<Status, CommandError> {
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut Cli::whole(),
        env!("CARGO_BIN_NAME"),
        &mut script,
    );
    print(script.as_slice())?;
    Ok(Status::Done)
}
