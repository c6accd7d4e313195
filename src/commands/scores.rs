use std::io::{self, Write};

use clap::ValueEnum;
use ninefold_game::tournament::{Standing, Tournament};
use ninefold_store::{Store, data_folder};
use ninefold_tui::Error;
use ninefold_tui::tournament::{heading, ranking_text};
use ninefold_words::Words;
use serde::Serialize;

use super::play::conclude;
use crate::status::{Failure, Status};

/// Show the tournament's ranking
///
/// A game scores 60000 / (60 + seconds), and scores add up. A tie goes to the lower total time.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Show the tournament with this number, from 1 [default: the current one]
    #[arg(long, value_name = "N")]
    tournament: Option<u32>,

    /// Show every tournament, the oldest first
    #[arg(long, conflicts_with = "tournament")]
    all: bool,

    /// How to write the ranking
    #[arg(long, default_value = "table")]
    format: Format,
}

const EXAMPLES: &str = "\
Examples:
  ninefold scores
  ninefold scores --tournament 1 --format json
  ninefold scores --all --format csv > scores.csv";

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// A table for people
    #[value(aliases = ["grid", "line"])]
    Table,
    /// One JSON object a line, best first
    Json,
    /// A header, then one record a player
    Csv,
}

struct Listed {
    number: u32,
    date: String,
    tournament: Tournament,
}

#[derive(Serialize)]
struct Line {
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

pub fn run(args: &Args, words: Words) -> Result<Status, Failure> {
    let outcome = read(args, words).and_then(|listed| {
        let out = &mut io::stdout().lock();
        Ok(match args.format {
            Format::Table => write_tables(out, &listed, words),
            Format::Json => write_json(out, &listed),
            Format::Csv => write_csv(out, &listed),
        }?)
    });
    conclude(outcome, words)
}

fn read(args: &Args, words: Words) -> Result<Vec<Listed>, Error> {
    let mut store = Store::open_existing(&data_folder().ok_or(Error::NoDataFolder)?)?;
    let latest = store.as_mut().map_or(Ok(0), Store::latest_tournament)?;
    let numbers = match args.tournament {
        Some(number) if (1..=latest).contains(&number) => number..=number,
        Some(number) => {
            return Err(Error::Refused(words.format(
                "ranking-no-such-tournament",
                &[("number", number.into())],
            )));
        }
        None if args.all => 1..=latest,
        None => latest.max(1)..=latest,
    };
    let Some(mut store) = store else {
        return Ok(Vec::new());
    };
    numbers
        .map(|number| {
            Ok(Listed {
                number,
                date: store.tournament_date(number)?,
                tournament: store.tournament(number)?,
            })
        })
        .collect()
}

fn write_tables(out: &mut impl Write, listed: &[Listed], words: Words) -> io::Result<()> {
    let table = |Listed {
                     number,
                     date,
                     tournament,
                 }: &Listed| {
        let heading = heading(*number, tournament.settings, words);
        format!(
            "{heading} · {date}\n{}",
            ranking_text(&tournament.ranking(), words)
        )
    };
    let tables: Vec<String> = listed.iter().map(table).collect();
    writeln!(
        out,
        "{}",
        if tables.is_empty() {
            ranking_text(&[], words)
        } else {
            tables.join("\n\n")
        }
    )
}

fn lines(listed: &[Listed]) -> impl Iterator<Item = Line> {
    // Dividing whole milliseconds keeps the decimals short.
    let seconds = |time: std::time::Duration| time.as_millis() as f64 / 1000.0;
    listed.iter().flat_map(move |listed| {
        listed
            .tournament
            .ranking()
            .into_iter()
            .map(move |standing: Standing| Line {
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

fn write_json(out: &mut impl Write, listed: &[Listed]) -> io::Result<()> {
    lines(listed).try_for_each(|line| writeln!(out, "{}", serde_json::to_string(&line)?))
}

fn write_csv(out: &mut impl Write, listed: &[Listed]) -> io::Result<()> {
    let mut csv = csv::WriterBuilder::new()
        .has_headers(false)
        .from_writer(Vec::new());
    csv.write_record(CSV_HEADER)?;
    for line in lines(listed) {
        csv.serialize(Line {
            nickname: as_spreadsheet_text(&line.nickname),
            ..line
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
