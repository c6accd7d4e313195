//! Runs the current tournament for any front end: joining, starting, dealing and entering.

use std::time::Duration;

use ninefold_game::Timestamp;
use ninefold_game::new_game::NoPuzzle;
use ninefold_game::tournament::{
    Admission, Attempt, Entry, Nickname, NoPlace, Settings, Tournament, WantedSettings, Wrong,
};
use ninefold_words::Words;

use crate::error::StoreError;
use crate::store::Store;

/// A tournament in the store. Every change is on the disk before its outcome is returned.
///
/// It has no clock or randomness: callers pass in the time and the seeds.
#[derive(Debug)]
pub struct Host {
    store: Store,
    number: u32,
    tournament: Tournament,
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
    /// The game that was dealt is no longer in the store.
    #[error("the game is no longer stored")]
    GameGone,
}

impl HostError {
    /// What went wrong and what to do about it.
    pub fn message(&self, words: Words) -> String {
        match self {
            Self::Store(error) => error.message(words),
            Self::NoPuzzle(reason) => words.no_puzzle(reason),
            Self::NoPlace(reason) => words.no_place(reason),
            Self::UnderWay(number, settings) => words.tournament_under_way(*number, *settings),
            Self::GameGone => words.get("tournament-game-gone"),
        }
    }
}

impl Host {
    /// Joins the current tournament. It starts one if there is none, or if the current one has
    /// other settings and no players yet.
    pub fn join_or_start(
        mut store: Store,
        wanted: WantedSettings,
        seed: u64,
        now: Timestamp,
    ) -> Result<Self, HostError> {
        let latest = store.latest_tournament()?;
        if latest > 0 {
            let current = store.tournament(latest)?;
            if wanted.are_met_by(current.settings) || !current.players.is_empty() {
                return Self::join(store, latest, wanted);
            }
        }
        Self::start_numbered(store, latest + 1, wanted, seed, now)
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
        store.start_tournament(number, settings, &settings.puzzles(seed)?, now)?;
        Self::join(store, number, wanted)
    }

    fn join(mut store: Store, number: u32, wanted: WantedSettings) -> Result<Self, HostError> {
        let tournament = store.tournament(number)?;
        if !wanted.are_met_by(tournament.settings) {
            return Err(HostError::UnderWay(number, tournament.settings));
        }
        Ok(Self {
            store,
            number,
            tournament,
        })
    }

    /// The tournament's number, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The tournament as it was at the last call. Other processes may have changed it since.
    pub fn tournament(&self) -> &Tournament {
        &self.tournament
    }

    /// Catches up with other processes, which may even have started another tournament.
    pub fn refresh(&mut self) -> Result<(), StoreError> {
        let number = self.store.latest_tournament()?;
        self.tournament = self.store.tournament(number)?;
        self.number = number;
        Ok(())
    }

    /// What a nickname would play next in the current tournament. It takes no seat.
    pub fn admit(&mut self, nickname: &Nickname) -> Result<Admission, HostError> {
        self.refresh()?;
        Ok(self.tournament.admit(nickname)?)
    }

    /// Seats the player and starts the clock. Another process may have taken the last seat meanwhile.
    pub fn deal(
        &mut self,
        nickname: &Nickname,
        seed: u64,
        now: Timestamp,
    ) -> Result<Admission, HostError> {
        Ok(self.update(|tournament| tournament.deal(nickname, seed, now))??)
    }

    /// Judges an entry in a game that was dealt.
    pub fn enter(
        &mut self,
        turn: &Admission,
        entry: Entry,
        now: Timestamp,
    ) -> Result<Result<(), Wrong>, HostError> {
        let verdict = self.update(|tournament| {
            let player = tournament.players.get_mut(turn.seat)?;
            Some(player.games.get_mut(turn.game)?.enter(entry, now))
        })?;
        verdict.ok_or(HostError::GameGone)
    }

    /// A game of this tournament.
    ///
    /// # Panics
    ///
    /// If the game has not been [dealt](Self::deal).
    pub fn attempt(&self, turn: &Admission) -> &Attempt {
        &self.tournament.players[turn.seat].games[turn.game]
    }

    /// The time of that [`attempt`](Self::attempt), with its penalties.
    pub fn time(&self, turn: &Admission, now: Timestamp) -> Duration {
        self.attempt(turn)
            .time(self.tournament.settings.penalty, now)
    }

    fn update<T>(&mut self, change: impl FnOnce(&mut Tournament) -> T) -> Result<T, StoreError> {
        let (result, tournament) = self.store.update_tournament(self.number, |tournament| {
            (change(tournament), tournament.clone())
        })?;
        self.tournament = tournament;
        Ok(result)
    }
}
