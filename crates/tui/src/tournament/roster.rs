//! `ninefold tournament --rename` and `--remove`.

use std::path::Path;

use ninefold_game::tournament::{Nickname, NoPlace, Seat, Tournament};
use ninefold_store::{Host, Store};
use ninefold_words::Words;

use super::session::{parse_nickname, refusal};
use crate::error::GameError;
use crate::plain::PlainTerminal;

/// Gives a player of the current tournament another nickname.
pub fn rename(old: &str, new: &str, folder: &Path, words: Words) -> Result<(), GameError> {
    let new = parse_nickname(new, words)?;
    let old = change_player(old, folder, words, |tournament, seat| {
        tournament.rename(seat, new.clone())
    })?;
    let arguments = [
        ("old", old.as_str().into()),
        ("player", new.as_str().into()),
    ];
    Ok(PlainTerminal::new().say(&words.format("nickname-renamed", &arguments))?)
}

/// Takes a player and their games out of the current tournament.
pub fn remove(nickname: &str, folder: &Path, words: Words) -> Result<(), GameError> {
    let removed = change_player(nickname, folder, words, |tournament, seat| {
        tournament.remove(seat);
        Ok(())
    })?;
    Ok(PlainTerminal::new().say(&words.about_player("nickname-removed", &removed))?)
}

/// Returns the nickname as it was stored.
fn change_player(
    typed: &str,
    folder: &Path,
    words: Words,
    change: impl FnOnce(&mut Tournament, Seat) -> Result<(), NoPlace>,
) -> Result<Nickname, GameError> {
    // An earlier release may have stored a nickname that could not be typed now.
    let typed =
        Nickname::stored(typed).map_err(|error| GameError::Refused(words.bad_nickname(error)))?;
    let mut host = Host::current(Store::open(folder)?)?
        .ok_or_else(|| GameError::Refused(words.get("ranking-empty")))?;
    let outcome = host.update_current(|tournament| {
        let player = tournament.named(&typed)?;
        let stored = player.nickname.clone();
        change(tournament, player.seat).map(|()| stored)
    })?;
    outcome.map_err(
        |reason| match (&reason, host.tournament().meant_by(&typed)) {
            (NoPlace::Unknown(_), Some(meant)) => {
                let question = words.about_player("nickname-did-you-mean", &meant.nickname);
                GameError::Refused(format!("{} {question}", words.no_place(&reason)))
            }
            _ => refusal(&reason, words),
        },
    )
}
