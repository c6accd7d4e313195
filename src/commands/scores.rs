use std::io::{self, Write};
use std::time::Duration;

use clap::ValueEnum;
use ninefold_game::tournament::Tournament;
use ninefold_store::{Store, StoreError};
use ninefold_words::Words;
use serde::Serialize;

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
    number: u32,
    date: String,
    tournament: Tournament,
}

#[derive(Serialize)]
struct ScoreRecord {
    rank: usize,
    nickname: String,
    score: f64,
    games: usize,
    best_seconds: Option<f64>,
    total_seconds: f64,
    tournament: u32,
}

const CSV_HEADER: [&str; 7] = [
    "rank",
    "nickname",
    "score",
    "games",
    "best_seconds",
    "total_seconds",
    "tournament",
];

pub fn run(args: &ScoresCommand, words: Words) -> Result<Status, CommandError> {
    let listed = read(args, words)?;
    let out = &mut io::stdout().lock();
    let written = match args.format {
        ScoresFormat::Table => write_tables(out, &listed, words),
        ScoresFormat::Json => write_json(out, &listed),
        ScoresFormat::Csv => write_csv(out, &listed),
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
            number,
            date: store.tournament_date(number).map_err(failure)?,
            tournament: store.tournament(number).map_err(failure)?,
        })
    };
    numbers.map(load).collect()
}

fn write_tables(out: &mut impl Write, listed: &[DatedTournament], words: Words) -> io::Result<()> {
    if listed.is_empty() {
        return writeln!(out, "{}", words.ranking(&[]));
    }
    let table = |listed: &DatedTournament| {
        let heading = words.tournament_heading(listed.number, listed.tournament.settings);
        let ranking = words.ranking(&listed.tournament.ranking());
        format!("{heading} · {}\n{ranking}", listed.date)
    };
    let tables: Vec<String> = listed.iter().map(table).collect();
    writeln!(out, "{}", tables.join("\n\n"))
}

fn records(listed: &[DatedTournament]) -> impl Iterator<Item = ScoreRecord> {
    // Dividing whole milliseconds keeps the decimals short.
    let seconds = |time: Duration| time.as_millis() as f64 / 1000.0;
    listed.iter().flat_map(move |listed| {
        let ranking = listed.tournament.ranking().into_iter();
        ranking.map(move |standing| ScoreRecord {
            rank: standing.rank,
            nickname: standing.nickname.to_string(),
            score: standing.score,
            games: standing.games,
            best_seconds: standing.best_time.map(seconds),
            total_seconds: seconds(standing.total_time),
            tournament: listed.number,
        })
    })
}

fn write_json(out: &mut impl Write, listed: &[DatedTournament]) -> io::Result<()> {
    records(listed).try_for_each(|record| writeln!(out, "{}", serde_json::to_string(&record)?))
}

fn write_csv(out: &mut impl Write, listed: &[DatedTournament]) -> io::Result<()> {
    let mut csv = csv::WriterBuilder::new()
        .has_headers(false)
        .from_writer(Vec::new());
    csv.write_record(CSV_HEADER)?;
    for record in records(listed) {
        csv.serialize(ScoreRecord {
            nickname: as_spreadsheet_text(&record.nickname),
            ..record
        })?;
    }
    out.write_all(&csv.into_inner().map_err(|error| error.into_error())?)
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
/// One that splits records at semicolons would start a cell there too.
fn as_spreadsheet_text(nickname: &str) -> String {
    let starts_formula = |part: &str| {
        part.trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let parts = nickname.split(';').map(|part| {
        if starts_formula(part) {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    });
    parts.collect::<Vec<_>>().join(";")
}
