//! A board that the reader steps through, one frame at a time.

use ninefold_core::grid::Digit;
use ninefold_core::logic::Position;
use ninefold_core::rules::Rules;
use serde::Serialize;

use super::drawing::{Drawing, Illustration};
use super::geometry::BoardGeometry;
use super::view::{CellContent, digit_list};

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Walkthrough {
    geometry: BoardGeometry,
    frames: Vec<WalkthroughFrame>,
    /// The cells as the last frame left them.
    #[serde(skip)]
    shown: Vec<CellContent>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct WalkthroughFrame {
    /// The cells that differ from the frame before. The first frame has them all.
    changes: Vec<(usize, CellContent)>,
    #[serde(flatten)]
    annotation: Annotation,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Annotation {
    pub title: String,
    pub lesson: Option<&'static str>,
    pub shows_candidates: bool,
    /// Its text is empty in the frame of the solved board.
    #[serde(flatten)]
    pub illustration: Illustration,
}

impl Annotation {
    /// Nothing drawn and nothing said, for the solved board at the end.
    pub fn blank(rules: &Rules) -> Self {
        Self {
            title: String::new(),
            lesson: None,
            shows_candidates: false,
            illustration: Illustration::of(String::new(), Drawing::blank(rules)),
        }
    }
}

impl Walkthrough {
    pub fn new(rules: &Rules) -> Self {
        Self {
            geometry: BoardGeometry::of(rules),
            frames: Vec::new(),
            shown: Vec::new(),
        }
    }

    pub fn push(&mut self, position: &Position, annotation: Annotation) {
        let clues = position.puzzle().grid();
        let content = |cell| CellContent {
            digit: position.digit(cell).map(Digit::get),
            given: clues.get(cell).is_some(),
            centre: digit_list(position.candidates(cell)),
            ..CellContent::default()
        };
        let cells: Vec<CellContent> = clues.shape().cells().map(content).collect();
        let is_new = |(index, content): &(usize, _)| self.shown.get(*index) != Some(content);
        let changes = cells.iter().cloned().enumerate().filter(is_new).collect();
        self.frames.push(WalkthroughFrame {
            changes,
            annotation,
        });
        self.shown = cells;
    }
}
