//! What stands above and below the grids: headings, name lines, running heads, page numbers, the seed.

use crate::Document;
use crate::layout::{NameLine, Page};
use crate::mark::{Anchor, Area, Marks};
use crate::text::{self, ASCENT, Block, DESCENT, Style};

const SEED_SIZE: f32 = 6.5;

impl Document {
    pub(super) fn draw_head(&self, marks: &mut Marks, index: usize) {
        let area = self.frame.page_area(index);
        match &self.pages[index] {
            Page::Puzzles(entries) if self.options.is_book() => {
                let level = self.entries[entries.start].level();
                let name = level.map(|level| self.words.level_name(level.number()));
                self.draw_running_head(marks, index, &name.unwrap_or_default());
            }
            Page::Answers(_) if self.options.is_book() => {
                self.draw_running_head(marks, index, &self.words.get("print-answers"));
            }
            Page::Puzzles(entries) => {
                draw_heading(marks, area, self.frame.title.as_ref());
                if let (Some(line), Some(pupil)) =
                    (&self.frame.name_line, self.pupil(entries.start))
                {
                    self.draw_name_line(marks, area, line, pupil);
                }
            }
            Page::Answers(_) => draw_heading(marks, area, self.frame.answer_title.as_ref()),
            Page::Title | Page::Contents | Page::Rules | Page::Section(..) => {}
        }
    }

    pub(super) fn draw_foot(&self, marks: &mut Marks, index: usize) {
        let area = self.frame.page_area(index);
        let style = Style::regular(self.frame.small_size);
        let baseline = area.bottom() - style.size * DESCENT;
        let number = (index + 1).to_string();
        match &self.pages[index] {
            Page::Title | Page::Section(..) => {}
            Page::Contents => self.draw_seed(marks, area.left, baseline, area.width),
            _ if self.options.is_book() => {
                let (x, anchor) = edge(area, is_recto(index));
                marks.text(&number, x, baseline, anchor, style);
            }
            page => {
                // The middle fifth is the page number's.
                let room = area.width * 0.4;
                self.draw_seed(marks, area.left, baseline, room);
                if self.options.page_numbers {
                    marks.text(&number, area.centre().x, baseline, Anchor::Middle, style);
                }
                if let Page::Puzzles(entries) = page
                    && let Some(pupil) = self.pupil(entries.start)
                {
                    let label = self.sheet_label(pupil);
                    marks.text(
                        &label,
                        area.right(),
                        baseline,
                        Anchor::End,
                        style.within(&label, room),
                    );
                }
            }
        }
    }

    fn draw_seed(&self, marks: &mut Marks, left: f32, baseline: f32, room: f32) {
        if let Some(seed) = self.options.seed {
            // As text, since a message's numbers are floats and would lose digits.
            let text = self
                .words
                .format("print-seed", &[("seed", seed.to_string().into())]);
            marks.text(
                &text,
                left,
                baseline,
                Anchor::Start,
                Style::grey(SEED_SIZE).within(&text, room),
            );
        }
    }

    /// The section at the outer edge, where a thumb looks for it, and the book's title at the inner.
    fn draw_running_head(&self, marks: &mut Marks, index: usize, section: &str) {
        let area = self.frame.page_area(index);
        let size = self.frame.small_size;
        let baseline = area.top + size * ASCENT;
        let (x, anchor) = edge(area, is_recto(index));
        marks.text(section, x, baseline, anchor, Style::bold(size));
        let title = Style::grey(size).shorten(
            &self.title(),
            area.width - Style::bold(size).width(section) - size,
        );
        let (x, anchor) = edge(area, !is_recto(index));
        marks.text(&title, x, baseline, anchor, Style::grey(size));
        marks.rule(
            area.left,
            area.right(),
            baseline + size * DESCENT + 3.0,
            0.5,
        );
    }

    fn draw_name_line(&self, marks: &mut Marks, area: Area, line: &NameLine, pupil: usize) {
        let baseline = area.top + line.baseline;
        let under = baseline + 3.5;
        let (name_start, date_start) = (area.left + line.name_start, area.left + line.date_start);
        let name = text::single_spaced(&self.options.names()[pupil]);
        marks.text(
            &self.words.get("print-name"),
            area.left,
            baseline,
            Anchor::Start,
            line.style,
        );
        marks.text(
            &name,
            name_start,
            baseline,
            Anchor::Start,
            line.name_style(&name),
        );
        marks.rule(name_start, area.left + line.name_end, under, 0.5);
        let date_end = date_start - line.style.size / 2.0;
        marks.text(
            &self.words.get("print-date"),
            date_end,
            baseline,
            Anchor::End,
            line.style,
        );
        marks.rule(date_start, area.right(), under, 0.5);
    }
}

fn draw_heading(marks: &mut Marks, area: Area, heading: Option<&Block>) {
    if let Some(heading) = heading {
        heading.draw(marks, area.left, area.top, Anchor::Start);
        marks.rule(
            area.left,
            area.right(),
            area.top + heading.height() + 3.5,
            1.0,
        );
    }
}

fn is_recto(index: usize) -> bool {
    index.is_multiple_of(2)
}

fn edge(area: Area, is_right: bool) -> (f32, Anchor) {
    if is_right {
        (area.right(), Anchor::End)
    } else {
        (area.left, Anchor::Start)
    }
}
