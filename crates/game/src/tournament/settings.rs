//! What a tournament is started with, and the puzzles that follow from it.

use std::time::Duration;

use ninefold_core::generate::{Request, Symmetry};
use ninefold_core::grid::Shape;
use ninefold_core::logic::Level;

use crate::Problem;
use crate::new_game::{self, NoPuzzle};

/// The most players in a tournament.
pub const MAX_PLAYERS: usize = 5;

/// The most games for each player.
pub const MAX_GAMES: usize = 10;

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
}

impl WantedSettings {
    /// Whether a tournament with these settings has all that was asked for.
    pub fn are_met_by(self, settings: Settings) -> bool {
        self.shape.is_none_or(|shape| shape == settings.shape)
            && self.level.is_none_or(|level| level == settings.level)
            && self
                .penalty
                .is_none_or(|penalty| penalty == settings.penalty)
    }

    /// The settings of a new tournament.
    pub fn or_defaults(self) -> Settings {
        let shape = self.shape.unwrap_or(FOUR_BY_FOUR);
        Settings {
            shape,
            level: self.level.unwrap_or(new_game::default_level(shape)),
            penalty: self.penalty.unwrap_or_default(),
        }
    }
}

impl Settings {
    /// A different puzzle for each game.
    pub fn puzzles(self, seed: u64) -> Result<[Problem; MAX_GAMES], NoPuzzle> {
        let mut request = Request::new(self.shape).level(self.level);
        if self.shape == FOUR_BY_FOUR {
            // A beginner's 4x4 has 6 to 8 clues, which leaves too little to race over.
            request = request.symmetry(Symmetry::None).clues(4..=6);
        }
        let puzzles = request.build()?.puzzles(seed).take(MAX_GAMES);
        let problems = puzzles
            .map_while(Result::ok)
            .map(|puzzle| Problem::from(&puzzle));
        let problems: Vec<Problem> = problems.collect();
        problems.try_into().map_err(|_| NoPuzzle::GaveUp)
    }
}
