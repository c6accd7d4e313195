//! What stands above and below the grids: headings, name lines, running heads, page numbers, the seed.

use crate::display_list::{Anchor, DisplayList};
use crate::layout::{Document, NameLine, PageContent};
use crate::paragraph::Paragraph;
use crate::path::Rect;
use crate::text::{self, ASCENT, DESCENT, TextStyle};

const SEED_SIZE: f32 = 6.5;

impl Document {
    pub(super) fn draw_header(&self, list: &mut DisplayList, index: usize) {
        let area = self.template.page_area(index);
        match &self.pages[index] {
            PageContent::Puzzles(entries) if self.options.is_book() => {
                let level = self.entries[entries.start].level();
                let name = level.map(|level| self.words.level_name(level.number()));
                self.draw_running_head(list, index, &name.unwrap_or_default());
            }
            PageContent::Answers(_) if self.options.is_book() => {
                self.draw_running_head(list, index, &self.words.get("print-answers"));
            }
            PageContent::Puzzles(entries) => {
                draw_heading(list, area, self.template.title.as_ref());
                if let (Some(line), Some(pupil)) =
                    (&self.template.name_line, self.pupil(entries.start))
                {
                    self.draw_name_line(list, area, line, pupil);
                }
            }
            PageContent::Answers(_) => {
                draw_heading(list, area, self.template.answer_title.as_ref())
            }
            PageContent::Title
            | PageContent::Contents
            | PageContent::Rules
            | PageContent::Section(..) => {}
        }
    }

    pub(super) fn draw_footer(&self, list: &mut DisplayList, index: usize) {
        let area = self.template.page_area(index);
        let style = TextStyle::regular(self.template.small_size);
        let baseline = area.bottom() - style.size * DESCENT;
        let number = (index + 1).to_string();
        match &self.pages[index] {
            PageContent::Title | PageContent::Section(..) => {}
            PageContent::Contents => self.draw_seed(list, area.left, baseline, area.width),
            _ if self.options.is_book() => {
                let (x, anchor) = edge(area, is_recto(index));
                list.text(&number, x, baseline, anchor, style);
            }
            page => {
                // The middle fifth is the page number's.
                let room = area.width * 0.4;
                self.draw_seed(list, area.left, baseline, room);
                if self.options.page_numbers {
                    list.text(&number, area.centre().x, baseline, Anchor::Middle, style);
                }
                if let PageContent::Puzzles(entries) = page
                    && let Some(pupil) = self.pupil(entries.start)
                {
                    let label = self.sheet_label(pupil);
                    list.text(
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

    fn draw_seed(&self, list: &mut DisplayList, left: f32, baseline: f32, room: f32) {
        if let Some(seed) = self.options.seed {
            // As text, since a message's numbers are floats and would lose digits.
            let text = self
                .words
                .format("print-seed", &[("seed", seed.to_string().into())]);
            list.text(
                &text,
                left,
                baseline,
                Anchor::Start,
                TextStyle::grey(SEED_SIZE).within(&text, room),
            );
        }
    }

    /// The section at the outer edge, where a thumb looks for it, and the book's title at the inner.
    fn draw_running_head(&self, list: &mut DisplayList, index: usize, section: &str) {
        let area = self.template.page_area(index);
        let size = self.template.small_size;
        let baseline = area.top + size * ASCENT;
        let (x, anchor) = edge(area, is_recto(index));
        list.text(section, x, baseline, anchor, TextStyle::bold(size));
        let title = TextStyle::grey(size).shorten(
            &self.title(),
            area.width - TextStyle::bold(size).width(section) - size,
        );
        let (x, anchor) = edge(area, !is_recto(index));
        list.text(&title, x, baseline, anchor, TextStyle::grey(size));
        list.rule(
            area.left,
            area.right(),
            baseline + size * DESCENT + 3.0,
            0.5,
        );
    }

    fn draw_name_line(&self, list: &mut DisplayList, area: Rect, line: &NameLine, pupil: usize) {
        let baseline = area.top + line.baseline;
        let under = baseline + 3.5;
        let (name_start, date_start) = (area.left + line.name_start, area.left + line.date_start);
        let name = text::single_spaced(&self.options.names()[pupil]);
        list.text(
            &self.words.get("print-name"),
            area.left,
            baseline,
            Anchor::Start,
            line.style,
        );
        list.text(
            &name,
            name_start,
            baseline,
            Anchor::Start,
            line.name_style(&name),
        );
        list.rule(name_start, area.left + line.name_end, under, 0.5);
        let date_end = date_start - line.style.size / 2.0;
        list.text(
            &self.words.get("print-date"),
            date_end,
            baseline,
            Anchor::End,
            line.style,
        );
        list.rule(date_start, area.right(), under, 0.5);
    }
}

fn draw_heading(list: &mut DisplayList, area: Rect, heading: Option<&Paragraph>) {
    if let Some(heading) = heading {
        heading.draw(list, area.left, area.top, Anchor::Start);
        list.rule(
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

fn edge(area: Rect, is_right: bool) -> (f32, Anchor) {
    if is_right {
        (area.right(), Anchor::End)
    } else {
        (area.left, Anchor::Start)
    }
}
