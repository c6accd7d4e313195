//! `game/play`: carries out actions on a save.

use ninefold_game::{Action, Game, Refusal, Save, SaveError, Timestamp};
use serde::{Deserialize, Serialize};

use super::view::State;
use crate::limits::MAX_ACTIONS;
use crate::reply::Failure;

#[derive(Deserialize)]
pub(crate) struct Request {
    save: Save,
    #[serde(default)]
    actions: Vec<Timed>,
    now: Timestamp,
}

/// An action carries its own time, because it may have waited for the connection to come back.
#[derive(Deserialize)]
struct Timed {
    action: Action,
    at: Timestamp,
}

#[derive(Serialize)]
pub(crate) struct Played {
    #[serde(flatten)]
    state: State,
    /// Why the last refused action was passed over. The others are still carried out.
    refused: Option<&'static str>,
}

pub(crate) fn play(request: Request) -> Result<Played, Failure> {
    Failure::check_count(request.actions.len(), MAX_ACTIONS, "actions")?;
    let mut game = restore(&request.save)?;
    let mut refused = None;
    for Timed { action, at } in &request.actions {
        refused = game.act(action, *at).err().map(refusal_id).or(refused);
    }
    Ok(Played {
        state: State::of(&game, request.now),
        refused,
    })
}

pub(crate) fn restore(save: &Save) -> Result<Game, Failure> {
    Game::restore(save).map_err(|error| match error {
        SaveError::Version(_) => Failure::new("newer-save", error),
        _ => Failure::new("bad-save", error),
    })
}

fn refusal_id(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Cell(_) | Refusal::Digit(_) | Refusal::Colour(_) => "out-of-range",
        Refusal::Paused => "paused",
        Refusal::Solved => "solved",
        Refusal::TooLong => "too-long",
    }
}
