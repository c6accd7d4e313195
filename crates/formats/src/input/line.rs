use std::cell::Cell;
use std::sync::Arc;

use crate::{Position, ReadError};

/// A line without its ending, or the lines of a document joined by LF.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) number: u64,
    pub(crate) text: Arc<str>,
    /// The line was past the limit, and `text` is only its start.
    pub(crate) is_cut: bool,
    /// The last offset asked for and its place, so that a long document is not counted from its start each time.
    cursor: Cell<(usize, Position)>,
}

impl Line {
    pub(crate) fn new(number: u64, text: Arc<str>, is_cut: bool) -> Self {
        Self {
            number,
            text,
            is_cut,
            cursor: Cell::new((
                0,
                Position {
                    line: number,
                    column: 1,
                },
            )),
        }
    }

    /// The byte offset of a slice, if it is a slice of this line.
    pub(crate) fn offset_of(&self, part: &str) -> Option<usize> {
        part.as_ptr()
            .addr()
            .checked_sub(self.text.as_ptr().addr())
            .filter(|&offset| offset <= self.text.len())
    }

    /// The place of the character at this byte offset.
    pub(crate) fn position(&self, offset: usize) -> Position {
        let offset = self.text.floor_char_boundary(offset);
        let (known, Position { line, column }) = self.cursor.get();
        let between = &self.text[offset.min(known)..offset.max(known)];
        let breaks = between.bytes().filter(|&byte| byte == b'\n').count() as u64;
        let line = if offset < known {
            line - breaks
        } else {
            line + breaks
        };
        let column = match breaks {
            0 if offset < known => column - between.chars().count(),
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
        self.cursor.set((offset, Position { line, column }));
        Position { line, column }
    }

    /// An error at this byte offset that shows the line.
    pub(crate) fn error(&self, offset: usize, cause: impl AsRef<str>) -> ReadError {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(offset));
        ReadError::at(self.position(offset), cause).showing(before, after)
    }
}
