//! A paperback's cover: the back, the spine and the front on one sheet. The figures are Amazon KDP's.

use ninefold_core::grid::Shape;
use ninefold_words::undrawn_ids;

use super::flow::short_form;
use super::paragraphs;
use super::title::{TitleBlock, draw_emblem};
use crate::display_list::{Anchor, DisplayList};
use crate::entry::PrintEntry;
use crate::error::{BookPart, PrintError};
use crate::layout::{Document, GridForm};
use crate::options::PrintOptions;
use crate::paper::INCH;
use crate::paragraph::Paragraph;
use crate::path::{Ink, PagePoint, PaintedPath, Rect};
use crate::press;
use crate::text::{CAP_HEIGHT, TextStyle};

/// What is trimmed from each edge.
const BLEED: f32 = 0.125 * INCH;

/// How far the spine's text keeps from each fold.
const SPINE_MARGIN: f32 = 0.0625 * INCH;

/// The printer puts the barcode here, this far from the spine and from the foot of the back.
const BARCODE: (f32, f32) = (2.0 * INCH, 1.2 * INCH);
const BARCODE_MARGIN: f32 = 0.25 * INCH;

/// On a colour that prints darker than this, the text is white.
const DARK_GREY: f32 = 140.0;

/// The paper of a book's pages, whose thickness sets the width of the spine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PaperStock {
    /// 0.002252 inches a page.
    #[default]
    White,
    /// 0.0025 inches a page.
    Cream,
}

/// What a cover has besides the book's title, subtitle, author and picture.
#[derive(Clone, Debug)]
pub struct Cover {
    /// The paper of the pages.
    pub stock: PaperStock,
    /// The red, green and blue of the background.
    pub colour: [u8; 3],
    /// The paragraphs on the back.
    pub text: Option<String>,
}

impl Default for Cover {
    fn default() -> Self {
        Self {
            stock: PaperStock::White,
            colour: [28, 54, 92],
            text: None,
        }
    }
}

/// A cover, ready to be written.
pub(crate) struct CoverSheet {
    pub(crate) size: (f32, f32),
    /// What is left when the bleed is cut off.
    pub(crate) trim: Rect,
    pub(crate) colour: Ink,
    pub(crate) list: DisplayList,
    /// Drawn around the middle of the sheet, and then turned to read from top to bottom.
    pub(crate) spine: DisplayList,
    pub(crate) picture: Option<Rect>,
}

impl Document {
    /// The width of the spine in inches, if the book has a cover.
    pub fn spine_inches(&self) -> Option<f32> {
        let page = match self.book.cover.as_ref()?.stock {
            PaperStock::White => 0.002252,
            PaperStock::Cream => 0.0025,
        };
        Some(page * self.page_count() as f32)
    }

    /// Whether the book has a cover whose spine is wide enough for the title.
    pub fn has_spine_text(&self) -> bool {
        self.spine_type_size().is_some()
    }

    /// A press allows text from 80 pages, but its least type needs a wider spine than that.
    fn spine_type_size(&self) -> Option<f32> {
        /// An accent and a descender take more than an em between them.
        const LINE: f32 = 1.25;
        let size = (self.spine_inches()? * INCH - 2.0 * SPINE_MARGIN) / LINE;
        (size >= press::LEAST_TYPE.into()).then_some(size.min(18.0))
    }

    pub(crate) fn cover(&self) -> Option<Result<CoverSheet, PrintError>> {
        let spine = self.spine_inches()? * INCH;
        Some(self.cover_sheet(self.book.cover.as_ref()?, spine))
    }

    fn cover_sheet(&self, cover: &Cover, spine: f32) -> Result<CoverSheet, PrintError> {
        let (width, height) = (self.options.paper.width(), self.options.paper.height());
        let trim = Rect {
            left: BLEED,
            top: BLEED,
            width: 2.0 * width + spine,
            height,
        };
        let whole = trim.inset(-BLEED);
        let back = Rect { width, ..trim };
        let front = Rect {
            left: back.right() + spine,
            ..back
        };
        let [red, green, blue] = cover.colour;
        let colour = Ink(red, green, blue);
        let ink = if colour.grey() < DARK_GREY {
            Ink::WHITE
        } else {
            Ink::BLACK
        };

        let mut list = DisplayList::default();
        fill(&mut list, whole, colour);
        let margin = (0.1 * width.min(height)).max(0.375 * INCH);
        let picture = self.draw_front(&mut list, front.inset(margin), ink)?;
        let barcode = Rect {
            left: back.right() - BARCODE_MARGIN - BARCODE.0,
            top: back.bottom() - BARCODE_MARGIN - BARCODE.1,
            width: BARCODE.0,
            height: BARCODE.1,
        };
        fill(&mut list, barcode, Ink::WHITE);
        if let Some(text) = &cover.text {
            let area = back.inset(1.2 * margin).between(0.0, BARCODE.1);
            self.draw_back(&mut list, area, text, ink)?;
        }
        list.thicken_lines(press::LEAST_LINE);
        Ok(CoverSheet {
            size: (whole.width, whole.height),
            trim,
            colour,
            list,
            spine: self.spine_text(height - 2.0 * margin, ink),
            picture,
        })
    }

    /// Returns the place of the picture. Without one, the front shows a puzzle or the emblem.
    fn draw_front(
        &self,
        list: &mut DisplayList,
        area: Rect,
        ink: Ink,
    ) -> Result<Option<Rect>, PrintError> {
        let block = TitleBlock {
            book: &self.book,
            options: &self.options,
            words: self.words,
            puzzles: self.entries.len(),
        };
        let room = block.draw(list, area, ink)?;
        if let Some(picture) = &self.book.picture {
            return Ok(Some(picture.fitted(room)));
        }
        let side = room.width.min(room.height);
        let panel = room.centred(side, side);
        fill(list, panel, Ink::WHITE);
        match self.cover_puzzle(panel.inset(side / 36.0)) {
            Some(puzzle) => list.0.extend(puzzle.0),
            None => draw_emblem(list, panel.inset(side / 12.0)),
        }
        Ok(None)
    }

    /// The first puzzle that needs no words, 9x9 if there is one, unless its type would be too small.
    fn cover_puzzle(&self, square: Rect) -> Option<DisplayList> {
        let is_whole = |entry: &&PrintEntry| {
            undrawn_ids(entry.rules()).is_empty() && !entry.grid().is_restricted()
        };
        let entries = self.entries.iter().filter(is_whole);
        let entry = entries.min_by_key(|entry| entry.shape() != Shape::CLASSIC)?;
        let options = PrintOptions {
            press: true,
            ..self.options.clone()
        };
        let mut list = DisplayList::default();
        (GridForm::of_entry(entry, &options).placed(square)).draw_puzzle(&mut list, entry.grid());
        let is_large = |size| size >= f32::from(press::LEAST_TYPE);
        list.smallest_type().is_none_or(is_large).then_some(list)
    }

    /// The text shrinks until it fits.
    fn draw_back(
        &self,
        list: &mut DisplayList,
        area: Rect,
        text: &str,
        ink: Ink,
    ) -> Result<(), PrintError> {
        let texts = paragraphs(text);
        let least = self.options.type_size(9.0);
        let mut size = (area.width / 24.0).min(18.0).max(least);
        loop {
            let style = TextStyle {
                ink,
                ..self.options.font.regular(size)
            };
            let wrap = |text: &String| Paragraph::wrap(text, style, area.width);
            let wrapped = texts
                .iter()
                .map(|text| wrap(text).without_lone_word(area.width));
            let wrapped = Vec::from_iter(wrapped);
            let height: f32 = wrapped.iter().map(|one| one.height() + size).sum();
            if height <= area.height {
                let mut top = area.top + (area.height - height) / 4.0;
                for paragraph in wrapped {
                    paragraph.draw(list, area.left, top, Anchor::Start);
                    top += paragraph.height() + size;
                }
                return Ok(());
            }
            if size <= least {
                return Err(PrintError::too_long(&texts.join(" ")).within(BookPart::BackCover));
            }
            size = (size * 0.95).max(least);
        }
    }

    /// The title and the author, along a line of this length whose middle is the origin.
    fn spine_text(&self, length: f32, ink: Ink) -> DisplayList {
        let mut list = DisplayList::default();
        let Some(size) = self.spine_type_size() else {
            return list;
        };
        let font = self.options.font;
        let mut room = length;
        let mut draw = |text: &str, style: TextStyle, room: f32, x: f32, anchor| {
            let (text, style) = (short_form(text, style, room), TextStyle { ink, ..style });
            list.text(&text, x, style.size * CAP_HEIGHT / 2.0, anchor, style);
            style.width(&text)
        };
        if let Some(author) = &self.book.author {
            let style = font.regular((0.8 * size).max(press::LEAST_TYPE.into()));
            room -= draw(author, style, 0.4 * length, length / 2.0, Anchor::End) + 2.0 * size;
        }
        let title = self.options.title_or_default(self.words);
        let title = match &self.book.short_title {
            Some(short) if font.bold(size).width(&title) > room => short,
            _ => &title,
        };
        draw(title, font.bold(size), room, -length / 2.0, Anchor::Start);
        list
    }
}

fn fill(list: &mut DisplayList, rect: Rect, ink: Ink) {
    list.path(PaintedPath::new(Vec::from(rect.outline()), PagePoint::default(), 1.0).filled(ink));
}
