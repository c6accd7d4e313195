use std::time::Duration;

use ninefold_core::grid::Shape;
use ninefold_core::logic::Level;
use ninefold_game::tournament::{Attempt, MAX_GAMES, Nickname, Player, Settings, Tournament};
use ninefold_game::{Problem, Timestamp};
use rusqlite::{Connection, Row, params};

use crate::error::{StoreError, StoreFault, damaged};
use crate::store::Store;

impl Store {
    /// The number of the current tournament, or 0 if there is none. They count from 1, with no gaps.
    pub fn latest_tournament(&mut self) -> Result<u32, StoreError> {
        let sql = "SELECT coalesce(max(number), 0) FROM tournaments";
        self.read(|database| Ok(database.query_row(sql, [], |row| row.get(0))?))
    }

    /// Starts the tournament with this number, unless another process just has.
    pub fn start_tournament(
        &mut self,
        number: u32,
        settings: Settings,
        puzzles: &[Problem; MAX_GAMES],
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let Settings {
            shape,
            level,
            penalty,
        } = settings;
        self.write(|database| {
            let is_new = database.execute(
                "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?) ON CONFLICT (number) DO NOTHING",
                params![
                    number,
                    now.0,
                    shape.to_string(),
                    level.number(),
                    penalty.as_millis() as u64
                ],
            )? == 1;
            if !is_new {
                return Ok(());
            }
            for (game, puzzle) in puzzles.iter().enumerate() {
                database.execute(
                    "INSERT INTO puzzles VALUES (?, ?, ?, ?)",
                    params![
                        number,
                        game,
                        puzzle.clues().to_string(),
                        puzzle.solution().to_string()
                    ],
                )?;
            }
            Ok(())
        })
    }

    /// A tournament as it stands.
    pub fn tournament(&mut self, number: u32) -> Result<Tournament, StoreError> {
        self.read(|database| load(database, number))
    }

    /// The day on which a tournament started, in local time, as `2025-12-31`.
    pub fn tournament_date(&mut self, number: u32) -> Result<String, StoreError> {
        let sql = "SELECT date(started / 1000, 'unixepoch', 'localtime') FROM tournaments WHERE number = ?";
        self.read(|database| Ok(database.query_row(sql, [number], |row| row.get(0))?))
    }

    /// Lets `change` add players and games, or make entries, while no other process can.
    pub fn update_tournament<T>(
        &mut self,
        number: u32,
        change: impl FnOnce(&mut Tournament) -> T,
    ) -> Result<T, StoreError> {
        self.write(|database| {
            let mut tournament = load(database, number)?;
            let before = tournament.players.clone();
            let result = change(&mut tournament);
            for (seat, player) in tournament.players.iter().enumerate() {
                write_player(database, number, seat, before.get(seat), player)?;
            }
            Ok(result)
        })
    }
}

fn write_player(
    database: &Connection,
    number: u32,
    seat: usize,
    before: Option<&Player>,
    player: &Player,
) -> Result<(), StoreFault> {
    if before.is_none() {
        database.execute(
            "INSERT INTO players VALUES (?, ?, ?)",
            params![number, seat, player.nickname.as_str()],
        )?;
    }
    for (game, attempt) in player.games.iter().enumerate() {
        if before.and_then(|before| before.games.get(game)) != Some(attempt) {
            database.execute(
                "INSERT OR REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    number,
                    seat,
                    game,
                    attempt.problem().clues().to_string(),
                    attempt.problem().solution().to_string(),
                    attempt.board().to_string(),
                    attempt.started().0,
                    attempt.last_entry().0,
                    attempt.wrong_entries(),
                ],
            )?;
        }
    }
    Ok(())
}

fn load(database: &Connection, number: u32) -> Result<Tournament, StoreFault> {
    let sql = "SELECT box, level, penalty FROM tournaments WHERE number = ?";
    let (shape, level, penalty): (String, u8, u64) =
        database.query_row(sql, [number], |row| row.try_into())?;
    let shape: Shape = shape.parse().map_err(damaged)?;
    let level = Level::new(level).ok_or_else(|| damaged("a tournament has no level"))?;

    let puzzles = database
        .prepare("SELECT clues, solution FROM puzzles WHERE tournament = ? ORDER BY game")?
        .query_and_then([number], |row| problem_in(row, shape))?
        .collect::<Result<Vec<_>, _>>()?;
    let players = database
        .prepare("SELECT seat, nickname FROM players WHERE tournament = ? ORDER BY seat")?
        .query_and_then([number], |row| {
            let nickname = Nickname::stored(&row.get::<_, String>("nickname")?).map_err(damaged)?;
            Ok(Player {
                nickname,
                games: attempts(database, number, row.get("seat")?, shape)?,
            })
        })?
        .collect::<Result<_, StoreFault>>()?;
    Ok(Tournament {
        settings: Settings {
            shape,
            level,
            penalty: Duration::from_millis(penalty),
        },
        puzzles: puzzles
            .try_into()
            .map_err(|_| damaged("a tournament lacks puzzles"))?,
        players,
    })
}

fn attempts(
    database: &Connection,
    number: u32,
    seat: u32,
    shape: Shape,
) -> Result<Vec<Attempt>, StoreFault> {
    database
        .prepare("SELECT * FROM attempts WHERE tournament = ? AND seat = ? ORDER BY game")?
        .query_and_then([number, seat], |row| {
            let board: String = row.get("board")?;
            let times = [row.get("started")?, row.get("last_entry")?].map(Timestamp);
            Attempt::stored(
                problem_in(row, shape)?,
                &board,
                times,
                row.get("wrong_entries")?,
            )
            .map_err(damaged)
        })?
        .collect()
}

fn problem_in(row: &Row, shape: Shape) -> Result<Problem, StoreFault> {
    let [clues, solution]: [String; 2] = [row.get("clues")?, row.get("solution")?];
    Problem::parse(shape, &clues, &solution).map_err(damaged)
}
