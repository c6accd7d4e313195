//! Keeps a tournament in step with the store, for any front end.

use ninefold_game::Timestamp;
use ninefold_game::new_game::NoPuzzle;
use ninefold_game::tournament::{NoPlace, Settings, Tournament, WantedSettings};
use ninefold_words::Words;

use crate::error::StoreError;
use crate::store::Store;
use crate::tournaments::{Snapshot, latest_number, load};

/// A tournament in the store. Every change is on the disk before its outcome is returned.
///
/// It has no clock or randomness: callers pass in the time and the seeds.
#[derive(Debug)]
pub struct Host {
    store: Store,
    tournament: Tournament,
    /// SQLite's `data_version` when `tournament` last matched the file. Only other processes change it.
    matched_at: Option<i64>,
}

/// Why a [`Host`] did not do what it was asked.
#[derive(Debug, thiserror::Error)]
pub enum HostError {
    /// The stored data cannot be used.
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The puzzles of a new tournament cannot be made.
    #[error(transparent)]
    NoPuzzle(#[from] NoPuzzle),
    /// The nickname cannot play.
    #[error(transparent)]
    NoPlace(#[from] NoPlace),
    /// Play has begun in the tournament with this number, and its settings are not the wanted ones.
    #[error("tournament {0} is under way with other settings")]
    UnderWay(u32, Settings),
}

impl HostError {
    /// What went wrong and what to do about it, at the command line.
    pub fn message(&self, words: Words) -> String {
        match self {
            Self::Store(error) => error.message(words),
            Self::NoPuzzle(reason) => words.no_puzzle(reason),
            Self::NoPlace(reason) => words.no_place_at_terminal(reason),
            Self::UnderWay(number, settings) => words.tournament_under_way(*number, *settings),
        }
    }
}

/// Whether to go on with the current tournament or to start another.
enum Opening {
    /// The current one has players, or the wanted settings.
    GoOn(u32),
    Start {
        number: u32,
        /// The settings of a current one that nobody has joined.
        replaced: Option<Settings>,
    },
}

impl Opening {
    fn of(store: &mut Store, wanted: WantedSettings) -> Result<Self, StoreError> {
        let latest = store.latest_tournament()?;
        let current = (latest > 0).then(|| store.tournament(latest));
        Ok(match current.transpose()? {
            Some(current) if wanted.are_met_by(current.settings) || !current.players.is_empty() => {
                Self::GoOn(latest)
            }
            current => Self::Start {
                number: latest + 1,
                replaced: current.map(|current| current.settings),
            },
        })
    }
}

impl Host {
    /// The current tournament, if there is one.
    pub fn current(mut store: Store) -> Result<Option<Self>, StoreError> {
        match store.latest_tournament()? {
            0 => Ok(None),
            latest => Self::of(store, latest).map(Some),
        }
    }

    /// Joins the current tournament. It starts one if there is none, or if the current one has
    /// other settings and no players yet.
    pub fn join_or_start(
        mut store: Store,
        wanted: WantedSettings,
        seed: u64,
        now: Timestamp,
    ) -> Result<Self, HostError> {
        match Opening::of(&mut store, wanted)? {
            Opening::GoOn(number) => Self::join(store, number, wanted),
            Opening::Start { number, .. } => Self::start_numbered(store, number, wanted, seed, now),
        }
    }

    /// Brings back the current tournament, whatever its settings, if somebody has joined it. One that
    /// nobody has joined gives way to the wanted settings, and keeps all its others.
    pub fn resume_or_start(
        mut store: Store,
        wanted: WantedSettings,
        seed: u64,
        now: Timestamp,
    ) -> Result<Self, HostError> {
        match Opening::of(&mut store, wanted)? {
            Opening::GoOn(number) => Ok(Self::of(store, number)?),
            Opening::Start { number, replaced } => {
                let wanted = replaced.map_or(wanted, |settings| wanted.or(settings));
                Self::start_numbered(store, number, wanted, seed, now)
            }
        }
    }

    /// Starts another tournament, and keeps the current one as it stands.
    pub fn start(
        mut store: Store,
        wanted: WantedSettings,
        seed: u64,
        now: Timestamp,
    ) -> Result<Self, HostError> {
        let latest = store.latest_tournament()?;
        Self::start_numbered(store, latest + 1, wanted, seed, now)
    }

    /// Of several processes that start the same number at once, one does and the others join it.
    fn start_numbered(
        mut store: Store,
        number: u32,
        wanted: WantedSettings,
        seed: u64,
        now: Timestamp,
    ) -> Result<Self, HostError> {
        let settings = wanted.or_defaults();
        let tournament = Tournament::new(number, settings, settings.puzzles(seed)?);
        store.start_tournament(&tournament, now)?;
        Self::join(store, number, wanted)
    }

    fn join(store: Store, number: u32, wanted: WantedSettings) -> Result<Self, HostError> {
        let host = Self::of(store, number)?;
        if !wanted.are_met_by(host.tournament.settings) {
            return Err(HostError::UnderWay(number, host.tournament.settings));
        }
        Ok(host)
    }

    fn of(mut store: Store, number: u32) -> Result<Self, StoreError> {
        Ok(Self {
            tournament: store.tournament(number)?,
            store,
            matched_at: None,
        })
    }

    /// The tournament as it was at the last call. Other processes may have changed it since.
    pub fn tournament(&self) -> &Tournament {
        &self.tournament
    }

    /// The store, for what lies outside this tournament.
    pub fn store(&mut self) -> &mut Store {
        &mut self.store
    }

    /// Catches up with other processes, which may even have started another tournament.
    pub fn refresh(&mut self) -> Result<(), StoreError> {
        self.update_current(|_| ())
    }

    /// Lets `change` act on this tournament, even if a later one has started, while no other process can.
    pub fn update<T>(
        &mut self,
        change: impl FnOnce(&mut Tournament) -> T,
    ) -> Result<T, StoreError> {
        self.update_numbered(Some(self.tournament.number), change)
    }

    /// The same for whichever tournament is the current one.
    pub fn update_current<T>(
        &mut self,
        change: impl FnOnce(&mut Tournament) -> T,
    ) -> Result<T, StoreError> {
        self.update_numbered(None, change)
    }

    fn update_numbered<T>(
        &mut self,
        number: Option<u32>,
        change: impl FnOnce(&mut Tournament) -> T,
    ) -> Result<T, StoreError> {
        // After a failure, the copy in memory may hold changes that the file lacks.
        let matched_at = self.matched_at.take();
        let tournament = &mut self.tournament;
        let (result, version) = self.store.write(|database| {
            let number = number.map_or_else(|| latest_number(database), Ok)?;
            let version = database.pragma_query_value(None, "data_version", |row| row.get(0))?;
            if matched_at != Some(version) || number != tournament.number {
                *tournament = load(database, number)?;
            }
            let before = Snapshot::of(tournament);
            let result = change(tournament);
            before.write_changes(database, tournament)?;
            Ok((result, version))
        })?;
        self.matched_at = Some(version);
        Ok(result)
    }
}
