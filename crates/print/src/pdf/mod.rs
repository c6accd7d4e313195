//! Pages as PDF.

mod font_file;
mod pictures;
mod title_picture;
mod typeface;

use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{self, PathBuilder, Point, Transform};
use krilla::metadata::{Metadata, PageLayout};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;

pub use self::title_picture::TitlePicture;
use self::typeface::Typeface;
use crate::display_list::{DisplayItem, DisplayList};
use crate::error::PrintError;
use crate::font::Font;
use crate::layout::Document;
use crate::options::PrintOptions;
use crate::path::{Cap, Ink, PaintedPath, Rect, build_path};
use crate::text::{TextStyle, single_spaced};

impl PrintOptions {
    /// Refuses a title or name with a character that the PDF's fonts lack.
    ///
    /// SVG has no such limit, since a browser finds another font.
    pub fn check_characters(&self) -> Result<(), PrintError> {
        self.texts().try_for_each(|text| self.font.check(text))
    }
}

impl Document {
    /// The whole document, with its fonts embedded. It holds no date, so equal documents give equal bytes.
    pub fn pdf(&self) -> Result<Vec<u8>, PrintError> {
        self.options.check_characters()?;
        let size = (self.options.paper.width(), self.options.paper.height());
        let mut writer = PdfWriter::new(self.options.font);
        let mut bookmarks = Vec::new();
        for (index, page) in self.pages.iter().enumerate() {
            writer.add_page(size, None, |canvas| {
                canvas.draw(&self.display_list(index));
                canvas.draw_picture(self.book.picture.as_ref().zip(page.picture));
            });
            bookmarks.extend(page.bookmark.clone().map(|name| {
                OutlineNode::new(name, XyzDestination::new(index, Point::from_xy(0.0, 0.0)))
            }));
        }
        writer.pdf.set_metadata(match self.options.is_book() {
            true => self.metadata().page_layout(PageLayout::TwoPageRight),
            false => self.metadata(),
        });
        if !bookmarks.is_empty() && !self.options.press {
            let mut outline = Outline::new();
            (bookmarks.into_iter()).for_each(|bookmark| outline.push_child(bookmark));
            writer.pdf.set_outline(outline);
        }
        writer.finish()
    }

    /// The cover as one page, if this is a book that has one.
    pub fn cover_pdf(&self) -> Result<Option<Vec<u8>>, PrintError> {
        let Some(cover) = self.cover().transpose()? else {
            return Ok(None);
        };
        let picture = self.book.picture.as_ref();
        let picture = picture.map(|one| one.on(cover.colour)).transpose()?;
        let mut writer = PdfWriter::new(self.options.font);
        writer.add_page(cover.size, Some(cover.trim), |canvas| {
            canvas.draw(&cover.list);
            canvas.draw_picture(picture.as_ref().zip(cover.picture));
            let middle = cover.trim.centre();
            let quarter_turn = Transform::from_row(0.0, 1.0, -1.0, 0.0, middle.x, middle.y);
            canvas.surface.push_transform(&quarter_turn);
            canvas.draw(&cover.spine);
            canvas.surface.pop();
        });
        writer.pdf.set_metadata(self.metadata());
        writer.finish().map(Some)
    }

    fn metadata(&self) -> Metadata {
        Metadata::new()
            .title(single_spaced(&self.options.title_or_default(self.words)))
            .authors(Vec::from_iter(
                self.book.author.as_deref().map(single_spaced),
            ))
            .language(self.words.language().to_string())
            .creator(concat!("ninefold ", env!("CARGO_PKG_VERSION")).to_owned())
    }
}

struct PdfWriter {
    pdf: krilla::Document,
    typefaces: Typefaces,
}

/// Regular and bold, of Inter and of any font of the document's own.
struct Typefaces {
    inter: [Typeface; 2],
    own: Option<[Typeface; 2]>,
}

/// A page that is being drawn.
struct Canvas<'a, 'b> {
    surface: Surface<'a>,
    typefaces: &'b mut Typefaces,
}

impl PdfWriter {
    fn new(font: Font) -> Self {
        Self {
            pdf: krilla::Document::new(),
            typefaces: Typefaces::new(font),
        }
    }

    fn add_page(&mut self, size: (f32, f32), trim: Option<Rect>, draw: impl FnOnce(&mut Canvas)) {
        let trim = trim
            .and_then(|trim| geom::Rect::from_xywh(trim.left, trim.top, trim.width, trim.height));
        let settings = PageSettings::from_wh(size.0, size.1).expect("paper has an area");
        let mut page = self.pdf.start_page_with(settings.with_trim_box(trim));
        draw(&mut Canvas {
            surface: page.surface(),
            typefaces: &mut self.typefaces,
        });
    }

    fn finish(self) -> Result<Vec<u8>, PrintError> {
        self.typefaces.check()?;
        (self.pdf.finish()).map_err(|error| PrintError::Pdf(format!("{error:?}")))
    }
}

impl Typefaces {
    fn new(font: Font) -> Self {
        Self {
            inter: [Typeface::regular(), Typeface::bold()],
            own: (font.0).map(|files| files.map(|file| Typeface::new(file.data))),
        }
    }

    /// A box in place of a letter must never reach the paper, whatever text it came from.
    fn check(&self) -> Result<(), PrintError> {
        let mut typefaces = self.inter.iter().chain(self.own.iter().flatten());
        let missing = typefaces.find_map(Typeface::missing);
        missing.map_or(Ok(()), |character| Err(PrintError::NotInFont(character)))
    }

    fn of(&mut self, style: &TextStyle) -> &mut Typeface {
        let own = self.own.as_mut().filter(|_| style.font.0.is_some());
        &mut own.unwrap_or(&mut self.inter)[usize::from(style.bold)]
    }
}

impl Canvas<'_, '_> {
    fn draw(&mut self, list: &DisplayList) {
        for item in &list.0 {
            draw(&mut self.surface, self.typefaces, item);
        }
    }

    fn draw_picture(&mut self, picture: Option<(&TitlePicture, Rect)>) {
        if let Some((picture, place)) = picture {
            picture.draw(&mut self.surface, place);
        }
    }
}

fn draw(surface: &mut Surface, typefaces: &mut Typefaces, item: &DisplayItem) {
    if let DisplayItem::Text { style, .. } | DisplayItem::Labels { style, .. } = item {
        surface.set_fill(Some(fill(style.ink)));
        surface.set_stroke(None);
    }
    match item {
        DisplayItem::Path(path) => draw_path(surface, path),
        DisplayItem::Text {
            text,
            at,
            anchor,
            style,
        } => {
            typefaces
                .of(style)
                .draw_text(surface, text, *at, *anchor, style.size);
        }
        DisplayItem::Labels { labels, style } => {
            for row in labels.chunk_by(|left, right| left.0.y == right.0.y) {
                typefaces.of(style).draw_row(surface, row, style.size);
            }
        }
    }
}

fn draw_path(surface: &mut Surface, path: &PaintedPath) {
    surface.set_fill(path.fill.map(fill));
    surface.set_stroke(path.stroke.map(|width| Stroke {
        paint: paint(path.stroke_ink),
        width: width / path.scale,
        line_join: if path.round_corners {
            LineJoin::Round
        } else {
            LineJoin::Miter
        },
        line_cap: match path.cap {
            Cap::Butt => LineCap::Butt,
            Cap::Round => LineCap::Round,
            Cap::Square => LineCap::Square,
        },
        dash: path.dashes.map(|[dash, gap]| StrokeDash {
            array: vec![dash, gap],
            offset: dash / 2.0,
        }),
        ..Stroke::default()
    }));
    surface.push_transform(&Transform::from_row(
        path.scale,
        0.0,
        0.0,
        path.scale,
        path.origin.x,
        path.origin.y,
    ));
    surface.draw_path(&build_path!(PathBuilder, path.segments));
    surface.pop();
}

fn fill(ink: Ink) -> Fill {
    Fill {
        paint: paint(ink),
        ..Fill::default()
    }
}

/// Greys are written as greys, so that a colour printer uses only its black.
fn paint(ink @ Ink(red, green, blue): Ink) -> Paint {
    if ink.is_grey() {
        luma::Color::new(red).into()
    } else {
        rgb::Color::new(red, green, blue).into()
    }
}
