use ninefold_core::rules::Rules;

use super::attempt::Attempt;
use super::nickname::Nickname;
use super::settings::{MAX_GAMES, MAX_PLAYERS, Settings};
use crate::{Problem, Timestamp};

/// How many disguises are tried for one that nobody has seen.
const DISGUISES: u64 = 64;

/// A nickname and its games. Only the last game can be unfinished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// The first spelling that was used.
    pub nickname: Nickname,
    /// The games in the order they were dealt.
    pub games: Vec<Attempt>,
}

/// The puzzles, the players and their games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    /// The size, level and penalty.
    pub settings: Settings,
    /// The puzzle behind everybody's first game, second game, and so on.
    pub puzzles: [Problem; MAX_GAMES],
    /// The players in the order they joined.
    pub players: Vec<Player>,
}

/// The game that a nickname would play next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Admission {
    /// The nickname in its first spelling.
    pub nickname: Nickname,
    /// The player's index in [`Tournament::players`].
    pub seat: usize,
    /// The game's index in [`Player::games`].
    pub game: usize,
    /// Whether that game was left unfinished, with its clock running.
    pub resumes: bool,
}

/// Why a nickname cannot play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPlace {
    /// These others have taken every seat.
    #[error("the tournament already has {MAX_PLAYERS} players")]
    Full(Vec<Nickname>),
    /// This player has finished every game.
    #[error("{0} has played all {MAX_GAMES} games")]
    AllPlayed(Nickname),
}

impl Admission {
    /// Whether the nickname has played in this tournament before.
    pub fn is_known(&self) -> bool {
        self.resumes || self.game > 0
    }
}

impl Tournament {
    /// The rules of all its puzzles.
    pub fn rules(&self) -> &Rules {
        self.puzzles[0].clues().rules()
    }

    /// The players' nicknames, in the order they joined.
    pub fn nicknames(&self) -> impl DoubleEndedIterator<Item = &Nickname> + Clone {
        self.players.iter().map(|player| &player.nickname)
    }

    /// What a nickname would play next. It takes no seat, so a mistyped one costs nothing.
    pub fn admit(&self, nickname: &Nickname) -> Result<Admission, NoPlace> {
        let Some(seat) = self.nicknames().position(|known| known == nickname) else {
            if self.players.len() >= MAX_PLAYERS {
                return Err(NoPlace::Full(self.nicknames().cloned().collect()));
            }
            return Ok(Admission {
                nickname: nickname.clone(),
                seat: self.players.len(),
                game: 0,
                resumes: false,
            });
        };
        let Player { nickname, games } = &self.players[seat];
        let game = games.iter().take_while(|game| game.is_finished()).count();
        if game >= MAX_GAMES {
            return Err(NoPlace::AllPlayed(nickname.clone()));
        }
        Ok(Admission {
            nickname: nickname.clone(),
            seat,
            game,
            resumes: game < games.len(),
        })
    }

    /// Seats the player and deals the next game, whose clock starts now, unless one is unfinished.
    ///
    /// The seed picks the disguise.
    pub fn deal(
        &mut self,
        nickname: &Nickname,
        seed: u64,
        now: Timestamp,
    ) -> Result<Admission, NoPlace> {
        let admission = self.admit(nickname)?;
        if !admission.resumes {
            let attempt = Attempt::new(self.unseen_copy(admission.game, seed), now);
            if admission.seat == self.players.len() {
                self.players.push(Player {
                    nickname: nickname.clone(),
                    games: Vec::new(),
                });
            }
            self.players[admission.seat].games.push(attempt);
        }
        Ok(admission)
    }

    /// A copy whose solution nobody has seen in this round. A 4x4 grid has so few that seeds do collide.
    fn unseen_copy(&self, game: usize, seed: u64) -> Problem {
        let dealt = || {
            self.players
                .iter()
                .filter_map(|player| player.games.get(game))
        };
        let copy = |offset| self.puzzles[game].disguised(seed.wrapping_add(offset));
        let is_unseen =
            |copy: &Problem| dealt().all(|other| other.problem().solution() != copy.solution());
        (0..DISGUISES)
            .map(copy)
            .find(is_unseen)
            .unwrap_or_else(|| copy(DISGUISES))
    }
}
