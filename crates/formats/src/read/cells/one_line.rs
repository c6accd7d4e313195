//! A whole puzzle in one piece of text: a line, a CSV field, a JSON string or a link's value.

use super::compare::is_full;
use super::recognise::{is_long_run, is_rounded};
use super::rules::{self, WrittenRules};
use super::size::{CANDIDATE_PLACES, CLASSIC_CELLS, intended_length, length_error, side_of};
use super::split::{cells_of, fields, is_separator};
use super::symbol::CellSymbol;
use super::variant_line::VariantLine;
use super::{assemble, candidates, variant};
use crate::cause::Cause;
use crate::native::RulesFault;
use crate::native::rules::RulesText;
use crate::read::context::{ReadResult, Span};
use crate::text::words::{characters, start_of};

/// The grids on one line or in one record that are looked at.
pub(crate) const MAX_GRIDS_IN_LINE: usize = 8;

/// The bytes of the longest puzzle, with room for quotes and separators around each place.
const MAX_TEXT: usize = 8 * CANDIDATE_PLACES;

/// Takes the first field that is a whole grid, but never a solution that stands beside its puzzle.
pub(crate) fn among_fields(span: Span, text: &str) -> Option<ReadResult> {
    let runs = fields(text)
        .filter(|field| is_long_run(field))
        .take(MAX_GRIDS_IN_LINE);
    let mut items: Vec<ReadResult> = runs.map(|run| from_run(span, run)).collect();
    let has_blanks = |item: &ReadResult| item.as_ref().is_ok_and(|record| !is_full(record.grid()));
    if let Some(index) = items.iter().position(has_blanks) {
        let puzzle = items.remove(index);
        let mut others = items.iter().flatten().map(|other| other.grid());
        return Some(match others.find(|other| variant::is_region_map(other)) {
            Some(map) => rules::with_regions(span, text, puzzle.ok()?, map.values()),
            None => puzzle,
        });
    }
    if let Some(rounded) = fields(text).find(|field| is_rounded(field)) {
        return Some(Err(span.error(rounded, Cause::RoundedNumber)));
    }
    // A full grid beside a damaged one is its solution.
    let first_error = items.iter().position(Result::is_err);
    items.into_iter().nth(first_error.unwrap_or(0))
}

/// Reads a text that is meant to be one puzzle and nothing else: its cells, a link or a code.
pub(crate) fn from_text(span: Span, text: &str) -> ReadResult {
    let text = text.trim();
    from_written_cells(span, text).or_else(|error| span.read_code(text).unwrap_or(Err(error)))
}

fn from_written_cells(span: Span, text: &str) -> ReadResult {
    if let Some(line) = VariantLine::find(text) {
        from_variant_line(span, &line)
    } else if is_rounded(text) {
        Err(span.error(text, Cause::RoundedNumber))
    } else if text.len() > MAX_TEXT {
        Err(length_error(span, text, text.chars().count()))
    } else if text.contains(is_separator) || text.contains('\\') {
        from_cells(span, text, &cells_of(text))
    } else {
        from_run(span, text)
    }
}

/// Reads a variant's cells and rules.
pub(crate) fn from_variant_line(span: Span, line: &VariantLine) -> ReadResult {
    if line.rules.is_empty() {
        return Err(span.error(line.rules, RulesFault::NoName));
    }
    let rules = WrittenRules::parse(span, line.rules)?;
    let record = rules.apply(span, from_text(rules.for_cells(span), line.cells)?)?;
    // What follows is a note, unless a slip has cut it off from the rules.
    let is_glued = line
        .rest
        .starts_with(|symbol| !is_separator(symbol) && !"!?*".contains(symbol));
    let is_lost_rule = |word: &str| {
        let variant = RulesText::first_variant(word.trim_start_matches('~'));
        word.starts_with('~')
            || variant.is_some_and(|variant| !record.grid().rules().variants().contains(&variant))
    };
    if is_glued
        || fields(line.rest).next().is_some_and(is_lost_rule)
        || line.rest.starts_with([':', '=', '/'])
    {
        return Err(span.error(
            line.rest,
            Cause::Expected("~ before each rule, and . before each of its clues"),
        ));
    }
    Ok(record)
}

/// Reads a puzzle with one character for each cell.
fn from_run(span: Span, run: &str) -> ReadResult {
    let (length, entries) = (run.chars().count(), run.matches('+').count());
    if entries > 0 && run.len() - entries == CLASSIC_CELLS {
        with_entries(span, run)
    } else if length > CANDIDATE_PLACES {
        Err(length_error(span, run, length))
    } else {
        from_cells(span, run, &characters(run).collect::<Vec<_>>())
    }
}

/// Reads 81 cells in which `+` marks the next digit as the player's.
pub(crate) fn with_entries(span: Span, text: &str) -> ReadResult {
    let (mut state, mut givens) = (Vec::new(), Vec::new());
    let mut is_entry = false;
    for cell in characters(text) {
        if cell != "+" {
            state.push(cell);
            givens.push(if is_entry { start_of(cell) } else { cell });
        }
        is_entry = cell == "+";
    }
    if state.len() != CLASSIC_CELLS {
        return Err(length_error(span, text, state.len()));
    }
    assemble::from_givens_and_state(span, &givens, &state)
}

/// Reads any number of cells, which `text` spans, as a whole puzzle.
pub(crate) fn from_cells(span: Span, text: &str, cells: &[&str]) -> ReadResult {
    if cells.len() == CANDIDATE_PLACES {
        return candidates::from_places(span, cells);
    }
    // A jigsaw's side may be prime, which only its rules can say.
    let stated = span
        .context
        .side()
        .filter(|side| side * side == cells.len());
    let Some(side) = stated.or(side_of(cells.len())) else {
        return Err(match cells.iter().find(|&&cell| cell == "…") {
            Some(cell) => span.error(cell, Cause::Ellipsis),
            None => length_error(span, text, cells.len()),
        });
    };
    let item = assemble::from_cells(span, cells, None);
    let is_sound = || {
        item.as_ref()
            .is_ok_and(|record| record.grid().clash().is_none())
    };
    let is_intended =
        || intended_length(text, cells.len(), span.context.likely_side()) == cells.len();
    if may_be_damaged_9x9(span, cells, side) && !is_sound() && !is_intended() {
        return Err(length_error(span, text, cells.len()));
    }
    item
}

/// Whether a 9x9 puzzle that was cut or padded may have the length of this size by chance.
fn may_be_damaged_9x9(span: Span, cells: &[&str], side: usize) -> bool {
    let is_above_nine = |cell: &&str| {
        CellSymbol::of(cell)
            .digit_value()
            .is_some_and(|value| value > 9)
    };
    match side {
        _ if span.context.side().is_some() => false,
        6 | 8 => span.context.likely_side() == Some(9),
        10.. => !cells.iter().any(is_above_nine),
        _ => false,
    }
}
