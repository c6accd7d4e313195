//! The rules of a play in progress and of the tournament, and the lessons.
//!
//! This crate is internal to ninefold: its API may change in any release, but [`Save`]s keep opening.
//! It does no I/O and has no clock or randomness: callers pass in the time and the seeds.
//!
//! ```
//! use ninefold_core::{grid::Cell, solve::Solver};
//! use ninefold_game::{Action, Game, Timestamp};
//!
//! let puzzle = Solver::new().check(&"1... ..2. .3.. ...4".parse()?)?.unique().unwrap();
//! let mut game = Game::new(&puzzle, Timestamp(0));
//! game.act(&Action::Enter { cells: vec![1], digit: 2 }, Timestamp(1_500))?;
//!
//! // A save holds everything, so a server needs to keep nothing between two actions.
//! let mut game = Game::restore(&game.save())?;
//! game.act(&Action::Undo, Timestamp(2_000))?;
//! assert_eq!(game.cell(Cell::new(0, 1)).digit, None);
//! assert_eq!(game.elapsed(Timestamp(3_000)).as_secs(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod learn;
pub mod new_game;
mod play;
mod problem;
mod time;
pub mod tournament;

pub use play::{
    Action, Advice, COLOURS, CellView, Game, MAX_HISTORY, NoAdvice, Options, Refusal, Save,
    SaveError, Stage,
};
pub use problem::{Problem, ProblemError};
pub use time::Timestamp;
