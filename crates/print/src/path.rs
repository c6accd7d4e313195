//! What a page is made of. Lengths are points, measured from the page's top left corner.

use std::borrow::Cow;

use crate::text::Style;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ink(pub(crate) u8, pub(crate) u8, pub(crate) u8);

impl Ink {
    pub(crate) const BLACK: Self = Self(0, 0, 0);
    pub(crate) const GREY: Self = Self(85, 85, 85);
    pub(crate) const SHADE: Self = Self(224, 224, 224);
    pub(crate) const WHITE: Self = Self(255, 255, 255);

    /// The grey, from 0 to 255, that a black-and-white printer makes of it (the luma of ITU-R BT.601).
    pub(crate) fn grey(self) -> f32 {
        0.299 * f32::from(self.0) + 0.587 * f32::from(self.1) + 0.114 * f32::from(self.2)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Area {
    pub(crate) fn square(left: f32, top: f32, side: f32) -> Self {
        Self {
            left,
            top,
            width: side,
            height: side,
        }
    }

    pub(crate) fn right(self) -> f32 {
        self.left + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub(crate) fn centre(self) -> Point {
        Point {
            x: self.left + self.width / 2.0,
            y: self.top + self.height / 2.0,
        }
    }

    /// What is left after taking a band from the top and another from the bottom.
    pub(crate) fn between(self, above: f32, below: f32) -> Self {
        Self {
            top: self.top + above,
            height: self.height - above - below,
            ..self
        }
    }

    pub(crate) fn outline(self) -> [Segment; 5] {
        [
            Segment::Move(self.left, self.top),
            Segment::Line(self.right(), self.top),
            Segment::Line(self.right(), self.bottom()),
            Segment::Line(self.left, self.bottom()),
            Segment::Close,
        ]
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Segment {
    Move(f32, f32),
    Line(f32, f32),
    /// A cubic curve: two control points, then the end.
    Curve(f32, f32, f32, f32, f32, f32),
    Close,
}

/// Lines and fills in units of their own, such as cells, which keeps the numbers in a file short.
#[derive(Clone, Debug)]
pub(crate) struct Path {
    pub(crate) segments: Cow<'static, [Segment]>,
    pub(crate) origin: Point,
    /// Points in one unit of the segments.
    pub(crate) scale: f32,
    pub(crate) fill: Option<Ink>,
    /// The width of a black outline, in points.
    pub(crate) stroke: Option<f32>,
    pub(crate) round_corners: bool,
}

impl Path {
    pub(crate) fn new(
        segments: impl Into<Cow<'static, [Segment]>>,
        origin: Point,
        scale: f32,
    ) -> Self {
        Self {
            segments: segments.into(),
            origin,
            scale,
            fill: None,
            stroke: None,
            round_corners: false,
        }
    }

    pub(crate) fn filled(self, ink: Ink) -> Self {
        Self {
            fill: Some(ink),
            ..self
        }
    }

    pub(crate) fn stroked(self, width: f32) -> Self {
        Self {
            stroke: Some(width),
            ..self
        }
    }

    pub(crate) fn rounded(self) -> Self {
        Self {
            round_corners: true,
            ..self
        }
    }
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug)]
pub(crate) enum Mark {
    Path(Path),
    /// One line of text, with a point on its baseline.
    Text {
        text: String,
        at: Point,
        anchor: Anchor,
        style: Style,
    },
    /// The digits of a grid in reading order, each with the middle of its baseline.
    Labels {
        labels: Vec<(Point, &'static str)>,
        style: Style,
    },
}

/// A page's marks, in the order in which they are drawn.
#[derive(Clone, Debug, Default)]
pub(crate) struct Marks(pub(crate) Vec<Mark>);

impl Marks {
    pub(crate) fn path(&mut self, path: Path) {
        if !path.segments.is_empty() {
            self.0.push(Mark::Path(path));
        }
    }

    pub(crate) fn text(&mut self, text: &str, x: f32, y: f32, anchor: Anchor, style: Style) {
        if !text.is_empty() {
            self.0.push(Mark::Text {
                text: text.to_owned(),
                at: Point { x, y },
                anchor,
                style,
            });
        }
    }

    pub(crate) fn labels(&mut self, labels: Vec<(Point, &'static str)>, style: Style) {
        if !labels.is_empty() {
            self.0.push(Mark::Labels { labels, style });
        }
    }

    /// Grey is hard on weak eyes.
    pub(crate) fn blacken_text(&mut self) {
        for mark in &mut self.0 {
            if let Mark::Text { style, .. } | Mark::Labels { style, .. } = mark {
                style.ink = Ink::BLACK;
            }
        }
    }

    /// A level line.
    pub(crate) fn rule(&mut self, left: f32, right: f32, y: f32, thickness: f32) {
        let segments = vec![Segment::Move(left, y), Segment::Line(right, y)];
        self.path(Path::new(segments, Point::default(), 1.0).stroked(thickness));
    }
}
