//! What a tournament is started with, and the puzzles that follow from it.

use std::time::Duration;

use ninefold_core::generate::{Request, Symmetry};
use ninefold_core::grid::Shape;
use ninefold_core::logic::Level;
use ninefold_formats::native::Symbols;

use crate::Problem;
use crate::new_game::{self, NoPuzzle};

/// The most players that a tournament can have.
pub const MAX_PLAYERS: usize = 200;

/// The most games that a tournament can give each player.
pub const MAX_GAMES: usize = 50;

/// The longest penalty for a wrong entry, in seconds.
pub const MAX_PENALTY: u64 = 3600;

const DEFAULT_PLAYERS: usize = 5;
const DEFAULT_GAMES: usize = 10;

const FOUR_BY_FOUR: Shape = match Shape::new(2, 2) {
    Ok(shape) => shape,
    Err(_) => unreachable!(),
};

/// What is fixed when a tournament starts, so that it is the same for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The size of the boards.
    pub shape: Shape,
    /// The level of the puzzles.
    pub level: Level,
    /// The time added for each wrong entry.
    pub penalty: Duration,
    /// How many may join. Only this can change later, since it favours nobody.
    pub players: usize,
    /// How many games each player has.
    pub games: usize,
    /// What stands for the digits, unless a player at the terminal chooses otherwise.
    pub symbols: Symbols,
}

/// The [`Settings`] that somebody asks for. One that is left out suits any tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WantedSettings {
    /// The default is 4x4.
    pub shape: Option<Shape>,
    /// The default is easy, or beginner for 4x4.
    pub level: Option<Level>,
    /// The default is none.
    pub penalty: Option<Duration>,
    /// The default is five.
    pub players: Option<usize>,
    /// The default is ten.
    pub games: Option<usize>,
    /// The default is numbers. They suit any tournament, since they change no game.
    pub symbols: Option<Symbols>,
}

impl WantedSettings {
    /// Whether a tournament with these settings has all that was asked for.
    pub fn are_met_by(self, settings: Settings) -> bool {
        self.shape.is_none_or(|shape| shape == settings.shape)
            && self.level.is_none_or(|level| level == settings.level)
            && self
                .penalty
                .is_none_or(|penalty| penalty == settings.penalty)
            && self.players.is_none_or(|most| most == settings.players)
            && self.games.is_none_or(|games| games == settings.games)
    }

    /// Takes whatever was left out from these settings.
    pub fn or(self, settings: Settings) -> Self {
        Self {
            shape: self.shape.or(Some(settings.shape)),
            level: self.level.or(Some(settings.level)),
            penalty: self.penalty.or(Some(settings.penalty)),
            players: self.players.or(Some(settings.players)),
            games: self.games.or(Some(settings.games)),
            symbols: self.symbols.or(Some(settings.symbols)),
        }
    }

    /// The settings of a new tournament.
    pub fn or_defaults(self) -> Settings {
        let shape = self.shape.unwrap_or(FOUR_BY_FOUR);
        Settings {
            shape,
            level: self.level.unwrap_or(new_game::default_level(shape, &[])),
            penalty: self.penalty.unwrap_or_default(),
            players: self.players.unwrap_or(DEFAULT_PLAYERS),
            games: self.games.unwrap_or(DEFAULT_GAMES),
            symbols: self.symbols.unwrap_or_default(),
        }
    }
}

impl Settings {
    /// A different puzzle for each game.
    pub fn puzzles(self, seed: u64) -> Result<Vec<Problem>, NoPuzzle> {
        let mut request = Request::new(self.shape).level(self.level);
        if self.shape == FOUR_BY_FOUR {
            // A beginner's 4x4 has 6 to 8 clues, which leaves too little to race over.
            request = request.symmetry(Symmetry::None).clues(4..=6);
        }
        let puzzles = request.build()?.puzzles(seed).take(self.games);
        let problems = puzzles
            .map_while(Result::ok)
            .map(|puzzle| Problem::from(&puzzle));
        let problems: Vec<Problem> = problems.collect();
        if problems.len() < self.games {
            return Err(NoPuzzle::GaveUp);
        }
        Ok(problems)
    }
}
