//! Finds the cells and the rules in ninefold's line for a variant: `CELLS~:diagonal~anti-king`.

use super::split::FEWEST_CELLS;
use crate::native::rules::RulesText;

/// A variant's line, in slices of the text that holds it.
pub(crate) struct VariantLine<'a> {
    pub(crate) cells: &'a str,
    pub(crate) rules: &'a str,
    /// What follows the rules.
    pub(crate) rest: &'a str,
}

impl<'a> VariantLine<'a> {
    /// The line in a text, which may have an id before it and a note after it.
    ///
    /// A `~` with neither a colon nor a rule's name after it may be a blank, or prose.
    pub(crate) fn find(text: &'a str) -> Option<Self> {
        let (before, after) = text.split_once('~')?;
        let (has_colon, after) = match after.strip_prefix(':') {
            Some(after) => (true, after.trim_start()),
            None => (false, after),
        };
        let length = after.find(|symbol| !RulesText::allows(symbol));
        let (rules, rest) = after.split_at(length.unwrap_or(after.len()));
        if !has_colon && RulesText::first_variant(rules).is_none() {
            return None;
        }
        let is_cell = |symbol: char| symbol.is_ascii_alphanumeric() || "._-*+".contains(symbol);
        let before = before.trim_end();
        let word = &before[before.trim_end_matches(is_cell).len()..];
        // Cells that were typed in rows are several words.
        let is_row = |word: &str| {
            word.len() < FEWEST_CELLS || before.split(' ').all(|row| row.len() == word.len())
        };
        let cells = if is_row(word) { before } else { word };
        (cells.len() >= FEWEST_CELLS).then_some(Self {
            cells,
            // A sentence may end after the line.
            rules: rules.trim_end_matches('.'),
            rest,
        })
    }
}
