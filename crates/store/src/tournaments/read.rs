//! Reads a tournament from a file of any version, since `scores` does not migrate.

use std::time::Duration;

use ninefold_core::grid::Shape;
use ninefold_core::logic::Level;
use ninefold_game::tournament::{
    Attempt, Claim, Entry, Nickname, Player, Seat, Settings, Token, Tournament,
};
use ninefold_game::{Problem, Timestamp};
use rusqlite::types::FromSql;
use rusqlite::{Connection, Row};

use super::PHASES;
use crate::error::{StoreFault, damaged};

const PLAYERS_IN_VERSION_1: usize = 5;

pub(crate) fn latest_number(database: &Connection) -> Result<u32, StoreFault> {
    let sql = "SELECT coalesce(max(number), 0) FROM tournaments";
    Ok(database.query_row(sql, [], |row| row.get(0))?)
}

pub(crate) fn load(database: &Connection, number: u32) -> Result<Tournament, StoreFault> {
    let sql = "SELECT * FROM tournaments WHERE number = ?";
    database.query_row_and_then(sql, [number], |row| {
        let shape = row.get::<_, String>("box")?.parse().map_err(damaged)?;
        let puzzles = puzzles(database, number, shape)?;
        let players = players(database, number, shape)?;
        let level = Level::new(row.get("level")?);
        let symbols = added::<String>(row, "symbols")?.map(|id| id.parse());
        let phase = PHASES.get(added::<usize>(row, "phase")?.unwrap_or(0));
        Ok(Tournament {
            number,
            settings: Settings {
                shape,
                level: level.ok_or_else(|| damaged("a tournament has no level"))?,
                penalty: Duration::from_millis(row.get("penalty")?),
                players: added(row, "players")?.unwrap_or(PLAYERS_IN_VERSION_1),
                games: puzzles.len(),
                symbols: symbols.transpose().map_err(damaged)?.unwrap_or_default(),
            },
            phase: *phase.ok_or_else(|| damaged("a tournament has no phase"))?,
            next_seat: added(row, "next_seat")?.unwrap_or(players.len() as Seat),
            puzzles,
            players,
        })
    })
}

/// A column that version 1 lacks.
fn added<T: FromSql>(row: &Row, name: &str) -> Result<Option<T>, StoreFault> {
    match row.get(name) {
        Err(rusqlite::Error::InvalidColumnName(_)) => Ok(None),
        other => Ok(other?),
    }
}

fn puzzles(database: &Connection, number: u32, shape: Shape) -> Result<Vec<Problem>, StoreFault> {
    let puzzles: Vec<Problem> = database
        .prepare("SELECT clues, solution FROM puzzles WHERE tournament = ? ORDER BY game")?
        .query_and_then([number], |row| problem_in(row, shape))?
        .collect::<Result<_, _>>()?;
    if puzzles.is_empty() {
        return Err(damaged("a tournament lacks puzzles"));
    }
    Ok(puzzles)
}

fn players(database: &Connection, number: u32, shape: Shape) -> Result<Vec<Player>, StoreFault> {
    let mut attempts = database
        .prepare("SELECT * FROM attempts WHERE tournament = ? AND seat = ? ORDER BY game")?;
    database
        .prepare("SELECT * FROM players WHERE tournament = ? ORDER BY seat")?
        .query_and_then([number], |row| {
            let seat = row.get("seat")?;
            let claim = token_in(row, "claimant")?.zip(added(row, "claim_code")?);
            let games = attempts.query_and_then([number, seat], |row| attempt_in(row, shape))?;
            Ok(Player {
                seat,
                nickname: Nickname::stored(&row.get::<_, String>("nickname")?).map_err(damaged)?,
                device: token_in(row, "device")?,
                claim: claim.map(|(device, code)| Claim { device, code }),
                games: games.collect::<Result<_, _>>()?,
            })
        })?
        .collect()
}

fn token_in(row: &Row, name: &str) -> Result<Option<Token>, StoreFault> {
    let token = added::<String>(row, name)?.map(|text| text.parse());
    token.transpose().map_err(damaged)
}

fn attempt_in(row: &Row, shape: Shape) -> Result<Attempt, StoreFault> {
    let entered = added::<String>(row, "entered")?.map(|text| serde_json::from_str(&text));
    let entered: Option<[usize; 3]> = entered.transpose().map_err(damaged)?;
    Attempt::stored(
        problem_in(row, shape)?,
        &row.get::<_, String>("board")?,
        [row.get("started")?, row.get("last_entry")?].map(Timestamp),
        row.get("wrong_entries")?,
        entered.map(|[digit, row, column]| Entry { digit, row, column }),
    )
    .map_err(damaged)
}

fn problem_in(row: &Row, shape: Shape) -> Result<Problem, StoreFault> {
    let [clues, solution]: [String; 2] = [row.get("clues")?, row.get("solution")?];
    Problem::parse(shape, &clues, &solution).map_err(damaged)
}
