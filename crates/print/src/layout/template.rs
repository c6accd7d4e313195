//! The margins of a page, and the bands that its head and foot take.

use ninefold_words::Words;

use crate::mark::Area;
use crate::paper::INCH;
use crate::text::{self, ASCENT, Block, DESCENT, Style};
use crate::{Error, Options};

/// The space between a head or foot and the grids.
const CLEARANCE: f32 = 14.0;

const LEAST_NAME_SIZE: f32 = 6.0;

#[derive(Clone, Debug)]
pub(crate) struct Frame {
    /// What the margins leave of a right-hand page.
    recto: Area,
    /// The left margin of a left-hand page.
    verso_left: f32,
    /// The heading of a sheet of puzzles, or the name on a book's title page.
    pub(crate) title: Option<Block>,
    /// The heading of a sheet of answers.
    pub(crate) answer_title: Option<Block>,
    pub(crate) name_line: Option<NameLine>,
    /// The size of running heads and page numbers.
    pub(crate) small_size: f32,
    puzzle_head: f32,
    answer_head: f32,
    foot: f32,
}

impl Frame {
    pub(super) fn new(options: &Options, words: Words, gutter: f32) -> Result<Self, Error> {
        let (width, height) = (options.paper.width(), options.paper.height());
        let outside = (0.07 * width.min(height)).clamp(0.3 * INCH, 0.75 * INCH);
        // What the gutter adds to the least outside margin is what the binding hides.
        let inside = if options.is_book() {
            outside + gutter - 0.25 * INCH
        } else {
            outside
        };
        let recto = Area {
            left: inside,
            top: outside,
            width: width - inside - outside,
            height: height - 2.0 * outside,
        };

        let small_size = options.type_size(9.0);
        let small_band = small_size * (ASCENT + DESCENT) + CLEARANCE;
        let has_foot = options.is_book() || options.page_numbers || options.seed.is_some();
        let mut frame = Self {
            recto,
            verso_left: outside,
            title: None,
            answer_title: None,
            name_line: None,
            small_size,
            puzzle_head: small_band + 4.0,
            answer_head: small_band + 4.0,
            foot: if has_foot || !options.names().is_empty() {
                small_band
            } else {
                0.0
            },
        };
        if options.is_book() {
            let title = options
                .title()
                .map_or_else(|| words.get("print-title"), str::to_owned);
            let style = Style::bold(options.type_size(recto.width / 8.0));
            frame.title = Some(Block::fit(
                &title,
                style,
                options.type_size(9.0),
                recto.width,
                recto.height * 0.3,
            )?);
        } else {
            frame.add_headings(options, words)?;
        }
        Ok(frame)
    }

    fn add_headings(&mut self, options: &Options, words: Words) -> Result<(), Error> {
        let Area { width, height, .. } = self.recto;
        let size = options.type_size((width / 24.0).clamp(14.0, 30.0));
        // One line if slightly smaller type allows it, then two, and more only as a last resort.
        let fit = |text: &str| {
            let within = |least: f32, room| {
                Block::fit(
                    text,
                    Style::bold(size),
                    options.type_size(least),
                    width,
                    room,
                )
            };
            within(0.75 * size, 1.3 * size)
                .or_else(|_| within(0.6 * size, 2.0 * size))
                .or_else(|_| within(0.6 * size, height / 4.0))
        };
        let band = |block: &Option<Block>| {
            block
                .as_ref()
                .map_or(0.0, |block| block.height() + 4.0 + CLEARANCE)
        };

        self.title = options.title().map(fit).transpose()?;
        if options.has_answers() {
            let answers = words.get("print-answers");
            let heading = options
                .title()
                .map_or(answers.clone(), |title| format!("{title} · {answers}"));
            self.answer_title = Some(fit(&heading)?);
        }
        (self.puzzle_head, self.answer_head) = (band(&self.title), band(&self.answer_title));
        if !options.names().is_empty() {
            let line = NameLine::new(options, words, width, self.puzzle_head)?;
            self.puzzle_head = line.baseline + 4.0 + CLEARANCE;
            self.name_line = Some(line);
        }
        Ok(())
    }

    /// What the margins leave of a page. The first page, whose index is 0, is a right-hand one.
    pub(crate) fn page_area(&self, index: usize) -> Area {
        if index.is_multiple_of(2) {
            self.recto
        } else {
            Area {
                left: self.verso_left,
                ..self.recto
            }
        }
    }

    pub(crate) fn puzzle_area(&self, index: usize) -> Area {
        self.page_area(index).between(self.puzzle_head, self.foot)
    }

    pub(crate) fn answer_area(&self, index: usize) -> Area {
        self.page_area(index).between(self.answer_head, self.foot)
    }
}

/// `Name ______  Date ___`, measured from the top left of the page's area.
#[derive(Clone, Debug)]
pub(crate) struct NameLine {
    pub(crate) style: Style,
    pub(crate) baseline: f32,
    pub(crate) name_start: f32,
    pub(crate) name_end: f32,
    pub(crate) date_start: f32,
}

impl NameLine {
    fn new(options: &Options, words: Words, width: f32, top: f32) -> Result<Self, Error> {
        let style =
            Style::regular(options.type_size(11.0)).within(&words.get("print-name"), width / 4.0);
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
            Some(name) => Err(text::too_long(name)),
            None => Ok(line),
        }
    }

    pub(crate) fn name_style(&self, name: &str) -> Style {
        Style::bold(self.style.size * 1.2).within(name, self.name_end - self.name_start)
    }
}
