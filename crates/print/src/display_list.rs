//! What a page is made of. It is all that the writers see.

use crate::path::{Ink, PagePoint, PaintedPath, PathSegment};
use crate::text::TextStyle;

/// Which part of a text stands at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// Where a text of this width starts, if it is anchored at `x`.
    pub(crate) fn start(self, x: f32, width: f32) -> f32 {
        match self {
            Self::Start => x,
            Self::Middle => x - width / 2.0,
            Self::End => x - width,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum DisplayItem {
    Path(PaintedPath),
    /// One line of text, with a point on its baseline.
    Text {
        text: String,
        at: PagePoint,
        anchor: Anchor,
        style: TextStyle,
    },
    /// The digits of a grid in reading order, each with the middle of its baseline.
    Labels {
        labels: Vec<(PagePoint, &'static str)>,
        style: TextStyle,
    },
}

/// A page's text and paths, in the order in which they are drawn.
#[derive(Clone, Debug, Default)]
pub(crate) struct DisplayList(pub(crate) Vec<DisplayItem>);

impl DisplayList {
    pub(crate) fn path(&mut self, path: PaintedPath) {
        if !path.segments.is_empty() {
            self.0.push(DisplayItem::Path(path));
        }
    }

    pub(crate) fn text(&mut self, text: &str, x: f32, y: f32, anchor: Anchor, style: TextStyle) {
        if !text.is_empty() {
            self.0.push(DisplayItem::Text {
                text: text.to_owned(),
                at: PagePoint { x, y },
                anchor,
                style,
            });
        }
    }

    pub(crate) fn labels(&mut self, labels: Vec<(PagePoint, &'static str)>, style: TextStyle) {
        if !labels.is_empty() {
            self.0.push(DisplayItem::Labels { labels, style });
        }
    }

    /// Grey is hard on weak eyes.
    pub(crate) fn blacken_text(&mut self) {
        for item in &mut self.0 {
            if let DisplayItem::Text { style, .. } | DisplayItem::Labels { style, .. } = item {
                style.ink = Ink::BLACK;
            }
        }
    }

    /// Widens every line that is thinner than this.
    pub(crate) fn thicken_lines(&mut self, least: f32) {
        for item in &mut self.0 {
            if let DisplayItem::Path(path) = item {
                path.stroke = path.stroke.map(|width| width.max(least));
            }
        }
    }

    /// The size of the smallest text, if there is any.
    pub(crate) fn smallest_type(&self) -> Option<f32> {
        let sizes = self.0.iter().filter_map(|item| match item {
            DisplayItem::Text { style, .. } | DisplayItem::Labels { style, .. } => Some(style.size),
            DisplayItem::Path(_) => None,
        });
        sizes.reduce(f32::min)
    }

    /// A horizontal line.
    pub(crate) fn rule(&mut self, left: f32, right: f32, y: f32, thickness: f32) {
        let segments = vec![PathSegment::Move(left, y), PathSegment::Line(right, y)];
        self.path(PaintedPath::new(segments, PagePoint::default(), 1.0).stroked(thickness));
    }
}
