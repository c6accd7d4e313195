use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::theme::Theme;

/// What a click would mean at each place of the last frame.
#[derive(Debug)]
pub(crate) struct ClickTargets<T>(Vec<(Rect, T)>);

impl<T> Default for ClickTargets<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> ClickTargets<T> {
    pub fn add(&mut self, area: Rect, target: T) {
        self.0.push((area, target));
    }

    /// The topmost target at a column and row.
    pub fn at(&self, x: u16, y: u16) -> Option<T> {
        self.0
            .iter()
            .rfind(|(area, _)| area.contains(Position { x, y }))
            .map(|&(_, target)| target)
    }
}

/// A frame being drawn. Whatever falls outside it is dropped, so no terminal is too small to draw on.
pub(crate) struct Canvas<'a, T> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    pub targets: ClickTargets<T>,
}

impl<'a, T: Copy> Canvas<'a, T> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme) -> Self {
        Self {
            buffer,
            theme,
            targets: ClickTargets::default(),
        }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Replaces one character, and its style.
    pub fn put(&mut self, x: u16, y: u16, character: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.reset();
            cell.set_char(character).set_style(style);
        }
    }

    /// Whether one of these characters was the last to be put in a place.
    pub fn shows_any_of<const N: usize>(&self, x: u16, y: u16, characters: [char; N]) -> bool {
        let cell = self.buffer.cell((x, y));
        cell.is_some_and(|cell| cell.symbol().starts_with(characters))
    }

    pub fn fill(&mut self, area: Rect, character: char, style: Style) {
        area.positions()
            .for_each(|Position { x, y }| self.put(x, y, character, style));
    }

    fn widget(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    /// Writes on one row of an area, counted from its top.
    pub fn line<'b>(&mut self, area: Rect, row: usize, line: impl Into<Line<'b>>) {
        self.widget(row_of(area, row), line.into());
    }

    /// Writes a line that can be clicked.
    pub fn button<'b>(&mut self, area: Rect, row: usize, line: impl Into<Line<'b>>, target: T) {
        self.line(area, row, line);
        self.targets.add(row_of(area, row), target);
    }

    pub fn lines<'b>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'b>>) {
        lines
            .into_iter()
            .enumerate()
            .for_each(|(row, line)| self.line(area, row, line));
    }

    /// The width that a dialog's text can have, up to the one wanted.
    pub fn dialog_width(&self, wanted: u16) -> u16 {
        wanted.min(self.area().width.saturating_sub(6))
    }

    /// Draws an empty box in the middle, which takes all clicks, and returns the room inside it.
    pub fn dialog(&mut self, title: &str, width: u16, rows: usize) -> Rect {
        let screen = self.area();
        let padding = u16::from(rows + 4 <= usize::from(screen.height));
        let width = (width + 6).min(screen.width);
        let height = (rows as u16 + 2 + 2 * padding).min(screen.height);
        let frame = Rect::new(
            (screen.width - width) / 2,
            (screen.height - height) / 2,
            width,
            height,
        );
        Clear.render(frame, self.buffer);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.accent())
            .title(Line::styled(format!(" {title} "), self.theme.accent().bold()).centered())
            .render(frame, self.buffer);
        self.targets = ClickTargets::default();
        frame.inner(Margin::new(3, 1 + padding))
    }

    /// Draws a dialog of text.
    pub fn notice(&mut self, title: &str, width: u16, lines: Vec<Line<'_>>) -> Rect {
        let inside = self.dialog(title, width, lines.len());
        self.lines(inside, lines);
        inside
    }
}

fn row_of(area: Rect, row: usize) -> Rect {
    Rect {
        y: area.y.saturating_add(row as u16),
        height: 1,
        ..area
    }
    .intersection(area)
}

/// Breaks text into lines of at most this width.
pub(crate) fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let options = textwrap::Options::new(usize::from(width).max(1))
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}
