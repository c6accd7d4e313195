//! Colours, rectangles and paths. Lengths are points, measured from the page's top left corner.

use std::borrow::Cow;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ink(pub(crate) u8, pub(crate) u8, pub(crate) u8);

impl Ink {
    pub(crate) const BLACK: Self = Self(0, 0, 0);
    pub(crate) const GREY: Self = Self(85, 85, 85);
    pub(crate) const SHADE: Self = Self(224, 224, 224);
    pub(crate) const WHITE: Self = Self(255, 255, 255);

    pub(crate) fn is_grey(self) -> bool {
        self.0 == self.1 && self.1 == self.2
    }

    /// The grey, from 0 to 255, that a black-and-white printer makes of it (the luma of ITU-R BT.601).
    pub(crate) fn grey(self) -> f32 {
        0.299 * f32::from(self.0) + 0.587 * f32::from(self.1) + 0.114 * f32::from(self.2)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PagePoint {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rect {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Rect {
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

    pub(crate) fn centre(self) -> PagePoint {
        PagePoint {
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

    /// What is left after taking a margin from each side.
    pub(crate) fn inset(self, margin: f32) -> Self {
        self.centred(self.width - 2.0 * margin, self.height - 2.0 * margin)
    }

    /// A rectangle of another size with the same centre.
    pub(crate) fn centred(self, width: f32, height: f32) -> Self {
        Self {
            left: self.left + (self.width - width) / 2.0,
            top: self.top + (self.height - height) / 2.0,
            width,
            height,
        }
    }

    pub(crate) fn outline(self) -> [PathSegment; 5] {
        [
            PathSegment::Move(self.left, self.top),
            PathSegment::Line(self.right(), self.top),
            PathSegment::Line(self.right(), self.bottom()),
            PathSegment::Line(self.left, self.bottom()),
            PathSegment::Close,
        ]
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum PathSegment {
    Move(f32, f32),
    Line(f32, f32),
    /// A cubic curve: two control points, then the end.
    Curve(f32, f32, f32, f32, f32, f32),
    Close,
}

/// Lines and fills in units of their own, such as cells, which keeps the numbers in a file short.
#[derive(Clone, Debug)]
pub(crate) struct PaintedPath {
    pub(crate) segments: Cow<'static, [PathSegment]>,
    pub(crate) origin: PagePoint,
    /// Points in one unit of the segments.
    pub(crate) scale: f32,
    pub(crate) fill: Option<Ink>,
    /// The width of an outline, in points.
    pub(crate) stroke: Option<f32>,
    pub(crate) stroke_ink: Ink,
    pub(crate) round_corners: bool,
    pub(crate) cap: Cap,
    /// A dash and a gap, in the units of the segments. Each subpath starts in the middle of a dash.
    pub(crate) dashes: Option<[f32; 2]>,
}

/// The segments as a path of krilla or of tiny-skia, whose builders are alike but share no trait.
#[cfg(feature = "pdf")]
macro_rules! build_path {
    ($builder:ty, $segments:expr) => {{
        use $crate::path::PathSegment::{Close, Curve, Line, Move};
        let mut builder = <$builder>::new();
        for &segment in $segments.iter() {
            match segment {
                Move(x, y) => builder.move_to(x, y),
                Line(x, y) => builder.line_to(x, y),
                Curve(x1, y1, x2, y2, x, y) => builder.cubic_to(x1, y1, x2, y2, x, y),
                Close => builder.close(),
            }
        }
        builder.finish().expect("a path has segments, all finite")
    }};
}
#[cfg(feature = "pdf")]
pub(crate) use build_path;

/// How a stroke ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cap {
    Butt,
    Round,
    Square,
}

impl PaintedPath {
    pub(crate) fn new(
        segments: impl Into<Cow<'static, [PathSegment]>>,
        origin: PagePoint,
        scale: f32,
    ) -> Self {
        Self {
            segments: segments.into(),
            origin,
            scale,
            fill: None,
            stroke: None,
            stroke_ink: Ink::BLACK,
            round_corners: false,
            cap: Cap::Butt,
            dashes: None,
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

    pub(crate) fn inked(self, stroke_ink: Ink) -> Self {
        Self { stroke_ink, ..self }
    }

    pub(crate) fn capped(self, cap: Cap) -> Self {
        Self { cap, ..self }
    }

    pub(crate) fn dashed(self, dash: f32, gap: f32) -> Self {
        Self {
            dashes: Some([dash, gap]),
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
