//! `ninefold play`.

mod cell_styles;
mod command;
mod dialogs;
mod draw;
mod hint;
mod input;
mod new_game_menu;
mod plain;
mod request;
mod screen;
mod selection;
mod session;
mod target;
mod variant;

use std::path::Path;

use ninefold_store::Store;
use ninefold_words::Words;

pub use self::request::{GameRequest, WhichGame};
use self::screen::PlayScreen;
use self::session::Session;
use crate::error::GameError;
use crate::plain::PlainTerminal;
use crate::screen::Theme;

/// Plays until the player leaves. The games are stored in the folder.
pub fn run(request: &GameRequest, folder: &Path, words: Words) -> Result<(), GameError> {
    let mut session = Session::open(Store::open(folder)?, request, words)?;
    let outcome = if request.plain {
        plain::run(&mut session, &mut PlainTerminal::new())
    } else {
        crate::screen::run(&mut PlayScreen::new(
            &mut session,
            Theme::from_environment(),
        ))
    };
    let closed = session.close();
    outcome.and(closed)?;
    match (session.game().is_solved(), request.plain) {
        (true, true) => Ok(()),
        (true, false) => Ok(PlainTerminal::new().say(&session.solved_in())?),
        (false, _) => Ok(PlainTerminal::new().say(&words.get("play-saved"))?),
    }
}

#[cfg(test)]
mod tests {
    use ninefold_core::grid::Shape;
    use ninefold_core::rules::Variant::{Diagonal, EvenOdd, Jigsaw, Killer, Windoku};
    use ninefold_words::Language;

    use super::*;

    #[test]
    fn no_input_or_window_size_breaks_the_game() {
        let kinds = [
            (4, vec![]),
            (9, vec![]),
            (12, vec![]),
            (6, vec![Jigsaw, Killer]),
            (9, vec![Diagonal, Windoku, EvenOdd]),
            (6, vec![Diagonal, Killer]),
        ];
        for ((side, variants), language) in kinds.into_iter().zip(Language::ALL.into_iter().cycle())
        {
            let folder = tempfile::tempdir().unwrap();
            let game = WhichGame::New {
                shape: Shape::with_side(side).ok(),
                variants,
                level: None,
                seed: Some(1),
            };
            let request = GameRequest {
                game,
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
                &mut PlayScreen::new(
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
