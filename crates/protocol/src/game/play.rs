//! `game/play`: carries out actions on a save.

use ninefold_game::{Action, Game, Refusal, Save, Timestamp};
use serde::{Deserialize, Serialize};

use super::geometry::BoardGeometry;
use super::view::GameView;
use crate::limits::MAX_ACTIONS;
use crate::reply::RouteFailure;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ActionsRequest {
    save: Save,
    #[serde(default)]
    actions: Vec<TimedAction>,
    /// No action changes the geometry, so the page asks for it only once in a game.
    #[serde(default)]
    with_geometry: bool,
}

/// An action carries its own time, because it may have waited for the connection to come back.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct TimedAction {
    action: Action,
    at: Timestamp,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PlayedGame {
    save: Save,
    /// Its clock is as of the last action, which the page counts on from.
    view: GameView,
    geometry: Option<BoardGeometry>,
    /// Why the last refused action was skipped. The others are still carried out.
    refused: Option<&'static str>,
}

pub fn play(request: ActionsRequest) -> Result<PlayedGame, RouteFailure> {
    RouteFailure::check_count(request.actions.len(), MAX_ACTIONS, "actions")?;
    let mut game = Game::restore(&request.save)?;
    let mut refused = None;
    for TimedAction { action, at } in &request.actions {
        if let Err(refusal) = game.act(action, *at) {
            refused = Some(refusal_id(refusal));
        }
    }
    let geometry = || BoardGeometry::of(game.clues().rules());
    Ok(PlayedGame {
        save: game.save(),
        view: GameView::of(&game, game.last_action()),
        geometry: request.with_geometry.then(geometry),
        refused,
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
