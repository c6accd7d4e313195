//! The keys that `canon`, `shuffle` and `minimize` add to a record.

use ninefold_core::grid::Grid;
use ninefold_core::transform::Minlex;
use ninefold_formats::native::{Symbols, cells_text};
use serde::Serialize;

use super::record::{JsonRecord, RecordStatus, ToJson, Wording};
use crate::minimize::Minimized;
use crate::shuffle::Shuffled;

/// The form that all disguises of a puzzle share.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Minlex"))]
pub struct MinlexJson {
    /// The cells of the minlex form, always as 1-9 and then A-P. No release changes it.
    minlex: String,
    /// How many ways of moving the cells give the same puzzle again, once its digits are relabelled. At least 1.
    automorphisms: u128,
}

impl ToJson for Minlex {
    type Json = MinlexJson;

    fn to_json(&self, _: &Grid, _: Wording) -> MinlexJson {
        MinlexJson {
            minlex: cells_text(self.grid(), Symbols::Digits),
            automorphisms: self.automorphisms(),
        }
    }
}

/// A minimal puzzle with the same solution.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Minimized"))]
pub struct MinimizedJson {
    /// The givens that are left. The record's rules, boxes and removed candidates apply to them too.
    minimized: String,
    /// The number of givens that are left.
    clues: usize,
}

impl ToJson for Minimized {
    type Json = MinimizedJson;

    fn to_json(&self, _: &Grid, wording: Wording) -> MinimizedJson {
        MinimizedJson {
            minimized: cells_text(self.0.grid(), wording.symbols),
            clues: self.0.grid().clue_count(),
        }
    }
}

/// What is known of a disguised copy.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Shuffled"))]
pub struct ShuffledJson {
    /// The number of this copy among those of its puzzle, from 1.
    copy: u64,
}

impl JsonRecord<ShuffledJson> {
    /// The record whose puzzle is a disguised copy.
    pub fn shuffled(copy: &Shuffled, symbols: Symbols) -> Self {
        let shuffled = ShuffledJson { copy: copy.number };
        Self::new(&copy.grid, symbols, RecordStatus::Ok, shuffled)
    }
}
