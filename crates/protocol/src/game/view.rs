//! What the page draws.

use ninefold_core::grid::{Digit, DigitSet, Shape};
use ninefold_core::logic::Level;
use ninefold_game::{CellView, Game, Options, Save, Timestamp};
use serde::Serialize;

use super::link::Link;
use crate::reply::Failure;

/// A game to keep, and how it looks.
#[derive(Serialize)]
pub(crate) struct State {
    save: Save,
    view: View,
}

/// A game that has just begun.
#[derive(Serialize)]
pub(crate) struct Started {
    #[serde(flatten)]
    state: State,
    level: u8,
}

#[derive(Serialize)]
struct View {
    #[serde(rename = "box")]
    boxes: [usize; 2],
    cells: Vec<Content>,
    /// For each digit, how many more times it has to be entered.
    remaining: Vec<usize>,
    empty: usize,
    solved: bool,
    paused: bool,
    can_undo: bool,
    can_redo: bool,
    elapsed_ms: u64,
    hints: u32,
    /// Only once solved, since a count that rises would give the solution away.
    mistakes: Option<u32>,
    options: Options,
    link: String,
    link_with_progress: String,
}

/// What is absent, empty or false is left out, which keeps a view of 81 cells small.
#[derive(Serialize)]
struct Content {
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<u8>,
    #[serde(skip_serializing_if = "is_false")]
    given: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    corner: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    centre: Vec<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<u8>,
    #[serde(skip_serializing_if = "is_false")]
    conflict: bool,
    #[serde(skip_serializing_if = "is_false")]
    wrong: bool,
}

fn is_false(value: &bool) -> bool {
    !value
}

pub(crate) fn listed(digits: DigitSet) -> Vec<u8> {
    digits.iter().map(Digit::get).collect()
}

pub(crate) fn level(number: u8) -> Result<Level, Failure> {
    Level::new(number)
        .ok_or_else(|| Failure::new("bad-level", format_args!("there is no level {number}")))
}

/// The height and width of a box.
pub(crate) fn boxes(shape: Shape) -> [usize; 2] {
    [shape.box_height(), shape.box_width()]
}

impl From<CellView> for Content {
    fn from(cell: CellView) -> Self {
        Self {
            digit: cell.digit.map(Digit::get),
            given: cell.given,
            corner: listed(cell.corner),
            centre: listed(cell.centre),
            colour: cell.colour,
            conflict: cell.conflict,
            wrong: cell.wrong,
        }
    }
}

impl State {
    pub fn of(game: &Game, now: Timestamp) -> Self {
        let link = Link::to(game.clues());
        let view = View {
            boxes: boxes(game.shape()),
            cells: game.cells().map(Content::from).collect(),
            remaining: game
                .shape()
                .digits()
                .iter()
                .map(|digit| game.remaining(digit))
                .collect(),
            empty: game.empty_cells(),
            solved: game.is_solved(),
            paused: game.is_paused(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            elapsed_ms: game.elapsed(now).as_millis() as u64,
            hints: game.hints(),
            mistakes: game.is_solved().then(|| game.mistakes()),
            options: game.options(),
            link: link.to_string(),
            link_with_progress: Link {
                progress: game.progress(),
                ..link
            }
            .to_string(),
        };
        Self {
            save: game.save(),
            view,
        }
    }
}

impl Started {
    pub fn of(game: &Game, level: Level, now: Timestamp) -> Self {
        Self {
            state: State::of(game, now),
            level: level.number(),
        }
    }
}
