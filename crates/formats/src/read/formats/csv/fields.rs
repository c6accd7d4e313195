//! Cuts CSV into records and fields. The fields stay slices of the text, so that errors have a
//! place.

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::limits::MAX_LINE;
use crate::text::{Line, Lines};

/// The lines that one record with quoted line breaks may take.
const MAX_RECORD_LINES: usize = 100;

/// The whole record that begins at this line of the look-ahead, and how many lines it takes.
///
/// A quote that does not close before the next line that `is_record` is taken as text.
pub(super) fn record_at(
    lines: &mut Lines,
    start: usize,
    delimiter: u8,
    is_record: impl Fn(&Line) -> bool,
) -> Option<(Line, usize)> {
    let first = lines.peek(start)?;
    let is_open = |text: &str| text.matches('"').count() % 2 == 1;
    let last_field = raw_fields(&first.text, delimiter).pop()?;
    if last_field.starts_with('"') && is_open(last_field) {
        let mut text = first.text.to_string();
        for length in 1..MAX_RECORD_LINES {
            match lines.peek(start + length) {
                Some(line) if !is_record(&line) && text.len() < MAX_LINE => {
                    text = text + "\n" + &line.text
                }
                _ => break,
            }
            if !is_open(&text) {
                return Some((Line::new(first.number, text), length + 1));
            }
        }
    }
    Some((first, 1))
}

/// The fields without their quotes, or the `=` and `'` that keep a spreadsheet from making numbers
/// of them.
pub(super) fn split(text: &str, delimiter: u8) -> Vec<&str> {
    let is_wrapping = |symbol: char| symbol.is_whitespace() || "\"'=".contains(symbol);
    raw_fields(text, delimiter)
        .into_iter()
        .map(|field| field.trim_matches(is_wrapping))
        .collect()
}

/// The fields of a record as they are written, quotes included.
fn raw_fields(text: &str, delimiter: u8) -> Vec<&str> {
    if !text.contains('"') {
        return text.split(char::from(delimiter)).collect();
    }
    let mut parser = ReaderBuilder::new().delimiter(delimiter).build();
    // Only the parser's boundaries are used.
    let mut unquoted = [0; 256];
    let (mut fields, mut start, mut next) = (Vec::new(), 0, 0);
    while next < text.len() {
        let (result, read, _) = parser.read_field(&text.as_bytes()[next..], &mut unquoted);
        next += read;
        if let ReadFieldResult::Field { .. } = result {
            fields.push(&text[start..next - 1]);
            start = next;
        }
    }
    fields.push(&text[start..]);
    fields
}
