//! Cuts a row that a spreadsheet saved into its fields.

use super::label::bare_label;
use super::words::{is_bar, is_punctuation};
use crate::read::cells::size::SMALLEST_SIDE;
use crate::read::cells::symbol::{CellSymbol, entry_of};

/// A damaged row may have one field in so many that is no cell.
const FIELDS_PER_STRAY: usize = 4;

/// The fields of the line, if it is delimited and they are mostly cells. A field may be empty.
pub(super) fn sheet_fields(text: &str) -> Option<Vec<&str>> {
    let delimiter = [',', ';', '\t']
        .into_iter()
        .find(|&delimiter| text.split(delimiter).nth(SMALLEST_SIDE - 1).is_some())?;
    if text.contains(['|', '│']) {
        return None;
    }
    let fields: Vec<&str> = inside_brackets(text)
        .split(delimiter)
        .map(|field| field.trim().trim_matches(['"', '\'']).trim())
        .collect();
    let filled = fields.iter().filter(|field| !field.is_empty()).count();
    let is_cell = |field: &str| match CellSymbol::of(bare_label(field)) {
        CellSymbol::Unknown => {
            field.parse().is_ok_and(|symbol| !is_bar(symbol)) || entry_of(field).is_some()
        }
        // A group of candidates, and not a year or an amount in a title.
        CellSymbol::Number(100..) => filled >= SMALLEST_SIDE && !field.contains('0'),
        _ => true,
    };
    let strays = fields.iter().filter(|field| !is_cell(field)).count();
    (strays * FIELDS_PER_STRAY <= filled).then_some(fields)
}

/// A row that a program printed has brackets around it, and perhaps a comma after them or YAML's
/// `-` before.
fn inside_brackets(text: &str) -> &str {
    let is_lead = |lead: &str| {
        lead.chars()
            .all(|symbol| is_punctuation(symbol) || symbol == '-')
    };
    match (text.rfind(['[', '(', '{']), text.find([']', ')', '}'])) {
        (Some(open), Some(close)) if open < close && is_lead(&text[..open]) => {
            &text[open + 1..close]
        }
        _ => text,
    }
}
