use crate::input::Line;
use crate::{Position, ReadError};

use super::Context;

/// The lines that a record is read from. Formats pass slices of them around, and this finds their places.
#[derive(Clone, Copy)]
pub(super) struct Passage<'a> {
    lines: &'a [Line],
    pub(super) context: Context<'a>,
}

impl<'a> Passage<'a> {
    /// A passage of at least one line.
    pub(super) fn new(lines: &'a [Line], context: Context<'a>) -> Self {
        Self { lines, context }
    }

    pub(super) fn of_line(line: &'a Line, context: Context<'a>) -> Self {
        Self::new(std::slice::from_ref(line), context)
    }

    pub(super) fn with(self, context: Context<'a>) -> Self {
        Self { context, ..self }
    }

    fn locate(&self, part: &str) -> (&'a Line, usize) {
        self.lines
            .iter()
            .find_map(|line| Some((line, line.offset_of(part)?)))
            .unwrap_or((&self.lines[0], 0))
    }

    pub(super) fn position(&self, part: &str) -> Position {
        let (line, offset) = self.locate(part);
        line.position(offset)
    }

    pub(super) fn error(&self, part: &str, cause: impl AsRef<str>) -> ReadError {
        let (line, offset) = self.locate(part);
        line.error(offset, cause)
    }
}

/// The empty slice just after a part.
pub(super) fn end_of(part: &str) -> &str {
    &part[part.len()..]
}

/// Each character as a slice of its own.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.char_indices()
        .map(move |(offset, symbol)| &text[offset..offset + symbol.len_utf8()])
}

/// The words of a title, comment or name, in lower case.
pub(super) fn lower_words(text: &str) -> impl Iterator<Item = String> {
    text.split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
