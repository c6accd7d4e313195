use std::time::Duration;

use ninefold_core::logic::Level;
use ninefold_game::tournament::WantedSettings;
use ninefold_tui::tournament::TournamentRequest;
use ninefold_words::Words;

use super::play::{LookArgs, conclude, data_folder};
use crate::options::ShapeArgs;
use crate::status::{CommandError, Status};
use crate::values;

const LONGEST_PENALTY: u64 = 3600;

/// Race on 4x4 boards: up to five players, with ten games each
///
/// A game scores 60000 / (60 + seconds), so a faster one always scores more, and scores add up.
/// A tie goes to the lower total time. Everybody's first game is a disguised copy of one puzzle, and
/// so is the second, and so on. There are no hints. A game that is left resumes later, and its clock
/// runs meanwhile.
///
/// The size, level and penalty are fixed when a tournament starts.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct TournamentCommand {
    /// Play one game under this nickname, then exit
    #[arg(long, value_name = "NICK")]
    player: Option<String>,

    /// Start another tournament. The old ones are kept: see `ninefold scores --all`
    #[arg(long)]
    new: bool,

    /// Add this time for each wrong entry [default: 0]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(..=LONGEST_PENALTY))]
    penalty: Option<u64>,

    /// The level, by name or from 1 to 6 [default: easy; beginner for 4x4]
    #[arg(long, value_parser = values::level())]
    level: Option<Level>,

    #[command(flatten)]
    shape: ShapeArgs,

    #[command(flatten)]
    looks: LookArgs,
}

const EXAMPLES: &str = "\
Score:
  60000 / (60 + seconds) for each game: 800 points at 15 s, 500 at one minute

Examples:
  ninefold tournament
  ninefold tournament --symbols figures
  ninefold tournament --new --size 6 --level easy --penalty 5
  ninefold tournament --plain --player Ana";

pub fn run(args: &TournamentCommand, words: Words) -> Result<Status, CommandError> {
    let request = TournamentRequest {
        new: args.new,
        settings: WantedSettings {
            shape: args.shape.get()?,
            level: args.level,
            penalty: args.penalty.map(Duration::from_secs),
        },
        player: args.player.clone(),
        symbols: args.looks.symbols.unwrap_or_default(),
        plain: args.looks.is_plain(),
    };
    let outcome = ninefold_tui::tournament::run(&request, &data_folder(words)?, words);
    conclude(outcome, words)
}
