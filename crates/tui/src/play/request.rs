use ninefold_core::grid::{Puzzle, Shape};
use ninefold_core::logic::Level;
use ninefold_core::rules::Variant;
use ninefold_formats::native::{Progress, Symbols};

/// What the command line asks for.
#[derive(Clone, Debug)]
pub struct GameRequest {
    /// Which game to play.
    pub game: WhichGame,
    /// How digits are drawn, from now on.
    pub symbols: Option<Symbols>,
    /// Go line by line.
    pub plain: bool,
}

/// Which game to play.
#[derive(Clone, Debug)]
pub enum WhichGame {
    /// The last game if it is unsolved, or else a new one like it.
    Resume,
    /// A new puzzle.
    New {
        /// The default is 9x9.
        shape: Option<Shape>,
        /// With none, it is classic.
        variants: Vec<Variant>,
        /// The default is easy, or beginner for 4x4.
        level: Option<Level>,
        /// The same seed gives the same puzzle.
        seed: Option<u64>,
    },
    /// This puzzle: its saved game if there is one, or else a game that starts with this progress.
    Puzzle {
        /// The puzzle.
        puzzle: Box<Puzzle>,
        /// The entries and marks that came with it.
        progress: Progress,
        /// Start again even if there is a saved game.
        afresh: bool,
    },
}
