//! `ninefold play`.

mod chooser;
mod command;
mod dialogs;
mod draw;
mod faces;
mod hint;
mod plain;
mod screen;
mod selection;
mod session;

use ninefold_core::grid::{Puzzle, Shape};
use ninefold_core::logic::Level;
use ninefold_game::Action;
use ninefold_words::Words;

use crate::screen::Theme;
use crate::{Console, Error, Symbols};
use session::Session;

/// What the command line asks for.
#[derive(Clone, Debug)]
pub struct Request {
    /// Which game to play.
    pub start: Start,
    /// How digits are drawn, from now on.
    pub symbols: Option<Symbols>,
    /// Go line by line.
    pub plain: bool,
}

/// Which game to play.
#[derive(Clone, Debug)]
pub enum Start {
    /// The last game if it is unsolved, or else a new one like it.
    Resume,
    /// A new puzzle.
    New {
        /// The default is 9x9.
        shape: Option<Shape>,
        /// The default is easy, or beginner for 4x4.
        level: Option<Level>,
        /// The same seed gives the same puzzle.
        seed: Option<u64>,
    },
    /// This puzzle: its saved game if there is one, or else the position that these actions lead to.
    Puzzle {
        /// The puzzle.
        puzzle: Box<Puzzle>,
        /// The entries and marks that came with it.
        progress: Vec<Action>,
        /// Start again even if there is a saved game.
        afresh: bool,
    },
}

/// Plays until the player leaves.
pub fn run(request: &Request, words: Words) -> Result<(), Error> {
    let mut session = Session::open(crate::open_store()?, request, words)?;
    let outcome = if request.plain {
        plain::run(&mut session, &mut Console::new())
    } else {
        crate::screen::run(&mut screen::Screen::new(
            &mut session,
            Theme::from_environment(),
        ))
    };
    let closed = session.close();
    outcome.and(closed)?;
    match (session.game().is_solved(), request.plain) {
        (true, true) => Ok(()),
        (true, false) => Ok(Console::new().say(&session.solved_in())?),
        (false, _) => Ok(Console::new().say(&words.get("play-saved"))?),
    }
}

#[cfg(test)]
mod tests {
    use ninefold_store::Store;
    use ninefold_words::Language;

    use super::*;

    #[test]
    fn no_input_or_window_size_breaks_the_game() {
        for (side, language) in [4, 9, 12].into_iter().zip(Language::ALL) {
            let folder = tempfile::tempdir().unwrap();
            let start = Start::New {
                shape: Shape::with_side(side).ok(),
                level: None,
                seed: Some(1),
            };
            let request = Request {
                start,
                symbols: None,
                plain: false,
            };
            let mut session = Session::open(
                Store::open(folder.path()).unwrap(),
                &request,
                Words::new(language),
            )
            .unwrap();
            crate::screen::monkey::play(
                &mut screen::Screen::new(
                    &mut session,
                    Theme {
                        has_colour: side != 9,
                    },
                ),
                side as u64,
            );
            let stored = Store::open(folder.path())
                .unwrap()
                .last_game()
                .unwrap()
                .unwrap();
            assert_eq!(&stored.game, session.game());
        }
    }
}
