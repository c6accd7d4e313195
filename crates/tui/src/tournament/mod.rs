//! `ninefold tournament`.

mod draw;
mod plain;
mod roster;
mod scene;
mod screen;
mod session;

use std::path::Path;

use ninefold_store::Store;
use ninefold_words::Words;

pub use self::roster::{remove, rename};
use self::screen::TournamentScreen;
pub use self::session::TournamentRequest;
use self::session::{TournamentSession, parse_nickname};
use crate::error::GameError;
use crate::plain::PlainTerminal;
use crate::screen::Theme;

/// Runs the tournament that is stored in a folder, until the players leave.
pub fn run(request: &TournamentRequest, folder: &Path, words: Words) -> Result<(), GameError> {
    // A bad nickname must not start a tournament.
    let player = request.player.as_deref();
    let nickname = player.map(|text| parse_nickname(text, words)).transpose()?;
    let mut session = TournamentSession::open(Store::open(folder)?, request, words)?;
    if request.plain {
        return plain::run(&mut session, nickname, &mut PlainTerminal::new());
    }
    let mut screen = TournamentScreen::new(session, nickname, Theme::from_environment())?;
    crate::screen::run(&mut screen)?;
    Ok(PlainTerminal::new().say(&screen.summary())?)
}
