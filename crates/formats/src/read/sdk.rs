//! SadMan's .sdk with sections. Only `[Puzzle]` holds givens, though the others look like grids too.

use super::passage::Passage;
use super::{Context, Found, candidates, line, rows, variant};
use crate::input::{Line, Lines};
use crate::{ReadError, Record};

/// The lines that one puzzle's sections may take, which bounds the look-ahead.
const MAX_LINES: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Puzzle,
    State,
    PencilMarks,
    Ignored,
    Variant(&'static str),
}

fn section(text: &str) -> Option<Section> {
    let name = text
        .trim()
        .strip_prefix('[')?
        .strip_suffix(']')
        .filter(|name| name.len() < 20)?;
    Some(match name.to_ascii_lowercase().as_str() {
        "puzzle" => Section::Puzzle,
        "state" => Section::State,
        "pencilmarks" => Section::PencilMarks,
        "colours" | "colors" | "solution" => Section::Ignored,
        "cages" => Section::Variant("killer"),
        "regions" | "jigsaw" => Section::Variant("jigsaw"),
        _ => return None,
    })
}

/// A section of some other program, which may look like a grid as well.
fn is_other_section(text: &str) -> bool {
    let name = text
        .trim()
        .strip_prefix('[')
        .and_then(|name| name.strip_suffix(']'))
        .unwrap_or_default()
        .to_ascii_lowercase();
    let may_be_puzzle = ["puzzle", "sudoku", "grid", "code"]
        .iter()
        .any(|word| name.contains(word));
    name.starts_with(char::is_alphabetic) && !may_be_puzzle
}

/// Reads the section that the first line opens, and those that belong to it.
pub(super) fn read(lines: &mut Lines, first: &Line, context: Context) -> Option<Found> {
    match section(&first.text)? {
        Section::Puzzle => {}
        Section::Variant(rule) => {
            return Some(Found::one(body(lines, 1, 9).1, Err(refuse(first, rule))));
        }
        _ => {
            return Some(Found::nothing(
                body(lines, 1, context.likely_side().unwrap_or(9)).1,
            ));
        }
    }
    let mut found = grid(lines, 1, context)?;
    let side = found
        .items
        .iter()
        .flatten()
        .next()
        .map_or(9, |record| record.grid().shape().side());
    let mut next = found.lines;
    while next < MAX_LINES
        && let Some(line) = lines.peek_if_sent(next)
    {
        next += 1;
        let section = match section(&line.text) {
            None if line.text.trim().is_empty() => continue,
            None if is_other_section(&line.text) => Section::Ignored,
            None | Some(Section::Puzzle) => break,
            Some(section) => section,
        };
        let (rows, end) = body(lines, next, side);
        if let [Ok(record)] = &mut found.items[..] {
            let outcome = match section {
                Section::State => add_state(lines, next, context, record),
                Section::PencilMarks => add_marks(&rows, context, record),
                Section::Variant(rule) => Err(refuse(&line, rule)),
                _ => Ok(()),
            };
            if let Err(error) = outcome {
                found.items = vec![Err(error)];
            }
        }
        (found.lines, next) = (end, end);
    }
    Some(found)
}

fn refuse(heading: &Line, rule: &str) -> ReadError {
    heading.error(0, variant::refusal(heading.text.trim(), rule))
}

/// The grid that starts at this line or after empty ones.
fn grid(lines: &mut Lines, start: usize, context: Context) -> Option<Found> {
    let start = (start..start + 4).find(|&index| {
        lines
            .peek(index)
            .is_some_and(|line| !line.text.trim().is_empty())
    })?;
    let first = lines.peek(start)?;
    match line::from_fields(Passage::of_line(&first, context), &first.text) {
        Some(item) => Some(Found::one(start + 1, item)),
        None => rows::read(lines, start, context).filter(|found| !found.items.is_empty()),
    }
}

/// Up to `side` lines of a section that are not empty, and the line after them.
fn body(lines: &mut Lines, start: usize, side: usize) -> (Vec<Line>, usize) {
    let (mut rows, mut next) = (Vec::new(), start);
    while rows.len() < side
        && next < start + MAX_LINES
        && let Some(line) = lines
            .peek(next)
            .filter(|line| !line.text.trim_start().starts_with(['[', '#']))
    {
        next += 1;
        let is_whole_grid = line.text.len() >= side * side && !line.text.contains(',');
        if !line.text.trim().is_empty() {
            rows.push(line);
        }
        if is_whole_grid {
            break;
        }
    }
    (rows, next)
}

fn add_state(
    lines: &mut Lines,
    start: usize,
    context: Context,
    record: &mut Record,
) -> Result<(), ReadError> {
    let state = grid(lines, start, context)
        .and_then(|mut found| found.items.pop())
        .transpose()?;
    if let Some(state) = state.filter(|state| state.grid().shape() == record.grid().shape()) {
        record.set_entries(state.grid().values());
    }
    Ok(())
}

fn add_marks(rows: &[Line], context: Context, record: &mut Record) -> Result<(), ReadError> {
    let shape = record.grid().shape();
    let mut marks = Vec::new();
    for row in rows {
        let fields: Vec<&str> = row.text.split([',', ';', '\t']).collect();
        if fields.len() < shape.side() {
            return Err(row.error(
                0,
                format!(
                    "row of pencil marks has {} cells, {} needed",
                    fields.len(),
                    shape.side()
                ),
            ));
        }
        for field in &fields[..shape.side()] {
            let digits = candidates::group(Passage::of_line(row, context), field, shape)?;
            marks.push((!digits.is_empty()).then_some(digits));
        }
    }
    record.set_marks(&marks);
    Ok(())
}
