use std::time::Duration;

use super::nickname::Nickname;
use super::roster::{Player, Seat, Tournament};

/// One player's line in the ranking.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The place, from 1.
    pub rank: usize,
    /// The player's seat.
    pub seat: Seat,
    /// The nickname in its first spelling.
    pub nickname: Nickname,
    /// The sum of the finished games' [`score`]s.
    pub score: f64,
    /// How many games are finished.
    pub games: usize,
    /// The fastest finished game.
    pub best_time: Option<Duration>,
    /// The time of all the finished games.
    pub total_time: Duration,
    /// The wrong entries in all games, finished or not.
    pub wrong_entries: u64,
}

/// The points for a game: 60,000 / (60 + seconds).
///
/// It is not rounded and never reaches zero, so a faster game always scores more.
pub fn score(time: Duration) -> f64 {
    60_000.0 / (60.0 + time.as_secs_f64())
}

impl Tournament {
    /// Every player, best first: by score, then by lower total time, then by who joined first.
    pub fn ranking(&self) -> Vec<Standing> {
        // Sums that are equal on paper can differ in their last bits.
        let billionths = |standing: &Standing| (standing.score * 1e9).round() as u64;
        let mut ranking: Vec<Standing> = self
            .players
            .iter()
            .map(|player| self.standing(player))
            .collect();
        ranking.sort_by_cached_key(|standing| {
            (std::cmp::Reverse(billionths(standing)), standing.total_time)
        });
        for (standing, rank) in ranking.iter_mut().zip(1..) {
            standing.rank = rank;
        }
        ranking
    }

    fn standing(&self, player: &Player) -> Standing {
        let mut standing = Standing {
            rank: 0,
            seat: player.seat,
            nickname: player.nickname.clone(),
            score: 0.0,
            games: 0,
            best_time: None,
            total_time: Duration::ZERO,
            wrong_entries: 0,
        };
        for game in &player.games {
            standing.wrong_entries += u64::from(game.wrong_entries());
            if game.is_finished() {
                let time = self.time(game, game.last_entry());
                standing.score += score(time);
                standing.games += 1;
                standing.best_time = Some(standing.best_time.map_or(time, |best| best.min(time)));
                standing.total_time = standing.total_time.saturating_add(time);
            }
        }
        standing
    }
}
