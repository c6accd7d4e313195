//! The margins of a page, and the bands that its header and footer take.

use ninefold_words::Words;

use crate::error::PrintError;
use crate::options::PrintOptions;
use crate::paper::INCH;
use crate::paragraph::Paragraph;
use crate::path::Rect;
use crate::text::{self, ASCENT, DESCENT, TextStyle};

/// The space between a header or footer and the grids.
const CLEARANCE: f32 = 14.0;

const LEAST_NAME_SIZE: f32 = 6.0;

#[derive(Clone, Debug)]
pub(crate) struct PageTemplate {
    /// What the margins leave of a right-hand page.
    recto: Rect,
    /// The left margin of a left-hand page.
    verso_left: f32,
    /// The heading of a sheet of puzzles, or the name on a book's title page.
    pub(crate) title: Option<Paragraph>,
    /// The heading of a sheet of answers.
    pub(crate) answer_title: Option<Paragraph>,
    pub(crate) name_line: Option<NameLine>,
    /// The rules that all the puzzles share, which stand between the header and the grids.
    pub(crate) rules: Option<Paragraph>,
    /// The size of running heads and page numbers.
    pub(crate) small_size: f32,
    puzzle_header: f32,
    answer_header: f32,
    footer: f32,
}

impl PageTemplate {
    pub(super) fn new(
        options: &PrintOptions,
        words: Words,
        gutter: f32,
        rules: Option<&str>,
    ) -> Result<Self, PrintError> {
        let (width, height) = (options.paper.width(), options.paper.height());
        let outside = (0.07 * width.min(height)).clamp(0.3 * INCH, 0.75 * INCH);
        // What the gutter adds to the least outside margin is what the binding hides.
        let inside = if options.is_book() {
            outside + gutter - 0.25 * INCH
        } else {
            outside
        };
        let recto = Rect {
            left: inside,
            top: outside,
            width: width - inside - outside,
            height: height - 2.0 * outside,
        };

        let small_size = options.type_size(9.0);
        let small_band = small_size * (ASCENT + DESCENT) + CLEARANCE;
        let has_footer = options.is_book() || options.page_numbers || options.seed.is_some();
        let rules_style =
            TextStyle::regular(options.type_size((recto.width / 52.0).clamp(8.0, 14.0)));
        let mut template = Self {
            recto,
            verso_left: outside,
            title: None,
            answer_title: None,
            name_line: None,
            rules: rules.map(|text| Paragraph::wrap(text, rules_style, recto.width)),
            small_size,
            puzzle_header: small_band + 4.0,
            answer_header: small_band + 4.0,
            footer: if has_footer || options.is_class() {
                small_band
            } else {
                0.0
            },
        };
        if options.is_book() {
            let title = options
                .title()
                .map_or_else(|| words.get("print-title"), str::to_owned);
            let style = TextStyle::bold(options.type_size(recto.width / 8.0));
            template.title = Some(Paragraph::fit(
                &title,
                style,
                options.type_size(9.0),
                recto.width,
                recto.height * 0.3,
            )?);
        } else {
            template.add_headings(options, words)?;
        }
        Ok(template)
    }

    fn add_headings(&mut self, options: &PrintOptions, words: Words) -> Result<(), PrintError> {
        let Rect { width, height, .. } = self.recto;
        let size = options.type_size((width / 24.0).clamp(14.0, 30.0));
        // One line if slightly smaller type allows it, then two, and more only as a last resort.
        let fit = |text: &str| {
            let within = |least: f32, room| {
                Paragraph::fit(
                    text,
                    TextStyle::bold(size),
                    options.type_size(least),
                    width,
                    room,
                )
            };
            within(0.75 * size, 1.3 * size)
                .or_else(|_| within(0.6 * size, 2.0 * size))
                .or_else(|_| within(0.6 * size, height / 4.0))
        };
        let band = |paragraph: &Option<Paragraph>| {
            paragraph
                .as_ref()
                .map_or(0.0, |paragraph| paragraph.height() + 4.0 + CLEARANCE)
        };

        self.title = options.title().map(fit).transpose()?;
        if options.has_answers() {
            let answers = words.get("print-answers");
            let heading = options
                .title()
                .map_or(answers.clone(), |title| format!("{title} · {answers}"));
            self.answer_title = Some(fit(&heading)?);
        }
        (self.puzzle_header, self.answer_header) = (band(&self.title), band(&self.answer_title));
        if options.is_class() {
            let line = NameLine::new(options, words, width, self.puzzle_header)?;
            self.puzzle_header = line.baseline + 4.0 + CLEARANCE;
            self.name_line = Some(line);
        }
        Ok(())
    }

    /// What the margins leave of a page. The first page, whose index is 0, is a right-hand one.
    pub(crate) fn page_area(&self, index: usize) -> Rect {
        if index.is_multiple_of(2) {
            self.recto
        } else {
            Rect {
                left: self.verso_left,
                ..self.recto
            }
        }
    }

    /// What the header and the footer leave of a page.
    pub(crate) fn body_area(&self, index: usize) -> Rect {
        self.page_area(index)
            .between(self.puzzle_header, self.footer)
    }

    pub(crate) fn puzzle_area(&self, index: usize) -> Rect {
        let rules = self.rules.as_ref();
        let band = rules.map_or(0.0, |rules| rules.height() + CLEARANCE);
        self.body_area(index).between(band, 0.0)
    }

    pub(crate) fn answer_area(&self, index: usize) -> Rect {
        self.page_area(index)
            .between(self.answer_header, self.footer)
    }
}

/// `Name ______  Date ___`, measured from the top left of the page's area.
#[derive(Clone, Debug)]
pub(crate) struct NameLine {
    pub(crate) style: TextStyle,
    pub(crate) baseline: f32,
    pub(crate) name_start: f32,
    pub(crate) name_end: f32,
    pub(crate) date_start: f32,
}

impl NameLine {
    fn new(options: &PrintOptions, words: Words, width: f32, top: f32) -> Result<Self, PrintError> {
        let style = TextStyle::regular(options.type_size(11.0))
            .within(&words.get("print-name"), width / 4.0);
        let space = style.size / 2.0;
        let date_start = width * 0.8;
        let line = Self {
            style,
            baseline: top + 1.5 * style.size,
            name_start: style.width(&words.get("print-name")) + space,
            name_end: date_start - style.width(&words.get("print-date")) - 3.0 * space,
            date_start,
        };
        let is_too_small =
            |name: &&String| line.name_style(&text::single_spaced(name)).size < LEAST_NAME_SIZE;
        match options.names().iter().find(is_too_small) {
            Some(name) => Err(PrintError::too_long(name)),
            None => Ok(line),
        }
    }

    pub(crate) fn name_style(&self, name: &str) -> TextStyle {
        TextStyle::bold(self.style.size * 1.2).within(name, self.name_end - self.name_start)
    }
}
