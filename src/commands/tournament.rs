use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use ninefold_core::logic::Level;
use ninefold_game::tournament::{MAX_GAMES, MAX_PENALTY, MAX_PLAYERS, WantedSettings};
use ninefold_tui::tournament::{self, TournamentRequest};
use ninefold_words::Words;

use super::play::{LookArgs, conclude, data_folder};
use crate::options::ShapeArgs;
use crate::status::{CommandError, Status};
use crate::values;

/// Race on 4x4 boards: by default five players, with ten games each
///
/// A game scores 60000 / (60 + seconds), so a faster one always scores more, and scores add up.
/// A tie goes to the lower total time. Everybody's first game is a disguised copy of one puzzle, and
/// so is the second, and so on. There are no hints. A game that is left resumes later, and its clock
/// runs meanwhile.
///
/// The size, level, penalty and limits are fixed when a tournament starts. To let players in from
/// their browsers, see `ninefold serve --tournament`.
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
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(..=MAX_PENALTY))]
    penalty: Option<u64>,

    /// The level, by name or from 1 to 6 [default: easy; beginner for 4x4]
    #[arg(long, value_parser = values::level())]
    level: Option<Level>,

    #[command(flatten)]
    shape: ShapeArgs,

    #[command(flatten)]
    limits: LimitArgs,

    /// Give a player another nickname, then exit
    #[arg(long, num_args = 2, value_names = ["OLD", "NEW"], action = clap::ArgAction::Set)]
    #[arg(conflicts_with_all = FOR_PLAYING, conflicts_with = "remove")]
    rename: Option<Vec<String>>,

    /// Take a player and their games out of the tournament, then exit
    #[arg(long, value_name = "NICK", conflicts_with_all = FOR_PLAYING)]
    remove: Option<String>,

    #[command(flatten)]
    looks: LookArgs,
}

const FOR_PLAYING: [&str; 9] = [
    "player", "new", "penalty", "level", "size", "boxes", "players", "games", "symbols",
];

/// `--players` and `--games`.
#[derive(clap::Args)]
pub struct LimitArgs {
    /// How many may join a new tournament, up to 200 [default: 5]
    #[arg(long, value_name = "N", value_parser = from_one_to(MAX_PLAYERS))]
    players: Option<usize>,

    /// How many games each player has in a new tournament, up to 50 [default: 10]
    #[arg(long, value_name = "N", value_parser = from_one_to(MAX_GAMES))]
    games: Option<usize>,
}

impl LimitArgs {
    pub fn wanted(&self) -> WantedSettings {
        WantedSettings {
            players: self.players,
            games: self.games,
            ..WantedSettings::default()
        }
    }
}

fn from_one_to(most: usize) -> RangedU64ValueParser<usize> {
    (1..=most as u64).into()
}

const EXAMPLES: &str = "\
Score:
  60000 / (60 + seconds) for each game: 800 points at 15 s, 500 at one minute

Examples:
  ninefold tournament
  ninefold tournament --symbols figures
  ninefold tournament --new --size 6 --level easy --penalty 5
  ninefold tournament --plain --player Ana
  ninefold tournament --new --players 30 --games 3";

pub fn run(args: &TournamentCommand, words: Words) -> Result<Status, CommandError> {
    let folder = data_folder(words)?;
    if let Some([old, new]) = args.rename.as_deref() {
        return conclude(tournament::rename(old, new, &folder, words), words);
    }
    if let Some(nickname) = &args.remove {
        return conclude(tournament::remove(nickname, &folder, words), words);
    }
    let request = TournamentRequest {
        new: args.new,
        settings: WantedSettings {
            shape: args.shape.get()?,
            level: args.level,
            penalty: args.penalty.map(Duration::from_secs),
            symbols: args.looks.symbols,
            ..args.limits.wanted()
        },
        player: args.player.clone(),
        plain: args.looks.is_plain(),
    };
    conclude(tournament::run(&request, &folder, words), words)
}
