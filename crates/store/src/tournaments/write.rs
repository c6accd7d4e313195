//! Writes a new tournament, and then only the rows that change.

use std::collections::BTreeMap;

use ninefold_game::Timestamp;
use ninefold_game::tournament::{Attempt, Entry, Player, Seat, Tournament};
use rusqlite::{Connection, params};

use super::PHASES;
use crate::error::StoreFault;

pub(super) fn start(
    database: &Connection,
    tournament: &Tournament,
    now: Timestamp,
) -> Result<(), StoreFault> {
    let (number, settings) = (tournament.number, tournament.settings);
    let is_new = database.execute(
        "INSERT INTO tournaments (number, started, box, level, penalty, players, symbols)
         VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (number) DO NOTHING",
        params![
            number,
            now.0,
            settings.shape.to_string(),
            settings.level.number(),
            settings.penalty.as_millis() as u64,
            settings.players,
            settings.symbols.id(),
        ],
    )? == 1;
    if !is_new {
        return Ok(());
    }
    for (game, puzzle) in tournament.puzzles.iter().enumerate() {
        let [clues, solution] = [puzzle.clues(), puzzle.solution()].map(ToString::to_string);
        let sql = "INSERT INTO puzzles VALUES (?, ?, ?, ?)";
        database.execute(sql, params![number, game, clues, solution])?;
    }
    Ok(())
}

/// All of a tournament that can change. It leaves out finished games, which never do.
pub(crate) struct Snapshot {
    tournament: TournamentRow,
    players: BTreeMap<Seat, PlayerSnapshot>,
}

/// The columns `players`, `phase` and `next_seat`.
type TournamentRow = (usize, Option<usize>, Seat);

/// The columns `nickname`, `device`, `claimant` and `claim_code`.
type PlayerRow = (String, Option<String>, Option<String>, Option<u16>);

#[derive(Default)]
struct PlayerSnapshot {
    row: PlayerRow,
    finished_games: usize,
    unfinished_game: Option<Attempt>,
}

fn tournament_row(tournament: &Tournament) -> TournamentRow {
    let phase = PHASES.iter().position(|&phase| phase == tournament.phase);
    (tournament.settings.players, phase, tournament.next_seat)
}

fn player_row(player: &Player) -> PlayerRow {
    (
        player.nickname.to_string(),
        player.device.map(|token| token.to_string()),
        player.claim.map(|claim| claim.device.to_string()),
        player.claim.map(|claim| claim.code),
    )
}

impl Snapshot {
    pub fn of(tournament: &Tournament) -> Self {
        let by_seat = |player: &Player| {
            let unfinished_game = player.unfinished_game().cloned();
            let snapshot = PlayerSnapshot {
                row: player_row(player),
                finished_games: player.games.len() - usize::from(unfinished_game.is_some()),
                unfinished_game,
            };
            (player.seat, snapshot)
        };
        Self {
            tournament: tournament_row(tournament),
            players: tournament.players.iter().map(by_seat).collect(),
        }
    }

    /// Writes what has changed since the snapshot. If nothing has, the disk is not touched.
    pub fn write_changes(
        mut self,
        database: &Connection,
        tournament: &Tournament,
    ) -> Result<(), StoreFault> {
        let number = tournament.number;
        let row @ (players, phase, next_seat) = tournament_row(tournament);
        if row != self.tournament {
            let sql =
                "UPDATE tournaments SET (players, phase, next_seat) = (?, ?, ?) WHERE number = ?";
            database.execute(sql, params![players, phase, next_seat, number])?;
        }
        for player in &tournament.players {
            let before = self.players.remove(&player.seat).unwrap_or_default();
            write_player(database, number, &before, player)?;
        }
        for removed in self.players.into_keys() {
            let sql = "DELETE FROM players WHERE tournament = ? AND seat = ?";
            database.execute(sql, [number, removed])?;
        }
        Ok(())
    }
}

fn write_player(
    database: &Connection,
    number: u32,
    before: &PlayerSnapshot,
    player: &Player,
) -> Result<(), StoreFault> {
    let row = player_row(player);
    if row != before.row {
        // REPLACE would delete the row first, and the player's games with it.
        database.execute(
            "INSERT INTO players VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (tournament, seat)
             DO UPDATE SET (nickname, device, claimant, claim_code) = (?3, ?4, ?5, ?6)",
            params![number, player.seat, row.0, row.1, row.2, row.3],
        )?;
    }
    for (game, attempt) in player.games.iter().enumerate().skip(before.finished_games) {
        if before.unfinished_game.as_ref() == Some(attempt) {
            continue;
        }
        let as_json = |Entry { digit, row, column }| format!("[{digit},{row},{column}]");
        database.execute(
            "INSERT OR REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                number,
                player.seat,
                game,
                attempt.problem().clues().to_string(),
                attempt.problem().solution().to_string(),
                attempt.board().to_string(),
                attempt.started().0,
                attempt.last_entry().0,
                attempt.wrong_entries(),
                attempt.entered().map(as_json),
            ],
        )?;
    }
    Ok(())
}
