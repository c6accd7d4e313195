//! Which game a player gets next, and the entries in it.

use std::time::Duration;

use super::attempt::{Attempt, Entry, Wrong};
use super::nickname::Nickname;
use super::roster::{NoPlace, Phase, Player, Seat, Tournament};
use crate::{Problem, Timestamp};

/// How many disguises are tried for one that nobody has seen.
const DISGUISES: u64 = 64;

/// The game that a nickname would play next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Admission {
    /// The nickname in its first spelling.
    pub nickname: Nickname,
    /// The player's seat. A new nickname has none yet.
    pub seat: Option<Seat>,
    /// The game's index in [`Player::games`].
    pub game: usize,
    /// How many games each player has.
    pub games: usize,
    /// Whether that game was left unfinished, with its clock running.
    pub resumes: bool,
}

impl Admission {
    /// Whether the nickname has played in this tournament before.
    pub fn has_played(&self) -> bool {
        self.resumes || self.game > 0
    }
}

impl Player {
    /// The game whose clock is running.
    pub fn unfinished_game(&self) -> Option<&Attempt> {
        self.games.last().filter(|game| !game.is_finished())
    }
}

impl Tournament {
    /// What a nickname would play next. It takes no seat, so a mistyped one costs nothing.
    pub fn admit(&self, nickname: &Nickname) -> Result<Admission, NoPlace> {
        if let Ok(player) = self.named(nickname) {
            return self.next_game(player.seat);
        }
        self.check_room()?;
        Ok(Admission {
            nickname: nickname.clone(),
            seat: None,
            game: 0,
            games: self.settings.games,
            resumes: false,
        })
    }

    /// What the player in a seat would play next.
    pub fn next_game(&self, seat: Seat) -> Result<Admission, NoPlace> {
        self.check_not_ended()?;
        let player = self.player(seat)?;
        let resumes = player.unfinished_game().is_some();
        let game = player.games.len() - usize::from(resumes);
        let (nickname, games) = (player.nickname.clone(), self.settings.games);
        if game >= games {
            return Err(NoPlace::AllPlayed(nickname, games));
        }
        Ok(Admission {
            nickname,
            seat: Some(seat),
            game,
            games,
            resumes,
        })
    }

    /// Deals the next game, whose clock starts now, unless one is unfinished. The seed picks the disguise.
    pub fn deal(&mut self, seat: Seat, seed: u64, now: Timestamp) -> Result<Admission, NoPlace> {
        let admission = self.next_game(seat)?;
        let index = self.index_of(seat)?;
        if admission.resumes {
            self.resume(seat, now);
        } else {
            let copy = self.fresh_copy(index, admission.game, seed);
            self.players[index].games.push(Attempt::new(copy, now));
        }
        Ok(admission)
    }

    /// Keeps the clock of a player's unfinished game running, even if the computer's was set back.
    pub fn resume(&mut self, seat: Seat, now: Timestamp) {
        let player = self.player_mut(seat).ok();
        if let Some(game) = player.and_then(|player| player.games.last_mut()) {
            game.resume(now);
        }
    }

    /// A game that was dealt.
    pub fn attempt(&self, seat: Seat, game: usize) -> Result<&Attempt, NoPlace> {
        self.player(seat)?.games.get(game).ok_or(NoPlace::Gone)
    }

    /// Judges an entry in a game that was dealt.
    pub fn enter(
        &mut self,
        seat: Seat,
        game: usize,
        entry: Entry,
        now: Timestamp,
    ) -> Result<Result<(), Wrong>, NoPlace> {
        self.check_not_ended()?;
        let attempt = self.player_mut(seat)?.games.get_mut(game);
        Ok(attempt.ok_or(NoPlace::Gone)?.enter(entry, now))
    }

    /// The time of an attempt, with this tournament's penalties.
    pub fn time(&self, attempt: &Attempt, now: Timestamp) -> Duration {
        attempt.time(self.settings.penalty, now)
    }

    fn check_not_ended(&self) -> Result<(), NoPlace> {
        match self.phase {
            Phase::Ended => Err(NoPlace::Ended),
            Phase::Open | Phase::Closed => Ok(()),
        }
    }

    /// A copy whose solution nobody has seen in this round. A 4x4 grid has as few as 96, so in a
    /// large class it may be the copy that was dealt farthest away in the order of joining.
    fn fresh_copy(&self, index: usize, game: usize, seed: u64) -> Problem {
        let distance_to_nearest = |copy: &Problem| {
            let has_copy = |player: &Player| {
                let dealt = player.games.get(game);
                dealt.is_some_and(|dealt| dealt.problem().solution() == copy.solution())
            };
            let players = self.players.iter().enumerate();
            let holders = players.filter(|(_, player)| has_copy(player));
            holders.map(|(other, _)| other.abs_diff(index)).min()
        };
        let mut seen = Vec::new();
        for offset in 0..DISGUISES {
            let copy = self.puzzles[game].disguised(seed.wrapping_add(offset));
            match distance_to_nearest(&copy) {
                Some(distance) => seen.push((distance, copy)),
                None => return copy,
            }
        }
        let farthest = seen.into_iter().max_by_key(|(distance, _)| *distance);
        farthest.expect("some disguise was tried").1
    }
}
