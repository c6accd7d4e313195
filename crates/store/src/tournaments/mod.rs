//! Tournaments in the database.

mod read;
mod write;

use ninefold_game::Timestamp;
use ninefold_game::tournament::{Phase, Tournament};

pub(crate) use self::read::{latest_number, load};
pub(crate) use self::write::Snapshot;
use crate::error::StoreError;
use crate::store::Store;

/// A phase is stored as its index here.
const PHASES: [Phase; 3] = [Phase::Open, Phase::Closed, Phase::Ended];

impl Store {
    /// The number of the current tournament, or 0 if there is none.
    pub fn latest_tournament(&mut self) -> Result<u32, StoreError> {
        self.read(latest_number)
    }

    /// Stores a tournament that nobody has joined, unless one with its number has just been started.
    pub fn start_tournament(
        &mut self,
        tournament: &Tournament,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.write(|database| write::start(database, tournament, now))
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
}
