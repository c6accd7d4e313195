//! `ninefold tournament` and `ninefold scores`.

mod desk;
mod draw;
mod plain;
mod screen;
mod table;

use std::time::Duration;

use ninefold_core::grid::Shape;
use ninefold_core::logic::Level;
use ninefold_words::Words;

pub use table::{heading, ranking_text};

use crate::screen::Theme;
use crate::{Console, Error, Symbols};
use desk::Desk;

/// What the command line asks for.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// Start another tournament, and keep the current one as it stands.
    pub new: bool,
    /// The boards of a new tournament. The default is 4x4.
    pub shape: Option<Shape>,
    /// The level of a new tournament.
    pub level: Option<Level>,
    /// The time that a new tournament adds for each wrong entry. The default is none.
    pub penalty: Option<Duration>,
    /// Play one game under this nickname, and end.
    pub player: Option<String>,
    /// How digits are drawn.
    pub symbols: Symbols,
    /// Go line by line.
    pub plain: bool,
}

/// Runs the tournament until the players leave.
pub fn run(request: &Request, words: Words) -> Result<(), Error> {
    // A bad nickname must not start a tournament.
    let player = request
        .player
        .as_deref()
        .map(|text| desk::nickname(text, words))
        .transpose()?;
    let mut desk = Desk::open(crate::open_store()?, request, words)?;
    let admission = player.map(|nickname| desk.admit(&nickname)).transpose()?;
    if request.plain {
        return plain::run(&mut desk, admission, &mut Console::new());
    }
    let mut app = screen::Screen::new(desk, admission, Theme::from_environment());
    crate::screen::run(&mut app)?;
    Ok(Console::new().say(&app.parting_words())?)
}

#[cfg(test)]
mod tests {
    use ninefold_store::Store;
    use ninefold_words::Language;
    use ratatui::crossterm::event::KeyCode::{Down, Up};

    use super::*;
    use crate::screen::{App, Input};

    #[test]
    fn the_arrows_go_round_the_known_players() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let mut desk = Desk::open(store, &Request::default(), Words::default()).unwrap();
        for nickname in ["Mum", "Núria", "Pau"] {
            desk.deal(&nickname.parse().unwrap()).unwrap();
        }
        let mut screen = screen::Screen::new(desk, None, Theme { has_colour: true });
        for (key, expected) in [
            (Down, "Mum"),
            (Down, "Núria"),
            (Up, "Mum"),
            (Up, "Pau"),
            (Down, "Mum"),
        ] {
            screen.handle(Input::Key(key.into())).unwrap();
            assert!(
                matches!(&screen.scene, screen::Scene::Lobby { typed, .. } if typed == expected)
            );
        }
    }

    #[test]
    fn no_input_or_window_size_breaks_the_tournament() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Store::open(folder.path()).unwrap();
        for (seed, language) in (0..).zip(Language::ALL) {
            let desk = Desk::open(open(), &Request::default(), Words::new(language)).unwrap();
            let mut screen = screen::Screen::new(
                desk,
                None,
                Theme {
                    has_colour: seed != 1,
                },
            );
            crate::screen::monkey::play(&mut screen, seed);
            assert_eq!(open().tournament(1).unwrap(), screen.desk.tournament);
        }
        assert!(!open().tournament(1).unwrap().players.is_empty());
    }
}
