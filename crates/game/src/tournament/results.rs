//! The ranking as data: records for JSON, and CSV.

use std::time::Duration;

use ninefold_formats::as_spreadsheet_text;
use serde::Serialize;

use super::roster::Tournament;

/// One player's results. Its keys are released, in this order.
#[derive(Serialize)]
pub struct ScoreRecord {
    rank: usize,
    nickname: String,
    score: f64,
    games: usize,
    best_seconds: Option<f64>,
    total_seconds: f64,
    tournament: u32,
    wrong_entries: u64,
}

const CSV_HEADER: [&str; 8] = [
    "rank",
    "nickname",
    "score",
    "games",
    "best_seconds",
    "total_seconds",
    "tournament",
    "wrong_entries",
];

/// Who reads some CSV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CsvStyle {
    /// A script, which gets the columns that `scores` was released with. They lack `wrong_entries`.
    Scores,
    /// A spreadsheet that writes a half as 0.5.
    DecimalPoint,
    /// A spreadsheet that writes a half as 0,5, and so expects semicolons between cells.
    DecimalComma,
}

/// A record for each player, best first.
pub fn records(tournament: &Tournament) -> impl Iterator<Item = ScoreRecord> {
    // Dividing whole milliseconds keeps the decimals short.
    let seconds = |time: Duration| time.as_millis() as f64 / 1000.0;
    let ranking = tournament.ranking().into_iter();
    ranking.map(move |standing| ScoreRecord {
        rank: standing.rank,
        nickname: standing.nickname.to_string(),
        score: standing.score,
        games: standing.games,
        best_seconds: standing.best_time.map(seconds),
        total_seconds: seconds(standing.total_time),
        tournament: tournament.number,
        wrong_entries: standing.wrong_entries,
    })
}

/// A header, and then the records.
pub fn csv(records: impl Iterator<Item = ScoreRecord>, style: CsvStyle) -> String {
    let (columns, delimiter, decimal_mark) = match style {
        CsvStyle::Scores => (CSV_HEADER.len() - 1, b',', "."),
        CsvStyle::DecimalPoint => (CSV_HEADER.len(), b',', "."),
        CsvStyle::DecimalComma => (CSV_HEADER.len(), b';', ","),
    };
    // `Debug` keeps the ".0" of a whole number, as JSON does.
    let decimal = |number: f64| format!("{number:?}").replace('.', decimal_mark);
    let write = || -> csv::Result<Vec<u8>> {
        let mut csv = csv::WriterBuilder::new()
            .delimiter(delimiter)
            .from_writer(Vec::new());
        csv.write_record(&CSV_HEADER[..columns])?;
        for record in records {
            let cells = [
                record.rank.to_string(),
                as_spreadsheet_text(&record.nickname),
                decimal(record.score),
                record.games.to_string(),
                record.best_seconds.map(decimal).unwrap_or_default(),
                decimal(record.total_seconds),
                record.tournament.to_string(),
                record.wrong_entries.to_string(),
            ];
            csv.write_record(&cells[..columns])?;
        }
        Ok(csv.into_inner().map_err(|error| error.into_error())?)
    };
    let bytes = write().expect("records of one length fit in memory");
    String::from_utf8(bytes).expect("every field is UTF-8")
}
