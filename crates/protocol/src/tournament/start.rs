//! A new tournament. Making its puzzles may take long, so it needs no access to the current one.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::time::Duration;

use ninefold_formats::native::Symbols;
use ninefold_game::tournament::{MAX_GAMES, MAX_PENALTY, MAX_PLAYERS, Settings, Tournament};
use serde::{Deserialize, Serialize};

use crate::game::input::level_numbered;
use crate::game::locale::Locale;
use crate::game::new::common_shape;
use crate::reply::{Reply, RouteFailure};

/// A tournament's settings, as the host's form has them.
#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ChosenSettings {
    size: usize,
    level: u8,
    symbols: Symbols,
    /// In seconds.
    penalty: u64,
    players: usize,
    games: usize,
}

#[derive(Deserialize)]
struct StartRequest {
    /// The tournament that the host's screen shows.
    tournament: u32,
    settings: ChosenSettings,
    #[serde(default)]
    locale: Locale,
}

/// The tournament that a request to `host/start` asks for. Its number follows that of the one on the
/// host's screen, so the same request cannot start two.
pub fn next_tournament(body: &str, seed: u64) -> Result<Tournament, Reply> {
    let request: StartRequest =
        serde_json::from_str(body).map_err(|error| Reply::refusal(400, "bad-request", error))?;
    let settings = request.settings.checked()?;
    let puzzles = settings.puzzles(seed).map_err(|reason| {
        RouteFailure::new("no-puzzle", request.locale.words().no_puzzle(&reason))
    })?;
    Ok(Tournament::new(
        request.tournament.saturating_add(1),
        settings,
        puzzles,
    ))
}

pub(super) fn check_range<T: PartialOrd + Display>(
    name: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T, RouteFailure> {
    if range.contains(&value) {
        return Ok(value);
    }
    let cause = format!(
        "{name} goes from {} to {}, not {value}",
        range.start(),
        range.end()
    );
    Err(RouteFailure::new("bad-option", cause))
}

impl ChosenSettings {
    fn checked(self) -> Result<Settings, RouteFailure> {
        Ok(Settings {
            shape: common_shape(self.size)?,
            level: level_numbered(self.level)?,
            penalty: Duration::from_secs(check_range("penalty", self.penalty, 0..=MAX_PENALTY)?),
            players: check_range("players", self.players, 1..=MAX_PLAYERS)?,
            games: check_range("games", self.games, 1..=MAX_GAMES)?,
            symbols: self.symbols,
        })
    }
}

impl From<Settings> for ChosenSettings {
    fn from(settings: Settings) -> Self {
        Self {
            size: settings.shape.side(),
            level: settings.level.number(),
            symbols: settings.symbols,
            penalty: settings.penalty.as_secs(),
            players: settings.players,
            games: settings.games,
        }
    }
}
