use ninefold_formats::native::moves::MAX_HISTORY;
use serde::{Deserialize, Serialize};

/// Something a player does. In JSON: `{"type": "enter", "cells": [0, 10], "digit": 5}`.
///
/// A cell is its index in reading order, from 0. Givens among the `cells` are ignored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Puts a digit in cells. Their marks stay beneath it, and show again if it is erased.
    Enter {
        /// Where.
        cells: Vec<usize>,
        /// What.
        digit: u8,
    },
    /// Enters a cell's candidate, if it has just one left.
    EnterLast {
        /// Where.
        cell: usize,
    },
    /// Adds a corner mark, or removes it if all the empty cells have it. These are free notes.
    Corner {
        /// Where.
        cells: Vec<usize>,
        /// What.
        digit: u8,
    },
    /// Adds a centre mark, or removes it if all the empty cells have it. Hints read these as candidates.
    Centre {
        /// Where.
        cells: Vec<usize>,
        /// What.
        digit: u8,
    },
    /// Paints cells, givens too, or clears their colour if they all have this one.
    Colour {
        /// Where.
        cells: Vec<usize>,
        /// From 1 to 9, or 0 for none.
        colour: u8,
    },
    /// Erases the cells' digits; if they have none, their marks; if they have none, their colours.
    Erase {
        /// Where.
        cells: Vec<usize>,
    },
    /// Sets every empty cell's centre marks to the digits that its peers and its clues allow.
    Fill,
    /// Erases every mark.
    ClearMarks,
    /// Carries out a hint, as one move.
    Deduce {
        /// Digits to enter, as `[cell, digit]`.
        placements: Vec<(usize, u8)>,
        /// Candidates to remove, as `[cell, digit]`. A cell with no centre marks is filled first.
        eliminations: Vec<(usize, u8)>,
    },
    /// Empties the board and sets the clock to zero. Undoing it brings both back.
    Restart,
    /// Takes back the last move.
    Undo,
    /// Makes the last undone move again.
    Redo,
    /// Returns to the last position with no wrong digit, as one move that can be undone.
    Rewind,
    /// Stops the clock. The front end hides the board.
    Pause,
    /// Starts the clock again.
    Resume,
    /// Opens a game that was closed: the time since its last action does not count.
    Reopen,
    /// Counts a hint that the player has looked at.
    CountHint {
        /// The hint's move, by which a hint that was seen before is not counted again.
        #[serde(default)]
        advised: Option<Box<Action>>,
    },
    /// Records that the player has been shown the solution.
    SeeSolution,
    /// Changes the options.
    Configure {
        /// The new options.
        options: Options,
    },
}

/// How much the game helps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Options {
    /// An entry removes its digit from the marks of the cell's peers. On by default.
    pub auto_clear: bool,
    /// Digits that differ from the solution show as wrong. Off by default.
    pub check: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            auto_clear: true,
            check: false,
        }
    }
}

/// Why an [`Action`] was not carried out. The board stays as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// A cell's index that is past the grid.
    #[error("the grid has no cell {0}")]
    Cell(usize),
    /// A digit that is 0 or larger than the grid's side.
    #[error("the grid has no digit {0}")]
    Digit(u8),
    /// A colour past the last.
    #[error("there is no colour {0}")]
    Colour(u8),
    /// The board cannot change while it is hidden.
    #[error("the game is paused")]
    Paused,
    /// A solved board can only be undone or restarted.
    #[error("the puzzle is solved")]
    Solved,
    /// The history is at [`MAX_HISTORY`].
    #[error("the game has reached its limit of {MAX_HISTORY} moves")]
    TooLong,
}
