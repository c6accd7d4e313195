//! What a PDF shows, worked out from its drawing operators alone.

mod grids;
mod operators;
mod outlines;

use ninefold_print::Document;

pub use self::grids::SeenGrid;
pub use self::operators::pages as read_pages;
pub use self::outlines::SeenPicture;

/// Points from the top left corner of the page.
pub type Coordinates = (f32, f32);

#[derive(Clone, Debug)]
pub struct Glyph {
    pub text: String,
    pub left: f32,
    pub right: f32,
    pub baseline: f32,
    pub size: f32,
    pub bold: bool,
}

#[derive(Clone, Debug, Default)]
pub struct SeenPath {
    pub subpaths: Vec<Vec<Coordinates>>,
    pub fill: Option<Vec<f32>>,
    pub stroke: Option<f32>,
    pub is_dashed: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

#[derive(Debug, Default)]
pub struct SeenPage {
    pub width: f32,
    pub height: f32,
    /// The glyphs of each text object.
    pub runs: Vec<Vec<Glyph>>,
    pub drawings: Vec<SeenPath>,
    /// Where the first and the last stored pixel of each picture are.
    pub pictures: Vec<[Coordinates; 2]>,
}

pub fn load(document: &Document) -> lopdf::Document {
    lopdf::Document::load_mem(&document.pdf().unwrap()).unwrap()
}

pub fn read(document: &Document) -> Vec<SeenPage> {
    read_pages(&load(document))
}

pub fn read_bytes(pdf: &[u8]) -> Vec<SeenPage> {
    read_pages(&lopdf::Document::load_mem(pdf).unwrap())
}

impl Bounds {
    pub fn around(points: impl IntoIterator<Item = Coordinates>) -> Self {
        let empty = Self {
            left: f32::MAX,
            top: f32::MAX,
            right: f32::MIN,
            bottom: f32::MIN,
        };
        points.into_iter().fold(empty, |all, (x, y)| Self {
            left: all.left.min(x),
            top: all.top.min(y),
            right: all.right.max(x),
            bottom: all.bottom.max(y),
        })
    }

    pub fn grown(self, by: f32) -> Self {
        Self {
            left: self.left - by,
            top: self.top - by,
            right: self.right + by,
            bottom: self.bottom + by,
        }
    }

    pub fn centre(self) -> Coordinates {
        (
            (self.left + self.right) / 2.0,
            (self.top + self.bottom) / 2.0,
        )
    }

    pub fn holds(self, (x, y): Coordinates) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }
}

impl Glyph {
    /// From the baseline to the top of a capital.
    pub fn bounds(&self) -> Bounds {
        Bounds {
            left: self.left,
            top: self.baseline - 0.73 * self.size,
            right: self.right,
            bottom: self.baseline,
        }
    }
}

impl SeenPath {
    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.subpaths.iter().flatten().copied())
    }
}

pub fn text_of(run: &[Glyph]) -> String {
    run.iter().map(|glyph| glyph.text.as_str()).collect()
}

pub fn bounds_of(run: &[Glyph]) -> Bounds {
    union(run.iter().map(Glyph::bounds))
}

fn union(all: impl Iterator<Item = Bounds>) -> Bounds {
    Bounds::around(all.flat_map(|one| [(one.left, one.top), (one.right, one.bottom)]))
}

impl SeenPage {
    /// The runs that are not in a grid.
    pub fn prose(&self) -> Vec<&[Glyph]> {
        let grids = self.grids();
        let is_outside = |run: &&[Glyph]| {
            !grids
                .iter()
                .any(|grid| grid.bounds.holds(bounds_of(run).centre()))
        };
        self.runs
            .iter()
            .map(Vec::as_slice)
            .filter(is_outside)
            .collect()
    }

    pub fn lines(&self) -> Vec<String> {
        self.prose().into_iter().map(text_of).collect()
    }

    pub fn says(&self, line: &str) -> bool {
        self.lines().iter().any(|other| other == line)
    }

    pub fn is_blank(&self) -> bool {
        self.runs.is_empty() && self.drawings.is_empty()
    }

    /// The white at the left, top, right and bottom.
    pub fn margins(&self) -> [f32; 4] {
        let drawings = self
            .drawings
            .iter()
            .map(|one| one.bounds().grown(one.stroke.unwrap_or(0.0) / 2.0));
        let ink = union(drawings.chain(self.runs.iter().map(|run| bounds_of(run))));
        [
            ink.left,
            ink.top,
            self.width - ink.right,
            self.height - ink.bottom,
        ]
    }

    /// Panics if ink is within a quarter inch of an edge, or if texts and grids run into each other.
    pub fn assert_tidy(&self, context: &str) {
        assert!(
            self.margins().iter().all(|&margin| margin >= 18.0),
            "margins {:?}: {context}",
            self.margins()
        );
        let mut parts: Vec<_> = self
            .prose()
            .into_iter()
            .map(|run| (bounds_of(run), text_of(run)))
            .collect();
        parts.extend(
            self.grids()
                .iter()
                .map(|grid| (grid.bounds, "a grid".to_owned())),
        );
        for (index, (bounds, name)) in parts.iter().enumerate() {
            for (other_bounds, other) in &parts[..index] {
                assert!(
                    !bounds.overlaps(*other_bounds),
                    "{name:?} overlaps {other:?}: {context}"
                );
            }
        }
    }
}
