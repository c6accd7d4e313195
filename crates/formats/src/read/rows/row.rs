//! One line, seen as a possible row of a grid.

use std::ops::Range;

use super::classify::{self, RowKind};
use super::fields::sheet_fields;
use super::label::is_sequence;
use super::words::WordsAndBars;
use crate::read::cells::recognise::is_comment;
use crate::read::cells::size::SMALLEST_SIDE;
use crate::text::Line;
use crate::text::words::{characters, is_number};

/// The bytes of a line that is worth cutting up. A whole 25x25 puzzle with wide gaps has fewer.
const MAX_LENGTH: usize = 20_000;

/// A line cut into words and bars. In a spreadsheet's row the words are the fields, and may be
/// empty.
#[derive(Clone)]
pub(crate) struct TextRow {
    pub(crate) line: Line,
    pub(crate) kind: RowKind,
    pub(crate) is_sheet: bool,
    /// Each word is one cell. Otherwise each character is.
    pub(super) is_spaced: bool,
    /// The byte offsets of the bars.
    pub(crate) bars: Vec<usize>,
    words: Vec<Range<usize>>,
}

impl TextRow {
    pub(crate) fn parse(line: Line) -> Self {
        let mut row = Self {
            line,
            kind: RowKind::Empty,
            is_sheet: false,
            is_spaced: false,
            bars: Vec::new(),
            words: Vec::new(),
        };
        let text = row.line.text.as_str();
        if text.len() > MAX_LENGTH || row.line.is_cut {
            row.kind = RowKind::Prose;
        } else if is_comment(text) {
            row.kind = RowKind::Empty;
        } else if let Some(fields) = sheet_fields(text) {
            let range = |field: &&str| {
                let start = row.line.offset_of(field);
                start..start + field.len()
            };
            row.words = fields.iter().map(range).collect();
            (row.kind, row.is_sheet, row.is_spaced) = (RowKind::Cells, true, true);
        } else {
            let parts = WordsAndBars::of(text);
            let words: Vec<&str> = parts
                .words
                .iter()
                .map(|range| &text[range.clone()])
                .collect();
            row.is_spaced = classify::is_spaced(&words);
            row.kind = classify::kind(text, &parts, &words, row.is_spaced);
            (row.words, row.bars) = (parts.words, parts.bars);
        }
        row
    }

    pub(super) fn words(
        &self,
    ) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        self.words
            .iter()
            .map(|range| &self.line.text[range.clone()])
    }

    /// The cells, going by this line alone.
    pub(crate) fn cells(&self) -> Vec<&str> {
        if self.is_spaced {
            self.words().collect()
        } else {
            self.words().flat_map(characters).collect()
        }
    }

    /// The number of [`cells`](Self::cells).
    pub(crate) fn width(&self) -> usize {
        if self.is_spaced {
            self.words.len()
        } else {
            self.words().map(|word| word.chars().count()).sum()
        }
    }

    /// Whether the cells come in groups of one length, so that a stray number cannot make up for a
    /// lost cell.
    pub(crate) fn has_even_groups(&self) -> bool {
        let mut lengths = self.words().map(|word| word.chars().count());
        let first = lengths.next();
        self.is_spaced || lengths.all(|length| Some(length) == first)
    }

    /// Whether it reads like a rating, `2.3/1.2/1.2`, as a row with slashes for bars may do too.
    pub(super) fn may_be_rating(&self) -> bool {
        let is_decimal = |text: &str| {
            text.split_once('.')
                .is_some_and(|(whole, tenths)| is_number(whole) && is_number(tenths))
        };
        let is_in_name = |symbol: char| symbol.is_alphabetic() || " =:([".contains(symbol);
        let numbers = self
            .line
            .text
            .trim_start_matches(is_in_name)
            .trim_end_matches([' ', ')', ']']);
        numbers.contains('/') && numbers.split('/').map(str::trim).all(is_decimal)
    }

    pub(super) fn has_slash_bars(&self) -> bool {
        self.kind == RowKind::Cells && self.line.text.contains('/')
    }

    /// Whether it is a spreadsheet's row of delimiters only.
    pub(super) fn is_empty_sheet_row(&self) -> bool {
        self.is_sheet && self.words().all(str::is_empty)
    }

    /// Whether it reads like the names of the columns: a rising sequence, perhaps with an empty
    /// corner.
    pub(super) fn may_be_heading(&self) -> bool {
        let cells = self.cells();
        let names = || cells.iter().copied().filter(|cell| !cell.is_empty());
        let is_whole = cells.len() >= SMALLEST_SIDE
            && names().count() + 1 >= cells.len()
            && !cells[cells.len() / 2].is_empty();
        is_whole && names().next() != Some("9") && is_sequence(names())
    }
}
