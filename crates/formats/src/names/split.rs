//! From the text of a class list to its rows.

use csv::{ReaderBuilder, StringRecord};

use super::error::NamesError;
use super::header::find_header;
use super::row::{ListRow, MAX_LIST_ROWS};

/// What may separate cells. Where several fit as well, the earliest here does.
const SEPARATORS: [u8; 4] = *b"\t;|,";

/// The rows that hold anything.
pub(super) fn rows_in(text: &str) -> Result<Vec<ListRow>, NamesError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // DOS ends a text file with this character.
    let text = (text.trim_start_matches('\u{feff}').trim_end()).trim_end_matches('\u{1a}');
    let is_binary = |line: &str| line.contains(|c: char| c.is_control() && !c.is_whitespace());
    if let Some(index) = text.lines().position(is_binary) {
        return Err(NamesError::Binary(index + 1));
    }
    let text = without_spaces_before_quotes(text);
    let (first_line, rest) = text.split_once('\n').unwrap_or((&text, ""));
    if let Some(separator) = declared_separator(first_line) {
        return SplitText::new(rest, separator, 2).into_rows();
    }

    let mut best: Option<SplitText> = None;
    for separator in SEPARATORS {
        let split = SplitText::new(&text, separator, 1);
        if find_header(&split.rows).is_some_and(|index| split.rows[index].cells.len() > 1) {
            return split.into_rows();
        }
        if (best.as_ref()).is_none_or(|best| split.divided_rows() > best.divided_rows()) {
            best = Some(split);
        }
    }
    let mut best = best.expect("there are separators");
    best.divide_other_rows();
    best.into_rows()
}

/// Excel takes the separator from a first line such as `sep=;`.
fn declared_separator(line: &str) -> Option<u8> {
    let (key, value) = line.trim_start_matches('"').split_once('=')?;
    let separator = value.bytes().next().filter(u8::is_ascii);
    separator.filter(|_| key.trim().eq_ignore_ascii_case("sep"))
}

/// In CSV a quote counts only as the first character of its cell, but people type `Nora, "Field"`.
fn without_spaces_before_quotes(text: &str) -> String {
    let mut parts: Vec<&str> = text.split('"').collect();
    let quotes = parts.len() - 1;
    for outside_quotes in parts[..quotes].iter_mut().step_by(2) {
        let trimmed = outside_quotes.trim_end_matches(' ');
        let starts_cell = |byte: u8| byte == b'\n' || SEPARATORS.contains(&byte);
        if trimmed.bytes().last().is_none_or(starts_cell) {
            *outside_quotes = trimmed;
        }
    }
    parts.join("\"")
}

/// A text as one separator divides it.
struct SplitText<'a> {
    rows: Vec<ListRow>,
    /// The text of each row.
    sources: Vec<&'a str>,
}

impl<'a> SplitText<'a> {
    /// It stops at one row more than a list may have.
    fn new(text: &'a str, separator: u8, mut line: usize) -> Self {
        let mut reader = ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let (mut rows, mut sources) = (Vec::new(), Vec::new());
        let (mut record, mut start) = (StringRecord::new(), 0);
        while rows.len() <= MAX_LIST_ROWS
            && (reader.read_record(&mut record)).expect("any text is flexible CSV")
        {
            let end = reader.position().byte() as usize;
            // The reader counts the empty lines before a record as part of it.
            let source = text[start..end].trim_start_matches('\n');
            line += end - start - source.len();
            if let Some(row) = ListRow::new(line, &record, separator == b',') {
                rows.push(row);
                sources.push(source);
            }
            line += source.matches('\n').count();
            start = end;
        }
        Self { rows, sources }
    }

    fn divided_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.cells.len() > 1).count()
    }

    /// A list that was pasted together may mix separators.
    fn divide_other_rows(&mut self) {
        for (row, source) in self.rows.iter_mut().zip(&self.sources) {
            let line = row.line;
            let mut divided = (SEPARATORS.into_iter())
                .filter(|separator| source.as_bytes().contains(separator))
                .filter_map(|separator| SplitText::new(source, separator, line).rows.pop())
                .filter(|other| other.line == line && other.cells.len() > 1);
            if row.cells.len() == 1
                && let Some(other) = divided.next()
            {
                *row = other;
            }
        }
    }

    fn into_rows(self) -> Result<Vec<ListRow>, NamesError> {
        let has_open_quote =
            |source: &&str| source.matches('"').count() % 2 == 1 && source.lines().count() > 1;
        match self.sources.iter().position(has_open_quote) {
            Some(index) => Err(NamesError::OpenQuote(self.rows[index].line)),
            None => Ok(self.rows),
        }
    }
}
