//! Who is in a tournament.

use ninefold_core::rules::Rules;
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::devices::{Claim, Token};
use super::nickname::Nickname;
use super::settings::Settings;
use crate::Problem;

/// A player's number, in the order of joining. It outlasts a new nickname, and is never given twice.
pub type Seat = u32;

/// A nickname and its games. Only the last game can be unfinished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// The player's number.
    pub seat: Seat,
    /// The first spelling that was used, or the host's.
    pub nickname: Nickname,
    /// The browser that holds the place. A player at the terminal has none.
    pub device: Option<Token>,
    /// Another browser that has asked for the place.
    pub claim: Option<Claim>,
    /// The games in the order they were dealt.
    pub games: Vec<Attempt>,
}

/// What a tournament still allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Anybody may join.
    #[default]
    Open,
    /// Only those who have joined may play.
    Closed,
    /// Nobody may play.
    Ended,
}

/// The puzzles, the players and their games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    /// Tournaments count from 1, with no gaps.
    pub number: u32,
    /// The size, level, penalty and limits.
    pub settings: Settings,
    /// What is still allowed.
    pub phase: Phase,
    /// The puzzle behind everybody's first game, second game, and so on.
    pub puzzles: Vec<Problem>,
    /// The players in the order they joined.
    pub players: Vec<Player>,
    /// The seat of the next player to join.
    pub next_seat: Seat,
}

/// Why somebody cannot join, play or have a nickname.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPlace {
    /// These others have taken every place.
    #[error("the tournament already has {} players", .0.len())]
    Full(Vec<Nickname>),
    /// This player has finished all of this many games.
    #[error("{0} has played all {1} games")]
    AllPlayed(Nickname, usize),
    /// The host lets nobody else join.
    #[error("joining is closed")]
    Closed,
    /// The host has ended the tournament.
    #[error("the tournament has ended")]
    Ended,
    /// Somebody else has this nickname.
    #[error("{0} is taken")]
    Taken(Nickname),
    /// Nobody has this nickname.
    #[error("there is no {0}")]
    Unknown(Nickname),
    /// The seat or its game is not, or no longer, in the tournament.
    #[error("the place is gone")]
    Gone,
}

impl Tournament {
    /// A tournament that nobody has joined.
    pub fn new(number: u32, settings: Settings, puzzles: Vec<Problem>) -> Self {
        Self {
            number,
            settings,
            phase: Phase::Open,
            puzzles,
            players: Vec::new(),
            next_seat: 0,
        }
    }

    /// The rules of all its puzzles.
    pub fn rules(&self) -> &Rules {
        self.puzzles[0].clues().rules()
    }

    /// The players' nicknames, in the order they joined.
    pub fn nicknames(&self) -> impl DoubleEndedIterator<Item = &Nickname> + Clone {
        self.players.iter().map(|player| &player.nickname)
    }

    /// The player in a seat.
    pub fn player(&self, seat: Seat) -> Result<&Player, NoPlace> {
        Ok(&self.players[self.index_of(seat)?])
    }

    pub(super) fn player_mut(&mut self, seat: Seat) -> Result<&mut Player, NoPlace> {
        let index = self.index_of(seat)?;
        Ok(&mut self.players[index])
    }

    pub(super) fn index_of(&self, seat: Seat) -> Result<usize, NoPlace> {
        let found = self
            .players
            .binary_search_by_key(&seat, |player| player.seat);
        found.or(Err(NoPlace::Gone))
    }

    /// The player with this nickname.
    pub fn named(&self, nickname: &Nickname) -> Result<&Player, NoPlace> {
        let mut players = self.players.iter();
        let found = players.find(|player| player.nickname == *nickname);
        found.ok_or_else(|| NoPlace::Unknown(nickname.clone()))
    }

    /// The player whose nickname this is, or else the one whom it most likely mistypes.
    pub fn meant_by(&self, typed: &Nickname) -> Option<&Player> {
        let players = self.players.iter();
        let alike =
            players.filter_map(|player| Some((typed.slips_from(&player.nickname)?, player)));
        let likeliest = alike.min_by_key(|(slips, player)| (*slips, player.nickname != *typed));
        likeliest.map(|(_, player)| player)
    }

    /// Whether one more player may join.
    pub fn check_room(&self) -> Result<(), NoPlace> {
        match self.phase {
            Phase::Ended => Err(NoPlace::Ended),
            Phase::Closed => Err(NoPlace::Closed),
            Phase::Open if self.players.len() < self.settings.players => Ok(()),
            Phase::Open => Err(NoPlace::Full(self.nicknames().cloned().collect())),
        }
    }

    /// Seats a new player. Joining again from the same device gives the same seat.
    pub fn join(&mut self, nickname: &Nickname, device: Option<Token>) -> Result<Seat, NoPlace> {
        match self.named(nickname) {
            Ok(player) if player.device == device => return Ok(player.seat),
            Ok(player) => return Err(NoPlace::Taken(player.nickname.clone())),
            Err(_) => self.check_room()?,
        }
        let seat = self.next_seat;
        self.next_seat += 1;
        self.players.push(Player {
            seat,
            nickname: nickname.clone(),
            device,
            claim: None,
            games: Vec::new(),
        });
        Ok(seat)
    }

    /// Gives a player a nickname that nobody else has.
    pub fn rename(&mut self, seat: Seat, nickname: Nickname) -> Result<(), NoPlace> {
        if let Ok(other) = self.named(&nickname)
            && other.seat != seat
        {
            return Err(NoPlace::Taken(other.nickname.clone()));
        }
        self.player_mut(seat)?.nickname = nickname;
        Ok(())
    }

    /// Takes a player and their games out, which frees the place.
    pub fn remove(&mut self, seat: Seat) {
        self.players.retain(|player| player.seat != seat);
    }
}
