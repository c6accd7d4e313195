//! The parts around a board: the header, the keypad and rows of buttons.

use ninefold_core::grid::{Digit, Shape};
use ninefold_formats::native::Symbols;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::theme::Theme;
use crate::symbols::TerminalSymbols;

impl Theme {
    /// A key, padded to a width, and what it does.
    pub fn key_line(self, key: &str, width: usize, label: &str) -> Line<'static> {
        Line::from(vec![
            Span::styled(format!("{key:>width$}"), self.accent().bold()),
            Span::raw(format!(" {label}")),
        ])
    }
}

impl<T: Copy> Canvas<'_, T> {
    pub fn header(&mut self, area: Rect, title: &str, clock: &str) {
        let name = Span::styled("ninefold", self.theme.accent().bold());
        self.line(area, 0, vec![name, Span::raw("  "), Span::raw(title)]);
        self.line(
            area,
            0,
            Line::from(Span::styled(format!(" {clock}"), self.theme.strong())).right_aligned(),
        );
    }

    /// Draws a key for each digit, faint once it is not wanted, and returns the rows used.
    pub fn keypad(
        &mut self,
        area: Rect,
        shape: Shape,
        symbols: Symbols,
        is_wanted: impl Fn(Digit) -> bool,
        target: impl Fn(Digit) -> T,
    ) -> usize {
        let (columns, width) = match shape.side() {
            4 => (2, 7),
            ..=9 => (shape.box_width().min(3), 5),
            side => (if side == 16 { 4 } else { 5 }, 3),
        };
        for (index, digit) in shape.digits().iter().enumerate() {
            let glyph = symbols.glyph(digit);
            let label = if symbols == Symbols::Figures {
                format!("{digit} {glyph}")
            } else {
                glyph.to_string()
            };
            let (label, style) = match (is_wanted(digit), symbols) {
                (false, _) => (label, self.theme.faint()),
                (true, Symbols::Colours) if self.theme.has_colour => {
                    (label, self.theme.swatch(digit))
                }
                (true, _) => (label, self.theme.key()),
            };
            let x = area.x + (index % columns) as u16 * (width + 1);
            let key = Rect { x, width, ..area }.intersection(area);
            // Brackets separate the rows of keys, which would otherwise merge into bars.
            let inside = usize::from(width) - 2;
            let bracket = |text| Span::styled(text, self.theme.faint());
            let line = vec![
                bracket("["),
                Span::styled(format!("{label:^inside$}"), style),
                bracket("]"),
            ];
            self.button(key, index / columns, line, target(digit));
        }
        shape.side().div_ceil(columns)
    }

    /// Draws keys with their labels side by side, in the middle of an area's last row.
    pub fn buttons<const N: usize>(&mut self, area: Rect, buttons: [(String, String, T); N]) {
        const GAP: u16 = 4;
        let lines =
            buttons.map(|(key, label, target)| (self.theme.key_line(&key, 0, &label), target));
        let total = lines
            .iter()
            .map(|(line, _)| line.width() as u16 + GAP)
            .sum::<u16>()
            - GAP;
        let mut x = area.x + area.width.saturating_sub(total) / 2;
        for (line, target) in lines {
            let width = line.width() as u16;
            let place = Rect::new(x, area.bottom().saturating_sub(1), width, 1).intersection(area);
            self.button(place, 0, line, target);
            x += width + GAP;
        }
    }
}
