//! Cuts a line into fields, and a puzzle into cells.

use super::symbol::CellSymbol;
use crate::text::words::characters;

/// The cells of the smallest puzzle.
pub(crate) const FEWEST_CELLS: usize = 16;

pub(super) fn is_separator(symbol: char) -> bool {
    // Most of a puzzle's characters need no search.
    let is_cell = symbol.is_ascii_alphanumeric() || symbol == '.';
    !is_cell && (symbol.is_whitespace() || ",;:#|/=&\"'`()[]{}<>“”‘’".contains(symbol))
}

/// What stands between spaces, punctuation and brackets.
pub(crate) fn fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// What stands between spaces, quotes, brackets and bars, so that a link or a code stays whole.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| symbol.is_whitespace() || "\"'`<>()[]|".contains(symbol))
}

/// The cells of a text that holds nothing but one puzzle or one row, with or without separators.
pub(crate) fn cells_of(text: &str) -> Vec<&str> {
    // The line breaks within a JSON string are written as `\n`.
    let rows = text.split("\\r").flat_map(|piece| piece.split("\\n"));
    let mut words: Vec<&str> = rows.flat_map(fields).collect();
    let is_one_cell = |word: &&str| word.len() <= 2 || CellSymbol::of(word) == CellSymbol::Blank;
    if words.len() >= FEWEST_CELLS && words.iter().all(is_one_cell) {
        return words;
    }
    // Hyphens may be blanks, unless some cross a bar, as in `---+---`.
    let is_rule =
        |word: &str| word.contains("--") && word.chars().all(|symbol| matches!(symbol, '-' | '+'));
    if words.iter().any(|word| is_rule(word) && word.contains('+')) {
        words.retain(|word| !is_rule(word));
    }
    words.into_iter().flat_map(characters).collect()
}
