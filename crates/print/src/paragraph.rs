//! Text broken into lines.

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

use crate::display_list::{Anchor, DisplayList};
use crate::error::PrintError;
use crate::text::{ASCENT, DESCENT, TextStyle};

/// From one baseline to the next, in ems, and the same for type as large as a title's.
const LEADING: f32 = 1.28;
const TITLE_LEADING: f32 = 1.15;
const TITLE_SIZE: f32 = 28.0;

/// A word, or one character of a word that is wider than a line, with the space after it.
#[derive(Debug)]
struct Unbroken<'a> {
    text: &'a str,
    space: &'static str,
    width: f32,
    space_width: f32,
}

impl Fragment for Unbroken<'_> {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.space_width.into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// The words of a text. A small number stays with its word, as in "row 2" and "from 1 to 9", unless
/// that would leave lines of this width very uneven.
fn unbroken_words(text: &str, style: TextStyle, width: f32) -> Vec<String> {
    let is_number = |word: &str| {
        let number = word.trim_end_matches([',', '.', ':', ';', ')']);
        (1..=2).contains(&number.len()) && number.bytes().all(|byte| byte.is_ascii_digit())
    };
    let words = Vec::from_iter(text.split_whitespace());
    let mut joined: Vec<String> = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        let leads_to_number =
            word.len() <= 2 && words.get(index + 1).is_some_and(|next| is_number(next));
        match joined.last_mut() {
            Some(last)
                if last.ends_with(char::is_alphanumeric)
                    && (is_number(word)
                        || (leads_to_number && last.ends_with(char::is_numeric)))
                    && style.width(last) + style.width(word) < width / 3.0 =>
            {
                *last = format!("{last} {word}");
            }
            _ => joined.push(word.to_owned()),
        }
    }
    joined
}

/// Text broken into lines.
#[derive(Clone, Debug)]
pub(crate) struct Paragraph {
    lines: Vec<String>,
    style: TextStyle,
}

impl Paragraph {
    /// Breaks lines at spaces, and inside a word only when it is wider than a whole line.
    pub(crate) fn wrap(text: &str, style: TextStyle, width: f32) -> Self {
        let (words, mut pieces) = (unbroken_words(text, style, width), Vec::new());
        let space_width = style.width(" ");
        for word in &words {
            let whole = Unbroken {
                text: word,
                space: " ",
                width: style.width(word),
                space_width,
            };
            if whole.width <= width {
                pieces.push(whole);
                continue;
            }
            pieces.extend(word.split_inclusive(|_| true).map(|text| Unbroken {
                text,
                space: "",
                width: style.width(text),
                space_width: 0.0,
            }));
            let last = pieces.last_mut().expect("a word has a character");
            (last.space, last.space_width) = (whole.space, whole.space_width);
        }
        let join = |line: &[Unbroken]| {
            let parts = line.iter().flat_map(|piece| [piece.text, piece.space]);
            parts.collect::<String>().trim_end().to_owned()
        };
        let lines = wrap_first_fit(&pieces, &[width.into()]);
        Self {
            lines: lines.into_iter().map(join).collect(),
            style,
        }
    }

    /// Wraps the text, and shrinks it as far as `least_size` until it is no taller than `height`.
    pub(crate) fn fit(
        text: &str,
        style: TextStyle,
        least_size: f32,
        width: f32,
        height: f32,
    ) -> Result<Self, PrintError> {
        // Smaller type looks better than a broken word.
        let widest_word = text
            .split_whitespace()
            .map(|word| style.width(word))
            .fold(0.0, f32::max);
        let mut size = (style.size * (0.99 * width / widest_word).min(1.0)).max(least_size);
        loop {
            let paragraph = Self::wrap(text, TextStyle { size, ..style }, width);
            if paragraph.height() <= height {
                return Ok(paragraph.balanced(text, width));
            }
            if size <= least_size {
                return Err(PrintError::too_long(text));
            }
            size = (size * 0.95).max(least_size);
        }
    }

    /// The same number of lines, as even as they can be, so that no word is left alone on the last.
    pub(crate) fn balanced(mut self, text: &str, mut width: f32) -> Self {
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

    /// Takes a word down to a last line that would hold only one, if both fit in `width`.
    pub(crate) fn without_lone_word(mut self, width: f32) -> Self {
        if let [.., before, last] = &mut self.lines[..]
            && !last.contains(' ')
            && let Some((rest, word)) = before.rsplit_once(' ')
            && self.style.width(rest) > width / 2.0
            && self.style.width(&format!("{word} {last}")) <= width
        {
            (*before, *last) = (rest.to_owned(), format!("{word} {last}"));
        }
        self
    }

    pub(crate) fn lines(&self) -> &[String] {
        &self.lines
    }

    pub(crate) fn style(&self) -> TextStyle {
        self.style
    }

    pub(crate) fn height(&self) -> f32 {
        self.style.size * (ASCENT + DESCENT) + self.depth()
    }

    /// From the first baseline to the last.
    pub(crate) fn depth(&self) -> f32 {
        self.step() * (self.lines.len() - 1) as f32
    }

    fn step(&self) -> f32 {
        let is_title = self.style.size >= TITLE_SIZE;
        self.style.size * if is_title { TITLE_LEADING } else { LEADING }
    }

    pub(crate) fn draw(&self, list: &mut DisplayList, x: f32, top: f32, anchor: Anchor) {
        for (index, line) in self.lines.iter().enumerate() {
            list.text(
                line,
                x,
                top + self.style.size * ASCENT + self.step() * index as f32,
                anchor,
                self.style,
            );
        }
    }
}
