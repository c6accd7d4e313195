//! A puzzle as the keys of a JSON object.

use ninefold_core::grid::{Digit, Grid, Shape};
use serde::Serialize;

use super::cells::{cells_text, digits_text, restriction, unusual_boxes};
use super::progress::Progress;
use super::rules::rules_text;
use super::symbols::Symbols;

/// A puzzle. Any command or route reads these keys back as the same puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PuzzleJson {
    /// The cells in reading order, with `.` for a blank.
    puzzle: String,
    /// A variant's rules, such as `diagonal~killer.17-1112`. Without it, the rules are classic.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    rules: String,
    #[serde(flatten)]
    details: OptionalKeys,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct OptionalKeys {
    /// The height and width of a box, such as `3x2`. Without it, the boxes are the usual wide ones.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(default, with = "String"))]
    boxes: Option<String>,
    /// For a puzzle with pencil marks as clues: the digits that each cell may hold, such as `"147"`.
    /// A given, and a cell that may hold any digit, have null.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    allowed: Vec<Option<String>>,
    /// For a saved position: the digit that the player entered in each cell, or 0.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    entries: Vec<u8>,
    /// For a saved position: the candidates that the player noted in each cell, or null.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Option<String>>,
}

/// The record of `convert`, whose `status` follows the cells.
#[derive(Serialize)]
struct ConvertedJson {
    puzzle: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    rules: String,
    status: &'static str,
    #[serde(flatten)]
    details: OptionalKeys,
}

impl PuzzleJson {
    /// The keys for some clues.
    pub fn new(clues: &Grid, symbols: Symbols) -> Self {
        let shape = clues.shape();
        let allowed = if clues.is_restricted() {
            let digits = |cell| restriction(clues, cell).map(digits_text);
            shape.cells().map(digits).collect()
        } else {
            Vec::new()
        };
        Self {
            puzzle: cells_text(clues, symbols),
            rules: rules_text(clues.rules()),
            details: OptionalKeys {
                boxes: unusual_boxes(clues).map(|boxes| boxes.to_string()),
                allowed,
                entries: Vec::new(),
                marks: Vec::new(),
            },
        }
    }

    /// The same, with a player's entries and marks.
    pub fn with_progress(mut self, progress: &Progress) -> Self {
        let cells = || progress.shape().cells();
        if progress.entries().next().is_some() {
            let entry = |cell| progress.entry(cell).map_or(0, Digit::get);
            self.details.entries = cells().map(entry).collect();
        }
        if progress.marks().next().is_some() {
            let marks = |cell| progress.marks_in(cell).map(digits_text);
            self.details.marks = cells().map(marks).collect();
        }
        self
    }

    /// Appends the object that `convert` writes, which has `box` for all boxes but those of 9x9.
    pub(crate) fn write_converted(self, out: &mut Vec<u8>, clues: &Grid) {
        let shape = clues.shape();
        let states_boxes = shape != Shape::CLASSIC && clues.rules().regions().is_none();
        let record = ConvertedJson {
            puzzle: self.puzzle,
            rules: self.rules,
            status: "ok",
            details: OptionalKeys {
                boxes: states_boxes.then(|| shape.to_string()),
                ..self.details
            },
        };
        serde_json::to_writer(out, &record).expect("writing to memory cannot fail");
    }
}
