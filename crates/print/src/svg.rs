//! Marks as SVG. All styling is in presentation attributes, which a content security policy allows.

use std::fmt::{self, Display, Formatter, Write};

use crate::Document;
use crate::mark::{Anchor, Ink, Mark, Path, Segment};
use crate::text::Style;

/// Text is measured in Inter. The others are no wider, so it still fits where Inter is not installed.
const FONTS: &str = "Inter, Helvetica, Arial, Roboto, sans-serif";

impl Document {
    /// Each page as one `<svg>` element of the paper's size, margins included.
    ///
    /// It has no style, script, id or link, so any number can be put in one HTML page.
    pub fn svg_pages(&self) -> impl ExactSizeIterator<Item = String> {
        (0..self.page_count()).map(|index| {
            SvgPage {
                document: self,
                index,
            }
            .to_string()
        })
    }
}

struct SvgPage<'a> {
    document: &'a Document,
    index: usize,
}

impl Display for SvgPage<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let paper = self.document.options.paper;
        let (width, height) = (Number(paper.width()), Number(paper.height()));
        let language = self.document.words.language();
        write!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" "#
        )?;
        write!(
            f,
            r#"viewBox="0 0 {width} {height}" lang="{language}" font-family="{FONTS}">"#
        )?;
        for mark in &self.document.marks(self.index).0 {
            match mark {
                Mark::Path(path) => write_path(f, path)?,
                Mark::Text {
                    text,
                    at,
                    anchor,
                    style,
                } => {
                    write!(f, r#"<text x="{}" y="{}""#, Number(at.x), Number(at.y))?;
                    write_style(f, *style, *anchor)?;
                    write!(f, ">{}</text>", Escaped(text))?;
                }
                Mark::Labels { labels, style } => {
                    f.write_str("<g")?;
                    write_style(f, *style, Anchor::Middle)?;
                    f.write_char('>')?;
                    for (at, label) in labels {
                        write!(
                            f,
                            r#"<text x="{}" y="{}">{label}</text>"#,
                            Number(at.x),
                            Number(at.y)
                        )?;
                    }
                    f.write_str("</g>")?;
                }
            }
        }
        f.write_str("</svg>")
    }
}

fn write_style(f: &mut Formatter<'_>, style: Style, anchor: Anchor) -> fmt::Result {
    let weight = if style.bold { 700 } else { 400 };
    let anchor = match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    write!(
        f,
        r#" font-size="{}" font-weight="{weight}""#,
        Number(style.size)
    )?;
    write!(
        f,
        r#" text-anchor="{anchor}" fill="{}""#,
        Paint(Some(style.ink))
    )
}

fn write_path(f: &mut Formatter<'_>, path: &Path) -> fmt::Result {
    let (x, y, scale) = (
        Number(path.origin.x),
        Number(path.origin.y),
        Number(path.scale),
    );
    write!(
        f,
        r#"<path transform="translate({x} {y}) scale({scale})" fill="{}""#,
        Paint(path.fill)
    )?;
    if let Some(width) = path.stroke {
        write!(
            f,
            r#" stroke="black" stroke-width="{}""#,
            Number(width / path.scale)
        )?;
    }
    if path.round_corners {
        f.write_str(r#" stroke-linejoin="round""#)?;
    }
    f.write_str(r#" d=""#)?;
    for &segment in path.segments.iter() {
        let (command, numbers): (char, &[f32]) = match segment {
            Segment::Move(x, y) => ('M', &[x, y]),
            Segment::Line(x, y) => ('L', &[x, y]),
            Segment::Curve(x1, y1, x2, y2, x, y) => ('C', &[x1, y1, x2, y2, x, y]),
            Segment::Close => ('Z', &[]),
        };
        f.write_char(command)?;
        for (index, &number) in numbers.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { " " }, Number(number))?;
        }
    }
    f.write_str(r#""/>"#)
}

/// A number with at most three decimals.
struct Number(f32);

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        ((f64::from(self.0) * 1000.0).round() / 1000.0).fmt(f)
    }
}

struct Paint(Option<Ink>);

impl Display for Paint {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(Ink(red, green, blue)) => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
            None => f.write_str("none"),
        }
    }
}

struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            _ => f.write_char(character),
        })
    }
}
