//! One puzzle on a line, with anything before or after it.

use super::cells::{self, Symbol, is_plain_cell, side_of};
use super::passage::{Passage, characters, end_of, is_number};
use super::rows::{Row, RowKind};
use super::{Context, Found, Item, candidates, completes, hodoku, is_full, sixteen, variant};
use crate::ReadError;
use crate::input::{Line, Lines};

/// A line with more cells than this is not a row of any grid, labels included.
pub(super) const WIDEST_ROW: usize = 29;

/// Reads the first line, if it is a puzzle or a damaged one.
pub(super) fn read(lines: &mut Lines, line: &Line, context: Context) -> Option<Found> {
    let passage = Passage::of_line(line, context);
    let item = match from_fields(passage, &line.text) {
        Some(item) => item,
        None => from_spread(lines, line, passage)?,
    };
    let may_be_candidates = item
        .as_ref()
        .is_ok_and(|record| record.grid().values().len() == 81);
    let wrapped =
        may_be_candidates.then(|| candidates::wrapped(lines, context, &cells_of(&line.text)));
    Some(wrapped.flatten().unwrap_or_else(|| Found::one(1, item)))
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;:#|/=&\"'`()[]{}<>“”‘’".contains(symbol)
}

pub(super) fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// Takes the first field that is a whole grid, but never a solution that stands beside its puzzle.
pub(super) fn from_fields(passage: Passage, text: &str) -> Option<Item> {
    let long_fields =
        fields(text).filter(|field| field.len() > WIDEST_ROW && looks_like_puzzle(field));
    let mut items: Vec<Item> = long_fields
        .take(8)
        .map(|field| from_run(passage, field))
        .collect();
    if let Some(index) = items
        .iter()
        .position(|item| item.as_ref().is_ok_and(|record| !is_full(record.grid())))
    {
        let puzzle = items.remove(index);
        let mut others = items.iter().flatten();
        if others.any(|other| variant::is_region_map(other.grid())) {
            return Some(Err(
                passage.error(text, variant::refusal("a map of regions", "jigsaw"))
            ));
        }
        return Some(puzzle);
    }
    if let Some(rounded) = fields(text).find(|field| is_rounded(field)) {
        return Some(Err(rounding_error(passage, rounded)));
    }
    let first_error = items.iter().position(Result::is_err);
    items.into_iter().nth(first_error.unwrap_or(0))
}

/// Whether the text is a run of cells, perhaps damaged, and not a word, a hash or a rule.
pub(super) fn looks_like_puzzle(text: &str) -> bool {
    let count = |test: fn(char) -> bool| text.chars().filter(|&symbol| test(symbol)).count();
    let (length, digits) = (
        text.chars().count(),
        count(|symbol| symbol.is_ascii_digit()),
    );
    let letters = count(|symbol| symbol.is_ascii_alphabetic() && !is_plain_cell(symbol));
    if digits + letters == 0 {
        let is_dots = text.bytes().all(|byte| byte == b'.');
        return is_dots && (side_of(length).is_some() || length.abs_diff(81) < 4);
    }
    let plain = count(|symbol| is_plain_cell(symbol) || symbol == '+');
    let has_one_case = count(|symbol| symbol.is_ascii_lowercase())
        .min(count(|symbol| symbol.is_ascii_uppercase()))
        < 3;
    let is_rule = count(|symbol| matches!(symbol, '-' | '_' | '*' | '+')) + letters == length
        && side_of(length).is_none();
    let has_letter_cells = has_one_case
        && (plain + letters) * 20 >= length * 19
        && (side_of(length).is_some() && fits_side(text, length.isqrt())
            || length > 128
            || digits == 0 && length > 70 && plain > 20);
    plain * 20 >= length * 17 && !is_rule || has_letter_cells
}

/// Whether every letter could be a symbol of a grid with this side.
fn fits_side(text: &str, side: usize) -> bool {
    let before_letters = if text.contains(|symbol| matches!(symbol, '1'..='9')) {
        9
    } else {
        0
    };
    characters(text).map(Symbol::of).all(|symbol| match symbol {
        Symbol::Letter(letter) => {
            symbol.is_plain_blank() || usize::from(letter) + before_letters <= side
        }
        _ => true,
    })
}

/// Whether a spreadsheet took the puzzle for a number, as in `7.00035E+80`.
pub(super) fn is_rounded(field: &str) -> bool {
    field
        .split_once(['E', 'e'])
        .is_some_and(|(mantissa, exponent)| {
            is_number(&mantissa.replacen(['.', ','], "", 1))
                && exponent
                    .strip_prefix('+')
                    .and_then(|power| power.parse().ok())
                    .is_some_and(|power: u8| power >= 12)
        })
}

fn rounding_error(passage: Passage, field: &str) -> ReadError {
    passage.error(
        field,
        "a spreadsheet turned the puzzle into a rounded number; export again as text",
    )
}

/// The cells of a text that holds nothing but one puzzle, with or without separators.
pub(super) fn cells_of(text: &str) -> Vec<&str> {
    // The line breaks within a JSON string are written as `\n`.
    let pieces = text.split("\\r").flat_map(|piece| piece.split("\\n"));
    let is_rule =
        |word: &&str| word.contains("--") && word.chars().all(|symbol| matches!(symbol, '-' | '+'));
    let words: Vec<&str> = pieces.flat_map(fields).collect();
    let has_rules = words.iter().any(|word| is_rule(word) && word.contains('+'));
    let is_one_cell = |word: &&str| word.len() <= 2 || Symbol::of(word) == Symbol::Blank;
    if words.len() >= 16 && words.iter().all(is_one_cell) {
        return words;
    }
    words
        .into_iter()
        .filter(|word| !(has_rules && is_rule(word)))
        .flat_map(characters)
        .collect()
}

/// Reads a CSV field or a JSON string that is meant to be one puzzle.
pub(super) fn from_text(passage: Passage, text: &str) -> Item {
    match text.trim() {
        text if is_rounded(text) => Err(rounding_error(passage, text)),
        text if text.len() > 8 * candidates::PLACES => {
            Err(length_error(passage, text, text.chars().count()))
        }
        text if text.contains(is_separator) || text.contains('\\') => {
            from_cells(passage, text, &cells_of(text))
        }
        text => from_run(passage, text),
    }
}

fn from_run(passage: Passage, run: &str) -> Item {
    match run.chars().count() {
        _ if run.contains('+') && run.len() - run.matches('+').count() == 81 => {
            hodoku::with_entries(passage, run)
        }
        length if length > candidates::PLACES => Err(length_error(passage, run, length)),
        _ => from_cells(passage, run, &characters(run).collect::<Vec<_>>()),
    }
}

/// Reads the cells of a whole puzzle, which `text` spans.
pub(super) fn from_cells(passage: Passage, text: &str, cells: &[&str]) -> Item {
    if cells.len() == candidates::PLACES {
        return candidates::from_places(passage, cells);
    }
    let Some(side) = side_of(cells.len()) else {
        return Err(match cells.iter().find(|&&cell| cell == "…") {
            Some(cell) => passage.error(
                cell,
                "'…' is not a cell (an editor may have joined three dots)",
            ),
            None => length_error(passage, text, cells.len()),
        });
    };
    let item = cells::record(passage, cells, None);
    // A line that was cut or padded may have the length of another size by chance.
    let likely_side = passage.context.likely_side().unwrap_or(side);
    let is_sound = || {
        item.as_ref()
            .is_ok_and(|record| record.grid().clash().is_none())
    };
    let has_no_letter = || {
        !cells.iter().any(|cell| {
            Symbol::of(cell)
                .digit_value()
                .is_some_and(|value| value > 9)
        })
    };
    let is_cut_classic =
        likely_side == 9 && (side == 6 || side == 8) || side > 9 && has_no_letter();
    if is_cut_classic && passage.context.options.side().is_none() && !is_sound() {
        return Err(length_error(passage, text, cells.len()));
    }
    item
}

pub(super) fn length_error(passage: Passage, text: &str, length: usize) -> ReadError {
    let nearest = [16, 36, 81, 144, 256, 625, candidates::PLACES]
        .into_iter()
        .min_by_key(|size| size.abs_diff(length));
    let is_classic =
        text.chars().all(is_plain_cell) && text.contains(['7', '8', '9']) && length < 400;
    let needed = match (nearest, passage.context.likely_side()) {
        (Some(size), _) if size.abs_diff(length) <= 2 && size != length && !is_classic => size,
        (_, Some(side)) => side * side,
        (Some(size), None) if !is_classic => size,
        _ => 81,
    };
    let lost_zeros =
        length < needed && is_number(text) && !text.starts_with('0') && text.contains('0');
    let hint = if lost_zeros {
        "; leading zeros were probably dropped by a spreadsheet"
    } else {
        ""
    };
    let surplus = characters(text)
        .nth(needed)
        .filter(|_| text.chars().count() == length);
    passage.error(
        surplus.unwrap_or(end_of(text)),
        format!("{length} cells, {needed} needed{hint}"),
    )
}

/// Reads a puzzle whose cells are spread over the line, or that is short enough to be a row.
fn from_spread(lines: &mut Lines, line: &Line, passage: Passage) -> Option<Item> {
    if let Some(item) = with_space_blanks(passage, &line.text) {
        return Some(item);
    }
    let row = Row::parse(line.clone());
    let cells = row.own_cells();
    if row.kind == RowKind::Cells && cells.len() > WIDEST_ROW {
        return Some(match cells.split_at(cells.len() / 2) {
            _ if !row.has_even_groups() && side_of(cells.len()).is_some() => {
                Err(passage.error(&line.text, "the cells are in groups of uneven length"))
            }
            (puzzle, solution) if cells.len() == 162 => {
                beside_solution(passage, &line.text, puzzle, solution)
            }
            _ if row.is_sheet && cells.len() == 82 && cells[81].is_empty() => {
                from_cells(passage, &line.text, &cells[..81])
            }
            _ => from_cells(passage, line.text.trim(), &cells),
        });
    }
    let cells = sixteen::cells(line, &row)?;
    sixteen::is_puzzle(lines, &row, &cells, passage.context)
        .then(|| from_cells(passage, &line.text, &cells))
}

fn beside_solution(passage: Passage, text: &str, puzzle: &[&str], solution: &[&str]) -> Item {
    let record = from_cells(passage, text, puzzle)?;
    match from_cells(passage, text, solution) {
        Ok(solution) if completes(solution.grid(), record.grid()) => Ok(record),
        _ => Err(length_error(passage, text, 162)),
    }
}

/// Exactly 81 digits and spaces that keep the rules.
fn with_space_blanks(passage: Passage, text: &str) -> Option<Item> {
    let is_candidate =
        text.len() == 81 && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    let record = is_candidate
        .then(|| cells::record(passage, &characters(text).collect::<Vec<_>>(), None))?
        .ok()?;
    (record.grid().clue_count() >= 17 && record.grid().clash().is_none()).then_some(Ok(record))
}
