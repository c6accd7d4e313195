//! Measuring text, and making it fit.

use crate::Error;
use crate::mark::{Anchor, Ink, Marks};

/// The least size of type in large print.
pub(crate) const LARGE_PRINT: f32 = 18.0;

/// The height of capitals and digits, in ems.
pub(crate) const CAP_HEIGHT: f32 = 0.727;

/// The room above the baseline, in ems, for a capital with an accent.
pub(crate) const ASCENT: f32 = 0.97;

/// The room below the baseline, in ems.
pub(crate) const DESCENT: f32 = 0.25;

const LEADING: f32 = 1.28;

/// Each character of the fonts, in order, with its regular and bold width in 128ths of an em.
static WIDTHS: &[(u16, [u8; 2])] = include!(concat!(env!("OUT_DIR"), "/widths.rs"));

pub(crate) fn widths_of(character: char) -> Option<[u8; 2]> {
    let code = u16::try_from(character).ok()?;
    WIDTHS
        .binary_search_by_key(&code, |&(code, _)| code)
        .ok()
        .map(|index| WIDTHS[index].1)
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub(crate) size: f32,
    pub(crate) bold: bool,
    pub(crate) ink: Ink,
}

impl Style {
    pub(crate) fn regular(size: f32) -> Self {
        Self {
            size,
            bold: false,
            ink: Ink::BLACK,
        }
    }

    pub(crate) fn bold(size: f32) -> Self {
        Self {
            size,
            bold: true,
            ink: Ink::BLACK,
        }
    }

    pub(crate) fn grey(size: f32) -> Self {
        Self {
            size,
            bold: false,
            ink: Ink::GREY,
        }
    }

    /// The width without kerning. A character that a browser must find in another font counts as wide.
    pub(crate) fn width(self, text: &str) -> f32 {
        let width =
            |character| widths_of(character).map_or(160, |widths| widths[usize::from(self.bold)]);
        text.chars()
            .map(|character| f32::from(width(character)))
            .sum::<f32>()
            * self.size
            / 128.0
    }

    /// This style, made smaller if the text would be wider than `room`.
    pub(crate) fn within(self, text: &str, room: f32) -> Self {
        let width = self.width(text);
        if width > room {
            self.scaled(room / width)
        } else {
            self
        }
    }

    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self {
            size: self.size * factor,
            ..self
        }
    }

    /// The text, or as much of it as fits in `room` with an ellipsis.
    pub(crate) fn shorten(self, text: &str, room: f32) -> String {
        let mut text = single_spaced(text);
        if self.width(&text) > room + 0.01 {
            while self.width(&text) + self.width("…") > room && text.pop().is_some() {}
            text.push('…');
        }
        text
    }
}

/// Text broken into lines.
#[derive(Clone, Debug)]
pub(crate) struct Block {
    lines: Vec<String>,
    style: Style,
}

impl Block {
    /// Breaks lines at spaces, and inside a word only when it is wider than a whole line.
    pub(crate) fn wrap(text: &str, style: Style, width: f32) -> Self {
        let mut lines = Vec::new();
        let mut line = String::new();
        for word in text.split_whitespace() {
            if !line.is_empty() {
                line.push(' ');
                if style.width(&line) + style.width(word) > width {
                    line.pop();
                    lines.push(std::mem::take(&mut line));
                }
            }
            for character in word.chars() {
                line.push(character);
                if style.width(&line) > width {
                    line.pop();
                    lines.push(std::mem::replace(&mut line, character.into()));
                }
            }
        }
        lines.push(line);
        Self { lines, style }
    }

    /// Wraps the text, and shrinks it as far as `least_size` until it is no taller than `height`.
    pub(crate) fn fit(
        text: &str,
        style: Style,
        least_size: f32,
        width: f32,
        height: f32,
    ) -> Result<Self, Error> {
        // Smaller type looks better than a broken word.
        let widest_word = text
            .split_whitespace()
            .map(|word| style.width(word))
            .fold(0.0, f32::max);
        let mut size = (style.size * (0.99 * width / widest_word).min(1.0)).max(least_size);
        loop {
            let block = Self::wrap(text, Style { size, ..style }, width);
            if block.height() <= height {
                return Ok(block.balanced(text, width));
            }
            if size <= least_size {
                return Err(too_long(text));
            }
            size = (size * 0.95).max(least_size);
        }
    }

    /// The same number of lines, as even as they can be, so that no word is left alone on the last.
    fn balanced(mut self, text: &str, mut width: f32) -> Self {
        while self.lines.len() > 1 {
            width *= 0.95;
            let narrower = Self::wrap(text, self.style, width);
            let breaks_a_word = text
                .split_whitespace()
                .any(|word| self.style.width(word) > width);
            if breaks_a_word || narrower.lines.len() > self.lines.len() {
                break;
            }
            self = narrower;
        }
        self
    }

    pub(crate) fn height(&self) -> f32 {
        self.style.size * (ASCENT + DESCENT + LEADING * (self.lines.len() - 1) as f32)
    }

    pub(crate) fn draw(&self, marks: &mut Marks, x: f32, top: f32, anchor: Anchor) {
        for (index, line) in self.lines.iter().enumerate() {
            marks.text(
                line,
                x,
                top + self.style.size * (ASCENT + LEADING * index as f32),
                anchor,
                self.style,
            );
        }
    }
}

pub(crate) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(crate) fn too_long(text: &str) -> Error {
    Error::TextTooLong(text.chars().take(30).chain(['…']).collect())
}
