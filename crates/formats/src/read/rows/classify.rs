//! What a line of words and bars looks like by itself.

use ninefold_core::grid::Shape;

use super::label::bare_label;
use super::words::WordsAndBars;
use crate::read::cells::size::SMALLEST_SIDE;
use crate::read::cells::symbol::{CellSymbol, entry_of, is_blank_mark, is_plain_cell};
use crate::text::words::{characters, has_point};

const CLASSIC_SIDE: usize = 9;

/// A spaced row may have one word in so many that is no cell, so a row of nine can be damaged once.
const WORDS_PER_STRAY: usize = 8;

/// The share of digits and blanks in a damaged row: 7 of 9.
const PLAIN_PERCENT: usize = 75;

/// The characters of the shortest rule, `---`.
const SHORTEST_RULE: usize = 3;

/// The bytes of the longest label that passes for one cell, such as `r10`.
const MAX_LABEL: usize = 3;

/// The letters of a line that are searched for repeats, which is more than any row has.
const LETTER_SAMPLE: usize = 40;

/// What a line looks like by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RowKind {
    /// White space, markup or a comment.
    Empty,
    Rule,
    /// Only this mark and bars: a rule, or a row of blanks if other rows use the mark too.
    RuleOrBlanks(char),
    Cells,
    Prose,
}

/// Whether each word is one cell. Otherwise each character is.
pub(super) fn is_spaced(words: &[&str]) -> bool {
    let count = words.len();
    let strays = words
        .iter()
        .filter(|word| !is_one_cell(word, count))
        .count();
    // The rows of a full grid in one line look like nine cells with many candidates each.
    let are_full_rows = count > SMALLEST_SIDE
        && words.iter().all(|word| word.len() == count)
        && words.iter().any(|&word| word != words[0]);
    // So do the 27 groups of three in `123 456 789 …`.
    let are_triples = count > Shape::MAX_SIDE && words.iter().all(|word| word.len() >= 3);
    let are_groups = (are_full_rows || are_triples) && !words.iter().all(|word| has_point(word));
    count >= SMALLEST_SIDE && strays <= count / WORDS_PER_STRAY && !are_groups
}

/// Whether a word is one cell or label, in a row of `count` words.
fn is_one_cell(word: &str, count: usize) -> bool {
    let is_wide_row = count > CLASSIC_SIDE;
    let is_whole_number = (word.len() <= 2 && is_wide_row) || has_point(word);
    match CellSymbol::of(bare_label(word)) {
        // `..` is two blanks of a 4x4 or 6x6 grid, but one blank among two-digit numbers.
        CellSymbol::Blank => word.len() != 2 || is_wide_row || word == "-1",
        CellSymbol::Zero | CellSymbol::Number(_) if is_whole_number => true,
        _ => {
            let is_label = bare_label(word) != word && word.len() <= MAX_LABEL;
            word.chars().nth(1).is_none() || is_label || is_candidate_group(word, count)
        }
    }
}

fn is_candidate_group(word: &str, count: usize) -> bool {
    // Up to nine cells and a label, letters are the tags that forums add to candidates.
    let are_letters_digits = count > CLASSIC_SIDE + 1;
    let symbols = characters(word)
        .map(CellSymbol::of)
        .filter(|symbol| are_letters_digits || !matches!(symbol, CellSymbol::Letter(_)));
    // The row may have lost a cell.
    let is_in_range = |largest: u32| largest as usize <= count + 1;
    // One `-` or `*` is such a tag too.
    let has_blank =
        word.contains(['.', '0', '_', 'x', 'X', '·']) || word.matches(['-', '*']).count() > 1;
    symbols
        .filter_map(CellSymbol::digit_value)
        .max()
        .is_some_and(is_in_range)
        && !has_blank
}

/// The kind of the line `text`, which was cut into `parts` and has these `words`.
pub(super) fn kind(text: &str, parts: &WordsAndBars, words: &[&str], is_spaced: bool) -> RowKind {
    let symbols: Vec<char> = words.iter().flat_map(|word| word.chars()).collect();
    let has_bars = parts.bars.len() >= 2;
    let Some(&first) = symbols.first() else {
        return match (has_bars, parts.has_remark) {
            (true, _) => RowKind::RuleOrBlanks(' '),
            (false, true) => RowKind::Prose,
            (false, false) => RowKind::Empty,
        };
    };
    let is_one_mark =
        matches!(first, '-' | '_' | '*' | '–') && symbols.iter().all(|&symbol| symbol == first);
    let is_list_item = parts.has_remark && !has_bars;
    if is_one_mark && !is_list_item {
        return RowKind::RuleOrBlanks(first);
    }
    // The corners of cells within a box, `+   +   +`, which must not pass for a rule between bands.
    if words.len() > 1 && words.iter().all(|&word| word == "+") {
        return RowKind::Empty;
    }
    if !symbols.iter().any(|symbol| symbol.is_alphanumeric())
        && symbols.iter().any(|&symbol| is_stroke(symbol))
    {
        return if symbols.len() < SHORTEST_RULE {
            RowKind::Prose
        } else {
            RowKind::Rule
        };
    }
    let plain = symbols
        .iter()
        .filter(|&&symbol| is_plain_cell(symbol))
        .count();
    let is_cells = plain * 100 >= symbols.len() * PLAIN_PERCENT
        || has_letter_cells(words, &symbols, has_bars, is_spaced)
        || (is_spaced && words.len() >= CLASSIC_SIDE);
    let is_long_enough = symbols.len() >= SMALLEST_SIDE || has_bars;
    if is_cells && is_long_enough && !is_date(text.trim()) {
        RowKind::Cells
    } else {
        RowKind::Prose
    }
}

fn is_stroke(symbol: char) -> bool {
    let is_box_drawing_or_shade = matches!(symbol, '\u{2500}'..='\u{259f}');
    is_box_drawing_or_shade || "-=~_#+–—‾¯".contains(symbol)
}

/// Whether the letters are a grid's symbols: in one case, within its range, and hardly repeated.
fn has_letter_cells(words: &[&str], symbols: &[char], has_bars: bool, is_spaced: bool) -> bool {
    let has_entries = words.iter().any(|word| entry_of(word).is_some());
    let is_letter_cell = |&symbol: &char| {
        symbol.is_ascii_alphabetic() && !is_plain_cell(symbol) && !(has_entries && symbol == 'u')
    };
    let letters: Vec<char> = symbols.iter().copied().filter(is_letter_cell).collect();
    let are_within = |side: usize| {
        letters
            .iter()
            .all(|letter| usize::from(letter.to_ascii_uppercase() as u8 - b'A') < side)
    };

    let has_one_case = letters.iter().all(char::is_ascii_uppercase)
        || letters.iter().all(char::is_ascii_lowercase);
    // Between bars the blanks may be spaces, so the number of symbols says nothing about the side.
    let is_in_range = are_within(if has_bars {
        Shape::MAX_SIDE
    } else {
        symbols.len() + 1
    });
    let is_clean = symbols
        .iter()
        .all(|&symbol| symbol.is_ascii_alphanumeric() || is_blank_mark(symbol));
    let repeats = (0..letters.len().min(LETTER_SAMPLE))
        .filter(|&index| letters[..index].contains(&letters[index]))
        .count();
    let is_4x4_puzzle = symbols.len() == 16 && are_within(4);
    has_one_case && is_in_range && is_clean && (repeats <= 1 || is_4x4_puzzle || is_spaced)
}

/// Whether the line is a date or a time, which is made of the same characters as a row.
fn is_date(text: &str) -> bool {
    const LONGEST: &str = "dddd-dd-ddTdd:dd:ddZ";
    let pattern: String = text
        .chars()
        .take(LONGEST.len())
        .map(|symbol| if symbol.is_ascii_digit() { 'd' } else { symbol })
        .collect();
    let has_year_at = |from: usize| {
        text.get(from..)
            .is_some_and(|year| year.starts_with("19") || year.starts_with("20"))
    };
    let date = pattern
        .split([' ', 'T'])
        .next()
        .unwrap_or_default()
        .replace(['-', '/'], ".");
    match date.as_str() {
        "dddd.dd.dd" => has_year_at(0),
        "dd.dd.dddd" => has_year_at("dd.dd.".len()),
        // No row of an 8x8 grid holds the digit 2 twice.
        "dddddddd" => text.starts_with("202"),
        _ => matches!(
            pattern.as_str(),
            "dd:dd" | "d/d/dddd" | "d/dd/dddd" | "dd/d/dddd"
        ),
    }
}
