//! Cuts a line of a drawn grid into words and bars, leaving out markup and remarks.

use std::ops::Range;

use crate::read::cells::symbol::{CellSymbol, entry_of};
use crate::text::words::is_one_of;

/// The forum and HTML tags that may stand around a pasted grid.
const TAGS: [&str; 9] = ["code", "pre", "quote", "br", "tt", "p", "b", "font", "size"];

/// The bytes in the longest such tag, as in `[font=Courier New]`.
const MAX_TAG: usize = 40;

/// The words and bars of a line, as byte offsets.
#[derive(Default)]
pub(super) struct WordsAndBars {
    pub(super) words: Vec<Range<usize>>,
    pub(super) bars: Vec<usize>,
    /// Text to the right of the cells was left out.
    pub(super) has_remark: bool,
}

impl WordsAndBars {
    pub(super) fn of(text: &str) -> Self {
        let mut found = Self::default();
        let mut next = 0;
        while let Some(symbol) = text[next..].chars().next() {
            let rest = &text[next..];
            next += match tag_length(rest) {
                Some(length) => length,
                None if rest.starts_with("//") => rest.len(),
                None if is_punctuation(symbol) => symbol.len_utf8(),
                None if is_bar(symbol) => {
                    found.bars.push(next);
                    symbol.len_utf8()
                }
                None => {
                    let length = word_length(rest);
                    let begins_label =
                        found.words.is_empty() && rest[..length].eq_ignore_ascii_case("row");
                    if !begins_label {
                        found.words.push(next..next + length);
                    }
                    length
                }
            };
        }
        found.cut_remark(text);
        found
    }

    fn cut_remark(&mut self, text: &str) {
        let word = |range: &Range<usize>| &text[range.clone()];
        let has_lower_case_cells = self
            .words
            .first()
            .map(word)
            .is_some_and(|first| first.len() > 2 && first.contains(char::is_lowercase));
        let Some(remark) = self
            .words
            .iter()
            .find(|range| begins_remark(word(range), has_lower_case_cells))
        else {
            return;
        };
        let mut before = &text[..remark.start];
        // Beside a frame the remark begins right after it, even with a word such as `q` or `-`.
        if before.trim_start().starts_with(is_frame_end) {
            before = before.trim_end_matches(|symbol| !is_frame_end(symbol));
        }
        self.words.retain(|word| word.start < before.len());
        self.bars.retain(|&bar| bar < before.len());
        self.has_remark = true;
    }
}

pub(super) fn is_heavy_bar(symbol: char) -> bool {
    matches!(symbol, '┃' | '║' | '‖')
}

pub(super) fn is_bar(symbol: char) -> bool {
    is_heavy_bar(symbol)
        || matches!(
            symbol,
            '|' | '!' | ':' | '/' | '¦' | '│' | '┆' | '┊' | '╎' | '｜'
        )
}

pub(super) fn is_punctuation(symbol: char) -> bool {
    symbol.is_whitespace() || ",;\"'`>[](){}\\".contains(symbol)
}

fn is_frame_end(symbol: char) -> bool {
    let is_box_drawing = matches!(symbol, '\u{2500}'..='\u{257f}');
    is_box_drawing || symbol == '+' || (is_bar(symbol) && symbol != ':')
}

/// The length of the word that the text begins with.
fn word_length(text: &str) -> usize {
    let ends_word = |&(offset, symbol): &(usize, char)| {
        is_punctuation(symbol) || is_bar(symbol) || tag_length(&text[offset..]).is_some()
    };
    text.char_indices()
        .find(ends_word)
        .map_or(text.len(), |(offset, _)| offset)
}

/// The length of the tag that the text begins with.
fn tag_length(text: &str) -> Option<usize> {
    let closing = match text.as_bytes().first()? {
        b'[' => b']',
        b'<' => b'>',
        _ => return None,
    };
    let length = text
        .bytes()
        .take(MAX_TAG)
        .position(|byte| byte == closing)?;
    let name = text[1..length]
        .trim_start_matches('/')
        .split(['=', ' ', '/'])
        .next()?;
    is_one_of(name, &TAGS).then_some(length + 1)
}

/// Whether a word begins a remark. Letters in one case that could be cells do not.
fn begins_remark(word: &str, has_lower_case_cells: bool) -> bool {
    let letters = word.trim_end_matches(['.', '?', '-']);
    if letters.chars().nth(1).is_none() || !letters.chars().all(char::is_alphabetic) {
        return matches!(word, "#" | "<-" | "<--" | "←");
    }
    if entry_of(word).is_some() || CellSymbol::of(word) == CellSymbol::Blank {
        return false;
    }
    let is_hex = letters
        .bytes()
        .all(|byte| matches!(byte, b'a'..=b'g' | b'x'));
    match (
        letters.contains(char::is_lowercase),
        letters.contains(char::is_uppercase),
    ) {
        _ if !letters.is_ascii() => true,
        (true, true) => true,
        (true, false) => !is_hex && !has_lower_case_cells,
        (false, _) => false,
    }
}
