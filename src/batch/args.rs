use super::input::Syntax;
use super::run::Batch;
use super::style::Style;
use crate::options::{InputArgs, OutputArgs, ThreadArgs};
use crate::status::CommandError;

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
    pub fn get(&self) -> Result<Batch<'_>, CommandError> {
        Ok(Batch {
            files: &self.input.files,
            syntax: Syntax::Any(self.input.read_options()?),
            style: Style {
                is_format_named: self.output.is_format_named(),
                ..Style::new(self.output.format(), self.output.symbols.get())
            },
            threads: self.threads.get(),
        })
    }
}
