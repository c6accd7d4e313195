use ninefold_formats::native::Symbols;
use ninefold_words::{Language, Words};

use crate::options::Format;

/// How a batch writes its results.
#[derive(Clone, Copy)]
pub struct Style {
    pub format: Format,
    /// Whether the user chose the format.
    pub is_format_named: bool,
    /// `None` keeps the symbols of each record.
    pub symbols: Option<Symbols>,
    pub words: Words,
    /// Whether `invalid` stands in the place of a record that could not be read.
    pub marks_invalid: bool,
    /// Whether a blank line follows each word that stands for a grid, as it does each grid.
    pub spaces_words: bool,
    /// Whether a blank line separates one record's results from the next one's.
    pub separates_records: bool,
    pub evidence: Evidence,
}

/// Where the two solutions of a puzzle that should have one are shown, outside JSON.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    InResults,
    /// For a command whose results are one line a puzzle.
    InWarning,
}

impl Style {
    pub fn new(format: Format, symbols: Option<Symbols>) -> Self {
        Self {
            format,
            is_format_named: false,
            symbols,
            words: Words::new(Language::default()),
            marks_invalid: true,
            spaces_words: false,
            separates_records: false,
            evidence: Evidence::InResults,
        }
    }
}
