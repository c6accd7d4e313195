use std::io::{self, Write};

use clap::ValueEnum;
use ninefold_game::tournament::Tournament;
use ninefold_game::tournament::results::{self, CsvStyle, ScoreRecord};
use ninefold_store::{Store, StoreError};
use ninefold_words::Words;

use super::play::data_folder;
use crate::status::{CommandError, Status};

/// Show the tournament's ranking
///
/// A game scores 60000 / (60 + seconds), and scores add up. A tie goes to the lower total time.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ScoresCommand {
    /// Show the tournament with this number, from 1 [default: the current one]
    #[arg(long, value_name = "N")]
    tournament: Option<u32>,

    /// Show every tournament, the oldest first
    #[arg(long, conflicts_with = "tournament")]
    all: bool,

    /// How to write the ranking
    #[arg(long, default_value = "table")]
    format: ScoresFormat,
}

const EXAMPLES: &str = "\
Examples:
  ninefold scores
  ninefold scores --tournament 1 --format json
  ninefold scores --all --format csv > scores.csv";

#[derive(Clone, Copy, ValueEnum)]
enum ScoresFormat {
    /// A table for people
    #[value(aliases = ["grid", "line"])]
    Table,
    /// One JSON object a line, best first
    Json,
    /// A header, then one record a player
    Csv,
}

struct DatedTournament {
    date: String,
    tournament: Tournament,
}

pub fn run(args: &ScoresCommand, words: Words) -> Result<Status, CommandError> {
    let listed = read(args, words)?;
    let out = &mut io::stdout().lock();
    let written = match args.format {
        ScoresFormat::Table => write_tables(out, &listed, words),
        ScoresFormat::Json => write_json(out, &listed),
        ScoresFormat::Csv => {
            out.write_all(results::csv(records(&listed), CsvStyle::Scores).as_bytes())
        }
    };
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(Status::Done),
    }
}

fn read(args: &ScoresCommand, words: Words) -> Result<Vec<DatedTournament>, CommandError> {
    let failure = |error: StoreError| CommandError::bad_input(error.message(words));
    let mut store = Store::open_existing(&data_folder(words)?).map_err(failure)?;
    let latest = store
        .as_mut()
        .map_or(Ok(0), Store::latest_tournament)
        .map_err(failure)?;
    let numbers = match args.tournament {
        Some(number) if (1..=latest).contains(&number) => number..=number,
        Some(number) => {
            let reason = words.format("ranking-no-such-tournament", &[("number", number.into())]);
            return Err(CommandError::bad_input(reason));
        }
        None if args.all => 1..=latest,
        None => latest.max(1)..=latest,
    };
    let Some(mut store) = store else {
        return Ok(Vec::new());
    };
    let load = |number| {
        Ok(DatedTournament {
            date: store.tournament_date(number).map_err(failure)?,
            tournament: store.tournament(number).map_err(failure)?,
        })
    };
    numbers.map(load).collect()
}

fn write_tables(out: &mut impl Write, listed: &[DatedTournament], words: Words) -> io::Result<()> {
    if listed.is_empty() {
        return writeln!(out, "{}", words.get("ranking-empty"));
    }
    let table = |listed: &DatedTournament| {
        let heading =
            words.tournament_heading(listed.tournament.number, listed.tournament.settings);
        let ranking = words.ranking(&listed.tournament);
        format!("{heading} · {}\n{ranking}", listed.date)
    };
    let tables: Vec<String> = listed.iter().map(table).collect();
    writeln!(out, "{}", tables.join("\n\n"))
}

fn records(listed: &[DatedTournament]) -> impl Iterator<Item = ScoreRecord> {
    let tournaments = listed.iter().map(|listed| &listed.tournament);
    tournaments.flat_map(results::records)
}

fn write_json(out: &mut impl Write, listed: &[DatedTournament]) -> io::Result<()> {
    records(listed).try_for_each(|record| writeln!(out, "{}", serde_json::to_string(&record)?))
}
