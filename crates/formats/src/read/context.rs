//! What a format is told besides the lines, and what it answers.

use std::ops::Range;

use ninefold_core::grid::{Grid, Shape};
use ninefold_core::rules::Variant;

use crate::cause::Cause;
use crate::error::ReadError;
use crate::location::Location;
use crate::record::Record;
use crate::text::Line;

/// A puzzle, or the error that stands in its place.
pub type ReadResult = Result<Record, ReadError>;

/// What the user and the earlier lines said about the next puzzle.
#[derive(Clone, Copy)]
pub(crate) struct ReadContext<'a> {
    pub(crate) size: Option<usize>,
    pub(crate) boxes: Option<Shape>,
    /// The variants that the user adds, so that a file may name them.
    pub(crate) variants: &'a [Variant],
    /// What groups of candidates are, if `--from` or the file's name says so.
    pub(crate) candidates: Option<CandidateRole>,
    /// No line is a row of a larger grid.
    pub(crate) is_one_a_line: bool,
    /// The last puzzle read.
    pub(crate) previous: Option<&'a Grid>,
    /// The last header of a collection.
    pub(crate) header: Option<&'a CsvHeader>,
    /// Reads a link or a code in a field or a string. It is passed in, since no format uses another.
    pub(crate) read_code: Option<fn(&str, ReadContext) -> Option<ReadResult>>,
}

impl ReadContext<'_> {
    /// The side that every grid must have.
    pub(crate) fn side(self) -> Option<usize> {
        self.boxes.map(Shape::side).or(self.size)
    }

    /// The side that the next puzzle most likely has.
    pub(crate) fn likely_side(self) -> Option<usize> {
        self.side()
            .or(self.previous.map(|grid| grid.shape().side()))
    }
}

/// What the candidates written in a grid stand for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CandidateRole {
    /// Part of the puzzle: a digit that is missing cannot go there.
    Clues,
    /// The player's notes, which may be wrong.
    Marks,
}

/// What the header of a collection says about the records below it.
pub(crate) struct CsvHeader {
    pub(crate) delimiter: u8,
    /// `None` if there are only solutions, or if each cell has a column.
    pub(crate) puzzle_column: Option<usize>,
    pub(crate) cell_columns: Option<Range<usize>>,
    pub(crate) has_solutions: bool,
    /// The name of the first other column that holds predictions.
    pub(crate) predictions: Option<String>,
    pub(crate) column_count: usize,
    /// The columns that may name a variant, with their names.
    pub(crate) rule_columns: Vec<(usize, String)>,
}

/// What a format made of the next lines.
pub(crate) struct Found {
    /// How many lines of the look-ahead it used.
    pub(crate) lines: usize,
    pub(crate) items: Vec<ReadResult>,
    /// The lines were a header, which holds for those below.
    pub(crate) header: Option<CsvHeader>,
    /// The lines were one record of a collection, and here they are joined.
    pub(crate) row: Option<Line>,
    /// The lines were a document, whose puzzles are still to be read.
    pub(crate) document: Option<Box<dyn DocumentReader>>,
}

/// Reads a document a few puzzles at a time, since all of them together would take many times its
/// size.
pub(crate) trait DocumentReader: Send {
    /// The items of the next part, which may have none. `None` is the end.
    fn read(&mut self, context: ReadContext) -> Option<Vec<ReadResult>>;
}

impl Found {
    pub(crate) fn all(lines: usize, items: Vec<ReadResult>) -> Self {
        Self {
            lines,
            items,
            header: None,
            row: None,
            document: None,
        }
    }

    pub(crate) fn document(lines: usize, document: impl DocumentReader + 'static) -> Self {
        Self {
            document: Some(Box::new(document)),
            ..Self::nothing(lines)
        }
    }

    pub(crate) fn one(lines: usize, item: ReadResult) -> Self {
        Self::all(lines, vec![item])
    }

    /// Lines that hold no puzzle, and that no other format should be offered.
    pub(crate) fn nothing(lines: usize) -> Self {
        Self::all(lines, Vec::new())
    }
}

/// The lines that one record spans, which give a place to any slice of them.
#[derive(Clone, Copy)]
pub(crate) struct Span<'a> {
    lines: &'a [Line],
    pub(crate) context: ReadContext<'a>,
}

impl<'a> Span<'a> {
    pub(crate) fn new(lines: &'a [Line], context: ReadContext<'a>) -> Self {
        Self { lines, context }
    }

    pub(crate) fn of_line(line: &'a Line, context: ReadContext<'a>) -> Self {
        Self::new(std::slice::from_ref(line), context)
    }

    /// Takes the boxes that the record states, unless the user stated others.
    pub(crate) fn with_boxes(mut self, boxes: Option<Shape>) -> Self {
        self.context.boxes = self.context.boxes.or(boxes);
        self
    }

    /// Leaves links and codes unread, where they are more likely a puzzle's source than a puzzle.
    pub(crate) fn without_codes(mut self) -> Self {
        self.context.read_code = None;
        self
    }

    /// The puzzle of a part that is a link or another program's code.
    pub(crate) fn read_code(self, part: &str) -> Option<ReadResult> {
        let item = (self.context.read_code?)(part, self.without_codes().context)?;
        Some(self.placed_at(part, item))
    }

    /// An item that was read from another text, with the start of `part` for all its places.
    pub(crate) fn placed_at(self, part: &str, item: ReadResult) -> ReadResult {
        item.map(|record| record.moved_to(self.location(part)))
            .map_err(|error| self.error(part, error.kind().clone()))
    }

    pub(crate) fn location(self, part: &str) -> Location {
        self.line_of(part).location_of(part)
    }

    pub(crate) fn error(self, part: &str, cause: impl Into<Cause>) -> ReadError {
        self.line_of(part).error_in(part, cause.into())
    }

    fn line_of(self, part: &str) -> &'a Line {
        self.lines
            .iter()
            .find(|line| line.holds(part))
            .expect("the part is a slice of one of the lines")
    }
}
