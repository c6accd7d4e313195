//! Headings, paragraphs and figures that flow over the pages of a book.

use ninefold_words::Words;

use super::{Book, paragraphs};
use crate::display_list::{Anchor, DisplayList};
use crate::layout::{Page, PageContent, PageHeads, PageTemplate};
use crate::options::PrintOptions;
use crate::paragraph::Paragraph;
use crate::path::Rect;
use crate::text::{ASCENT, DESCENT, TextStyle, single_spaced};

/// The longest line, in ems, which is about 72 characters.
const MEASURE: f32 = 35.0;

/// From one baseline to the next, and the extra space after a paragraph, in ems.
const LEADING: f32 = 1.45;
const PARAGRAPH_GAP: f32 = 0.7;

/// Large print has short lines, which need less leading.
const LARGE_PRINT_LEADING: f32 = 1.25;
const HEADING_LEADING: f32 = 1.25;

/// The fewest lines of a paragraph at the foot or the head of a page.
const FEWEST_LINES: usize = 2;

/// The share of a page that is left empty above the title of a chapter.
const CHAPTER_DROP: f32 = 0.1;

/// Pages in the making. The first is a right-hand one.
pub(super) struct Flow<'a> {
    pub(super) book: &'a Book,
    pub(super) options: &'a PrintOptions,
    pub(super) template: &'a PageTemplate,
    pub(super) words: Words,
    /// The style of running text.
    pub(super) body: TextStyle,
    pages: Vec<Page>,
    /// The running heads of left-hand and of right-hand pages.
    heads: [String; 2],
    /// How much of the last page's column is taken.
    used: f32,
}

impl<'a> Flow<'a> {
    pub(super) fn new(
        book: &'a Book,
        options: &'a PrintOptions,
        template: &'a PageTemplate,
        words: Words,
    ) -> Self {
        let size = (template.page_area(0).width / MEASURE).clamp(9.5, 13.0);
        let mut flow = Self {
            book,
            options,
            template,
            words,
            body: options.font.regular(options.type_size(size)),
            pages: Vec::new(),
            heads: Default::default(),
            used: 0.0,
        };
        let title = options.title_or_default(words);
        flow.heads[0] = flow.running_head(book.short_title.as_ref().unwrap_or(&title));
        flow
    }

    fn running_head(&self, title: &str) -> String {
        let style = self.options.font.regular(self.template.small_size);
        short_form(title, style, self.template.running_head_width())
    }

    /// The pages, with an empty one if that makes their number even.
    pub(super) fn finish(mut self) -> Vec<Page> {
        self.skip_to_recto();
        self.pages
    }

    pub(super) fn is_on_recto(&self) -> bool {
        !self.pages.len().is_multiple_of(2)
    }

    pub(super) fn skip_to_recto(&mut self) {
        if self.is_on_recto() {
            self.start_page(PageHeads::Nothing);
        }
    }

    pub(super) fn start_page(&mut self, heads: PageHeads) {
        let content = PageContent::Text(DisplayList::default());
        self.pages.push(Page::new(content, heads));
        self.used = 0.0;
    }

    /// Starts the first page of a part that the contents list.
    pub(super) fn open_part(&mut self, title: &str) {
        self.open_unlisted(title);
        self.page().bookmark = Some(single_spaced(title));
    }

    pub(super) fn open_unlisted(&mut self, title: &str) {
        self.heads[1] = self.running_head(title);
        self.start_page(PageHeads::Number);
    }

    /// Adds a whole page to the part that is open.
    pub(super) fn add_page(&mut self, content: PageContent) {
        self.turn_page();
        self.page().content = content;
    }

    pub(super) fn turn_page(&mut self) {
        let is_recto = !self.is_on_recto();
        self.start_page(match self.pages.last().map(|page| &page.heads) {
            // The copyright page has no heads, however long it runs.
            Some(PageHeads::Nothing) => PageHeads::Nothing,
            _ => PageHeads::Running(self.heads[usize::from(is_recto)].clone()),
        });
    }

    pub(super) fn page(&mut self) -> &mut Page {
        self.pages.last_mut().expect("a page has been started")
    }

    pub(super) fn list(&mut self) -> &mut DisplayList {
        match &mut self.page().content {
            PageContent::Text(list) => list,
            _ => unreachable!("text follows grids only on a new page"),
        }
    }

    /// The whole column of text on the last page.
    pub(super) fn column(&self) -> Rect {
        let area = self.template.body_area(self.pages.len().saturating_sub(1));
        let width = area.width.min(MEASURE * self.body.size);
        Rect {
            left: area.centre().x - width / 2.0,
            width,
            ..area
        }
    }

    /// What is left of that column.
    pub(super) fn rest(&self) -> Rect {
        self.column().between(self.used, 0.0)
    }

    pub(super) fn space(&mut self, height: f32) {
        self.used += height;
    }

    /// The space after a paragraph of running text.
    pub(super) fn gap(&self) -> f32 {
        PARAGRAPH_GAP * self.body.size
    }

    /// Takes a band of this height from the column, on a new page if it does not fit on this one.
    pub(super) fn band(&mut self, height: f32) -> Rect {
        if height > self.rest().height && self.used > 0.0 {
            self.turn_page();
        }
        let rest = self.rest();
        self.used += height;
        Rect { height, ..rest }
    }

    /// The title at the head of a chapter's first page.
    pub(super) fn chapter_heading(&mut self, title: &str) {
        // Large print needs the room.
        if !self.options.large_print {
            self.space(CHAPTER_DROP * self.column().height);
        }
        let size = (2.2 * self.body.size).min(28.0);
        self.heading(title, size, Anchor::Start);
        let band = self.band(2.6 * self.body.size);
        let (right, y) = (band.left + band.width / 8.0, band.top + band.height / 4.0);
        self.list().rule(band.left, right, y, 2.0);
    }

    /// Bold text that shrinks as far as the body's size, so as to take few lines.
    pub(super) fn heading(&mut self, title: &str, size: f32, anchor: Anchor) {
        let heading = self.fitted_heading(title, size);
        self.lines(heading.lines(), heading.style(), HEADING_LEADING, anchor);
    }

    /// What [`heading`](Self::heading) takes.
    pub(super) fn heading_height(&self, title: &str, size: f32) -> f32 {
        let heading = self.fitted_heading(title, size);
        heading.lines().len() as f32 * HEADING_LEADING * heading.style().size
    }

    fn fitted_heading(&self, title: &str, size: f32) -> Paragraph {
        let (column, font) = (self.column(), self.options.font);
        let least = self.body.size;
        let fit =
            |least, height| Paragraph::fit(title, font.bold(size), least, column.width, height);
        // One line if slightly smaller type allows it.
        fit(least.max(0.7 * size), 1.3 * size)
            .or_else(|_| fit(least, 2.6 * size))
            .unwrap_or_else(|_| Paragraph::wrap(title, font.bold(least), column.width))
    }

    /// A text whose paragraphs are separated by empty lines.
    pub(super) fn prose(&mut self, text: &str) {
        for paragraph in paragraphs(text) {
            self.paragraph(&paragraph, self.body, Anchor::Start);
        }
    }

    pub(super) fn paragraph(&mut self, text: &str, style: TextStyle, anchor: Anchor) {
        let paragraph = self.wrap(text, style, anchor);
        self.lines(paragraph.lines(), style, self.leading(), anchor);
        self.space(PARAGRAPH_GAP * style.size);
    }

    /// What [`paragraph`](Self::paragraph) takes.
    pub(super) fn height_of(&self, text: &str, style: TextStyle) -> f32 {
        let lines = self.wrap(text, style, Anchor::Start).lines().len();
        (lines as f32 * self.leading() + PARAGRAPH_GAP) * style.size
    }

    fn leading(&self) -> f32 {
        match self.options.large_print {
            true => LARGE_PRINT_LEADING,
            false => LEADING,
        }
    }

    fn wrap(&self, text: &str, style: TextStyle, anchor: Anchor) -> Paragraph {
        let width = self.column().width;
        let paragraph = Paragraph::wrap(text, style, width);
        match anchor {
            Anchor::Middle => paragraph.balanced(text, width),
            Anchor::Start | Anchor::End => paragraph.without_lone_word(width),
        }
    }

    /// Sets lines, and leaves none alone at the foot or the head of a page.
    fn lines(&mut self, mut lines: &[String], style: TextStyle, leading: f32, anchor: Anchor) {
        let step = leading * style.size;
        while !lines.is_empty() {
            let room = (self.rest().height / step).max(0.0) as usize;
            let count = match room.min(lines.len().saturating_sub(FEWEST_LINES)) {
                _ if lines.len() <= room => lines.len(),
                count @ FEWEST_LINES.. => count,
                // A page too short for the rule must still take something.
                _ if self.used == 0.0 => room.max(1),
                _ => 0,
            };
            let (here, later) = lines.split_at(count);
            for line in here {
                let rest = self.rest();
                let x = match anchor {
                    Anchor::Start => rest.left,
                    Anchor::Middle => rest.centre().x,
                    Anchor::End => rest.right(),
                };
                let baseline = rest.top + (step + style.size * (ASCENT - DESCENT)) / 2.0;
                self.list().text(line, x, baseline, anchor, style);
                self.used += step;
            }
            lines = later;
            if !lines.is_empty() {
                self.turn_page();
            }
        }
    }
}

/// A title if it fits in `room`, or else what comes before its colon or dash, cut short if need be.
pub(super) fn short_form(title: &str, style: TextStyle, room: f32) -> String {
    let title = single_spaced(title);
    let breaks = [": ", " – ", " — ", " - ", " ("].map(|mark| title.find(mark));
    match breaks.into_iter().flatten().min() {
        Some(end @ 1..) if style.width(&title) > room => style.shorten(&title[..end], room),
        _ => style.shorten(&title, room),
    }
}
