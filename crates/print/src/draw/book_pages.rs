//! The pages of a book that hold no puzzle.

use std::collections::BTreeSet;
use std::ops::Range;

use ninefold_core::grid::{Cell, Puzzle, Unit};
use ninefold_core::logic::Level;
use ninefold_core::rules::Rules;

use super::tiles::{DOTS_WIDTH, draw_dots};
use crate::display_list::{Anchor, DisplayList};
use crate::entry::PrintEntry;
use crate::layout::{Document, PageContent, disguised, rules_sentences};
use crate::paragraph::Paragraph;
use crate::path::{Ink, PagePoint, PaintedPath, Rect};
use crate::text::{ASCENT, TextStyle};

/// Smaller digits would make the picture of the rules a blur, so it is left out.
const LEAST_EXAMPLE_DIGIT: f32 = 5.0;

impl Document {
    pub(super) fn draw_title_page(&self, list: &mut DisplayList, area: Rect) {
        let middle = area.centre().x;
        let title_bottom = area.top + area.height * 0.36;
        if let Some(title) = &self.template.title {
            title.draw(list, middle, title_bottom - title.height(), Anchor::Middle);
        }
        let count = self.words.format(
            "print-puzzle-count",
            &[("count", self.entries.len().into())],
        );
        let style = TextStyle::regular(self.body_size(area) * 1.25).within(&count, area.width);
        let style = style.scaled((area.height * 0.06 / style.size).min(1.0));
        list.text(
            &count,
            middle,
            title_bottom + style.size * 1.8,
            Anchor::Middle,
            style,
        );

        let side = (area.width * 0.42).min(area.height * 0.3);
        draw_emblem(
            list,
            Rect::square(middle - side / 2.0, area.top + area.height * 0.54, side),
        );
    }

    pub(super) fn draw_contents(&self, list: &mut DisplayList, area: Rect) {
        let area = self.draw_page_heading(list, area, &self.words.get("print-contents"));
        let parts = self.bookmarks();
        let step = (self.body_size(area) * 2.4).min(area.height / parts.len() as f32);
        let size = self.body_size(area).min(step / 1.6).min(area.width / 10.0);
        for (place, (name, index)) in parts.iter().enumerate() {
            let baseline = area.top + step * place as f32 + size;
            list.text(
                name,
                area.left,
                baseline,
                Anchor::Start,
                TextStyle::regular(size),
            );
            if let PageContent::Section(level, _) = self.pages[*index]
                && area.width >= 14.0 * size
            {
                draw_dots(list, level, area.right() - 3.0 * size, baseline, size);
            }
            list.text(
                &(index + 1).to_string(),
                area.right(),
                baseline,
                Anchor::End,
                TextStyle::bold(size),
            );
            list.rule(
                area.left,
                area.right(),
                baseline + (step - size * 0.75) / 2.0,
                0.3,
            );
        }
    }

    pub(super) fn draw_rules(&self, list: &mut DisplayList, area: Rect) {
        let area = self.draw_page_heading(list, area, &self.words.get("rules-title"));
        // The classic rules are what all the others build on.
        let is_classic = |entry: &PrintEntry| entry.rules().is_classic();
        let example = self.entries.iter().position(is_classic).unwrap_or(0);
        let rules = self.book_rules(self.entries[example].rules());

        let mut size = self.body_size(area);
        let paragraphs = loop {
            let wrap = |rule: &String| Paragraph::wrap(rule, TextStyle::regular(size), area.width);
            let paragraphs: Vec<Paragraph> = rules.iter().map(wrap).collect();
            if paragraphs
                .iter()
                .map(|paragraph| paragraph.height() + size / 2.0)
                .sum::<f32>()
                <= area.height
            {
                break paragraphs;
            }
            size *= 0.95;
        };
        let mut top = area.top;
        for paragraph in paragraphs {
            paragraph.draw(list, area.left, top, Anchor::Start);
            top += paragraph.height() + size / 2.0;
        }
        self.draw_example(list, area.between(top - area.top + size, 0.0), example);
    }

    /// These rules, and how the book's other puzzles differ from them.
    fn book_rules(&self, rules: &Rules) -> Vec<String> {
        let mut sentences = if rules.is_classic() {
            self.words.rules_of(rules)
        } else {
            rules_sentences(rules, &self.options, self.words)
        };
        if self
            .entries
            .iter()
            .any(|entry| entry.shape() != rules.shape())
        {
            sentences.push(self.words.get("print-other-sizes"));
        }
        if !self.stated_rules.under_grids().is_empty() {
            sentences.push(self.words.get("print-other-rules"));
        }
        sentences
    }

    pub(super) fn draw_section(
        &self,
        list: &mut DisplayList,
        area: Rect,
        level: Level,
        entries: &Range<usize>,
    ) {
        let (middle, baseline) = (area.centre().x, area.top + area.height * 0.4);
        let name = self.words.level_name(level.number());
        let size = self.options.type_size(area.width.min(area.height) / 9.0);
        list.text(
            &name,
            middle,
            baseline,
            Anchor::Middle,
            TextStyle::bold(size).within(&name, area.width),
        );
        let dot_size = size * 0.6;
        draw_dots(
            list,
            level,
            middle + DOTS_WIDTH * dot_size / 2.0,
            baseline + size,
            dot_size,
        );

        let (first, last) = (
            ("first", (entries.start + 1).into()),
            ("last", entries.end.into()),
        );
        let range = self.words.format(
            "print-puzzle-range",
            &[first, last, ("count", entries.len().into())],
        );
        let style = TextStyle::grey(self.body_size(area)).within(&range, area.width);
        list.text(
            &range,
            middle,
            baseline + size + 2.2 * style.size,
            Anchor::Middle,
            style,
        );
    }

    /// A grid with one row, one column and one box filled in.
    fn draw_example(&self, list: &mut DisplayList, area: Rect, entry: usize) {
        let side = area
            .height
            .min(area.width * if self.options.large_print { 1.0 } else { 0.75 });
        let centre = area.centre();
        let placed = self.placed(
            entry,
            Rect::square(centre.x - side / 2.0, centre.y - side / 2.0, side),
        );
        let Some((puzzle, _)) = self.entries[entry].puzzle() else {
            return;
        };
        if placed.digit_size() < self.options.type_size(LEAST_EXAMPLE_DIGIT) {
            return;
        }
        // In disguise, so that it does not give the first puzzle away.
        let mut is_another =
            |copy: &Puzzle| copy.solution().grid().values() != puzzle.solution().grid().values();
        let Some(copy) = disguised(puzzle, &mut 0, &mut is_another) else {
            return;
        };
        let cells = example_cells(copy.rules());
        let mut example = copy.solution().grid().clone();
        for cell in copy.shape().cells().filter(|cell| !cells.contains(cell)) {
            example.set(cell, None);
        }
        if copy.rules().added().is_empty() {
            placed.shade(list, cells.into_iter());
        }
        placed.draw_puzzle(list, &example);
    }

    /// Returns the area that is left below it.
    fn draw_page_heading(&self, list: &mut DisplayList, area: Rect, heading: &str) -> Rect {
        let size = (self.body_size(area) * 2.0).min(area.height / 8.0);
        let style = TextStyle::bold(size).within(heading, area.width);
        list.text(
            heading,
            area.left,
            area.top + size * ASCENT,
            Anchor::Start,
            style,
        );
        area.between(size * 2.0, 0.0)
    }

    fn body_size(&self, area: Rect) -> f32 {
        self.options.type_size((area.width / 30.0).clamp(9.0, 16.0))
    }
}

/// The first box, and a row and a column that miss it.
fn example_cells(rules: &Rules) -> BTreeSet<Cell> {
    let first_box = rules.box_of(Cell::new(0, 0));
    // The last line but one, unless that touches the box.
    let line = |along: fn(Cell) -> usize| {
        let box_end = rules.cells_of(first_box).map(along).max().unwrap_or(0);
        let side = rules.shape().side();
        (box_end + 2).clamp(side - 2, side - 1)
    };
    let units = [
        first_box,
        Unit::Row(line(Cell::row)),
        Unit::Column(line(Cell::column)),
    ];
    units
        .into_iter()
        .flat_map(|unit| rules.cells_of(unit))
        .collect()
}

/// One box of a grid, with its nine cells in three tones.
fn draw_emblem(list: &mut DisplayList, square: Rect) {
    let origin = PagePoint {
        x: square.left,
        y: square.top,
    };
    for (tone, ink) in [Ink::BLACK, Ink::SHADE, Ink(150, 150, 150)]
        .into_iter()
        .enumerate()
    {
        let cells =
            (0..3).map(|row| Rect::square(((row + tone) % 3 * 10) as f32, (row * 10) as f32, 9.0));
        let segments: Vec<_> = cells.flat_map(Rect::outline).collect();
        list.path(PaintedPath::new(segments, origin, square.width / 29.0).filled(ink));
    }
}
