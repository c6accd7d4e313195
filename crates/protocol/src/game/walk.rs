//! A board that the reader steps through, one frame at a time.

use ninefold_core::grid::{Digit, Shape};
use ninefold_core::logic::{Position, Step};
use serde::Serialize;

use super::drawing::{Drawing, needs_candidates};
use super::view::{boxes, listed};

#[derive(Serialize)]
pub(crate) struct Walk {
    #[serde(rename = "box")]
    boxes: [usize; 2],
    frames: Vec<Frame>,
    /// The cells as the last frame left them.
    #[serde(skip)]
    shown: Vec<Content>,
}

#[derive(Serialize)]
struct Frame {
    /// The cells that differ from the frame before. The first frame has them all.
    changes: Vec<(usize, Content)>,
    #[serde(flatten)]
    caption: Caption,
}

#[derive(Clone, PartialEq, Serialize)]
struct Content {
    digit: Option<u8>,
    given: bool,
    centre: Vec<u8>,
}

/// What a frame says and draws.
#[derive(Serialize)]
pub(crate) struct Caption {
    pub title: String,
    pub text: String,
    pub lesson: Option<&'static str>,
    pub shows_candidates: bool,
    pub drawing: Drawing,
}

impl Caption {
    /// Nothing drawn and nothing said, for the solved board at the end.
    pub fn blank(shape: Shape) -> Self {
        let (title, text, drawing) = (String::new(), String::new(), Drawing::blank(shape));
        Self {
            title,
            text,
            lesson: None,
            shows_candidates: false,
            drawing,
        }
    }

    /// A whole step in one frame, still without its words.
    pub fn of(step: &Step, shape: Shape) -> Self {
        let drawing = Drawing::blank(shape).reason(step).conclusion(step);
        Self {
            shows_candidates: needs_candidates(step),
            drawing,
            ..Self::blank(shape)
        }
    }
}

impl Walk {
    pub fn new(shape: Shape) -> Self {
        Self {
            boxes: boxes(shape),
            frames: Vec::new(),
            shown: Vec::new(),
        }
    }

    pub fn push(&mut self, position: &Position, caption: Caption) {
        let clues = position.puzzle().grid();
        let content = |cell| Content {
            digit: position.digit(cell).map(Digit::get),
            given: clues.get(cell).is_some(),
            centre: listed(position.candidates(cell)),
        };
        let cells: Vec<Content> = clues.shape().cells().map(content).collect();
        let is_new = |(index, content): &(usize, Content)| self.shown.get(*index) != Some(content);
        let changes = cells.iter().cloned().enumerate().filter(is_new).collect();
        self.frames.push(Frame { changes, caption });
        self.shown = cells;
    }
}
