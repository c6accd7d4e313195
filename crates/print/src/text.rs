//! Measuring text, and making it fit.

use crate::path::Ink;

/// The least size of type in large print.
pub(crate) const LARGE_PRINT: f32 = 18.0;

/// The height of capitals and digits, in ems.
pub(crate) const CAP_HEIGHT: f32 = 0.727;

/// The room above the baseline, in ems, for a capital with an accent.
pub(crate) const ASCENT: f32 = 0.97;

/// The room below the baseline, in ems.
pub(crate) const DESCENT: f32 = 0.25;

/// The width of a character that the fonts lack, in 128ths of an em.
const UNKNOWN_WIDTH: u8 = 160;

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
pub(crate) struct TextStyle {
    pub(crate) size: f32,
    pub(crate) bold: bool,
    pub(crate) ink: Ink,
}

impl TextStyle {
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
        let width = |character| {
            widths_of(character).map_or(UNKNOWN_WIDTH, |widths| widths[usize::from(self.bold)])
        };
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

pub(crate) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
