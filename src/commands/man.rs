use std::io::{self, Write};

use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::output::print;
use crate::cli::Cli;
use crate::status::{Failure, Status};

/// Write the man page
///
/// The one page covers every command. Save it where `man` looks, or read it with `man -l ninefold.1`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

const EXAMPLES: &str = "\
Examples:
  ninefold man > ninefold.1
  ninefold man > ~/.local/share/man/man1/ninefold.1";

type Render = fn(&Man, &mut dyn Write) -> io::Result<()>;

pub fn run() -> Result<Status, Failure> {
    print(page(&Cli::whole())?.as_bytes())?;
    Ok(Status::Done)
}

fn page(whole: &Command) -> io::Result<String> {
    // An empty date would be left out, and the version would take its place.
    let man = Man::new(whole.clone())
        .title("NINEFOLD")
        .date("\"\"")
        .manual("User Commands");
    let mut page = Roff::new().render();
    page += &section(&man, Man::render_title)?;
    page += &section(&man, Man::render_name_section)?;
    page += &body(whole)?;
    for command in whole
        .get_subcommands()
        .filter(|command| command.get_name() != "help")
    {
        page += &format!(".SH \"NINEFOLD {}\"\n", command.get_name().to_uppercase());
        // The options that every command has are given once, above.
        let is_shared = |arg: &Arg| {
            whole
                .get_arguments()
                .any(|shared| shared.get_id() == arg.get_id())
        };
        let command = command
            .clone()
            .mut_args(|arg| if is_shared(&arg) { arg.hide(true) } else { arg });
        page += &body(&command)?
            .replace("\n.SH ", "\n.SS ")
            .replacen(".SH ", ".SS ", 1);
    }
    Ok(page)
}

fn body(command: &Command) -> io::Result<String> {
    // clap_mangen's own synopsis lists every option, but without its value.
    let usage = command
        .clone()
        .render_usage()
        .to_string()
        .replace("Usage: ", "");
    let man = Man::new(
        command
            .clone()
            .override_usage(usage)
            .mut_args(with_values_in_a_sentence),
    );
    let renders: [Render; 3] = [
        Man::render_synopsis_section,
        Man::render_description_section,
        Man::render_options_section,
    ];
    let sections: io::Result<String> = renders
        .into_iter()
        .map(|render| section(&man, render))
        .collect();
    Ok(sections? + &closing_sections(command))
}

/// As a list, each bare word would take two lines.
fn with_values_in_a_sentence(arg: Arg) -> Arg {
    let values = arg.get_possible_values();
    if values.is_empty() || arg.is_hide_possible_values_set() || values[0].get_help().is_some() {
        return arg;
    }
    let names: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
    let help = arg
        .get_long_help()
        .or(arg.get_help())
        .map(ToString::to_string)
        .unwrap_or_default();
    arg.long_help(format!("{help}\n\nOne of: {}", names.join(", ")))
        .hide_possible_values(true)
}

/// One of clap_mangen's sections, without the definitions that it puts before each.
fn section(man: &Man, render: Render) -> io::Result<String> {
    let mut text = Vec::new();
    render(man, &mut text)?;
    Ok(without_definitions(&String::from_utf8_lossy(&text)))
}

fn without_definitions(roff: &str) -> String {
    roff.replacen(&Roff::new().render(), "", 1)
}

/// The examples and the other blocks that end the help, with their lines kept as they are.
fn closing_sections(command: &Command) -> String {
    let text = command
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    let mut roff = Roff::new();
    for (heading, lines) in text
        .split("\n\n")
        .filter_map(|block| block.split_once(":\n"))
    {
        roff.control("SH", [heading.to_uppercase().as_str()])
            .control("nf", []);
        for line in lines.lines() {
            roff.text([roman(line.trim_start())]);
        }
        roff.control("fi", []);
    }
    without_definitions(&roff.render())
}
