//! Writes a new tournament, and then only the rows that change.

use ninefold_game::Timestamp;
use ninefold_game::tournament::{Attempt, Claim, Entry, Player, Seat, Token, Tournament};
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
    /// In the order of their seats.
    players: Vec<PlayerSnapshot>,
}

/// The columns `players`, `phase` and `next_seat`.
type TournamentRow = (usize, Option<usize>, Seat);

struct PlayerSnapshot {
    seat: Seat,
    nickname: String,
    device: Option<Token>,
    claim: Option<Claim>,
    finished_games: usize,
    unfinished_game: Option<Attempt>,
}

fn tournament_row(tournament: &Tournament) -> TournamentRow {
    let phase = PHASES.iter().position(|&phase| phase == tournament.phase);
    (tournament.settings.players, phase, tournament.next_seat)
}

impl Snapshot {
    pub fn of(tournament: &Tournament) -> Self {
        Self {
            tournament: tournament_row(tournament),
            players: tournament.players.iter().map(PlayerSnapshot::of).collect(),
        }
    }

    /// Writes what has changed since the snapshot. If nothing has, the disk is not touched.
    pub fn write_changes(
        &self,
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
        for before in &self.players {
            match tournament.player(before.seat) {
                Ok(player) => write_player(database, number, Some(before), player)?,
                Err(_) => {
                    let sql = "DELETE FROM players WHERE tournament = ? AND seat = ?";
                    database.execute(sql, [number, before.seat])?;
                }
            }
        }
        let (.., first_new_seat) = self.tournament;
        let newcomers = tournament.players.iter();
        newcomers
            .filter(|player| player.seat >= first_new_seat)
            .try_for_each(|player| write_player(database, number, None, player))
    }
}

impl PlayerSnapshot {
    fn of(player: &Player) -> Self {
        let unfinished_game = player.unfinished_game().cloned();
        Self {
            seat: player.seat,
            nickname: player.nickname.as_str().to_owned(),
            device: player.device,
            claim: player.claim,
            finished_games: player.games.len() - usize::from(unfinished_game.is_some()),
            unfinished_game,
        }
    }
}

fn write_player(
    database: &Connection,
    number: u32,
    before: Option<&PlayerSnapshot>,
    player: &Player,
) -> Result<(), StoreFault> {
    let row @ (nickname, device, claim) = (player.nickname.as_str(), player.device, player.claim);
    if before.is_none_or(|before| (before.nickname.as_str(), before.device, before.claim) != row) {
        // REPLACE would delete the row first, and the player's games with it.
        database.execute(
            "INSERT INTO players VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (tournament, seat)
             DO UPDATE SET (nickname, device, claimant, claim_code) = (?3, ?4, ?5, ?6)",
            params![
                number,
                player.seat,
                nickname,
                device.map(|token| token.to_string()),
                claim.map(|claim| claim.device.to_string()),
                claim.map(|claim| claim.code),
            ],
        )?;
    }
    let finished_games = before.map_or(0, |before| before.finished_games);
    for (game, attempt) in player.games.iter().enumerate().skip(finished_games) {
        if before.and_then(|before| before.unfinished_game.as_ref()) == Some(attempt) {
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
