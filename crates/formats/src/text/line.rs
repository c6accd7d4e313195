use std::cell::Cell;
use std::sync::Arc;

use crate::cause::Cause;
use crate::error::ReadError;
use crate::limits::MAX_LINE;
use crate::location::Location;

/// A line without its ending, or the lines of a document joined by LF.
///
/// Readers pass slices of `text` around, and the line tells where each one is. A method that takes
/// such a `part` panics if it is a copy or a literal, since the reader would then report a false
/// place.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) number: u64,
    /// Not `Arc<str>`, which would copy a whole document once more.
    pub(crate) text: Arc<String>,
    /// The line was past the limit, and `text` is only its start.
    pub(crate) is_cut: bool,
    /// The last offset asked for and its place, so that a document is not counted from its start
    /// each time.
    cursor: Cell<(usize, Location)>,
}

impl Line {
    pub(crate) fn new(number: u64, mut text: String) -> Self {
        // An empty line needs an address of its own too, for `holds`.
        text.reserve_exact(usize::from(text.is_empty()));
        Self {
            number,
            text: Arc::new(text),
            is_cut: false,
            cursor: Cell::new((0, Location::start_of(number))),
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether it is longer than any line but that of a document may be.
    pub(crate) fn is_too_long(&self) -> bool {
        self.is_cut || self.text.len() > MAX_LINE
    }

    /// Whether `part` is a slice of this very line.
    pub(crate) fn holds(&self, part: &str) -> bool {
        let whole = self.text.as_bytes().as_ptr_range();
        (whole.start..=whole.end).contains(&part.as_ptr())
    }

    /// The byte offset of a slice of this line.
    pub(crate) fn offset_of(&self, part: &str) -> usize {
        assert!(self.holds(part), "the part is not a slice of the line");
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The place of the character at this byte offset.
    pub(crate) fn location(&self, offset: usize) -> Location {
        let offset = self.text.floor_char_boundary(offset);
        let (known, Location { line, column }) = self.cursor.get();
        let is_backwards = offset < known;
        let between = &self.text[offset.min(known)..offset.max(known)];
        let breaks = between.bytes().filter(|&byte| byte == b'\n').count() as u64;
        let line = if is_backwards {
            line - breaks
        } else {
            line + breaks
        };
        let column = match breaks {
            0 if is_backwards => column - between.chars().count(),
            0 => column + between.chars().count(),
            _ => {
                self.text[..offset]
                    .chars()
                    .rev()
                    .take_while(|&symbol| symbol != '\n')
                    .count()
                    + 1
            }
        };
        self.cursor.set((offset, Location { line, column }));
        Location { line, column }
    }

    /// The place of a slice of this line.
    pub(crate) fn location_of(&self, part: &str) -> Location {
        self.location(self.offset_of(part))
    }

    /// An error about the line as a whole.
    pub(crate) fn error(&self, cause: Cause) -> ReadError {
        self.error_at(0, cause)
    }

    /// An error about something that is missing after the last word.
    pub(crate) fn error_at_end(&self, cause: Cause) -> ReadError {
        self.error_at(self.text.trim_end().len(), cause)
    }

    /// An error about a slice of this line.
    pub(crate) fn error_in(&self, part: &str, cause: Cause) -> ReadError {
        self.error_at(self.offset_of(part), cause)
    }

    /// An error at a byte offset.
    pub(crate) fn error_at(&self, offset: usize, cause: Cause) -> ReadError {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(offset));
        ReadError::at(self.location(offset), cause).showing(before, after)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_count_characters_in_any_order() {
        let line = Line::new(7, "añb\n│cd".into());
        let place = |symbol| {
            line.location_of(line.text.matches(symbol).next().unwrap())
                .to_string()
        };
        assert_eq!(
            ['d', 'c', 'b', 'a', 'd'].map(place),
            ["8:3", "8:2", "7:3", "7:1", "8:3"]
        );
    }

    #[test]
    #[should_panic = "not a slice of the line"]
    fn a_copy_of_the_text_has_no_place() {
        Line::new(1, "abc".into()).location_of("b");
    }
}
