//! SadMan's .sdk with sections. Only `[Puzzle]` holds givens, though the others look like grids
//! too.

use crate::cause::Cause;
use crate::error::ReadError;
use crate::read::cells::{candidates, one_line};
use crate::read::context::{Found, ReadContext, Span};
use crate::read::rows;
use crate::record::Record;
use crate::text::{Line, Lines};

/// The lines that one puzzle's sections may take, which bounds the look-ahead.
const MAX_LINES: usize = 200;

/// The empty lines that may stand between a heading and its grid.
const MAX_GAP: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum SdkSection {
    Puzzle,
    State,
    PencilMarks,
    Ignored,
    Variant(&'static str),
    /// A section of some other program. It is ignored after a puzzle, and begins nothing.
    Unknown,
}

impl SdkSection {
    /// The section that a line such as `[State]` opens.
    fn of(line: &Line) -> Option<Self> {
        let name = line
            .text
            .trim()
            .strip_prefix('[')?
            .strip_suffix(']')?
            .to_ascii_lowercase();
        let may_hold_puzzle = ["puzzle", "sudoku", "grid", "code"]
            .iter()
            .any(|word| name.contains(word));
        Some(match name.as_str() {
            "puzzle" => Self::Puzzle,
            "state" => Self::State,
            "pencilmarks" => Self::PencilMarks,
            "colours" | "colors" | "solution" => Self::Ignored,
            "cages" => Self::Variant("killer"),
            "regions" | "jigsaw" => Self::Variant("jigsaw"),
            _ if name.starts_with(char::is_alphabetic) && !may_hold_puzzle => Self::Unknown,
            _ => return None,
        })
    }
}

/// Reads the section that the first line opens, and those that belong to it.
pub(super) fn read(lines: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    match SdkSection::of(first)? {
        SdkSection::Unknown => None,
        SdkSection::Puzzle => {
            let mut found = grid(lines, 1, context)?;
            add_sections(lines, context, &mut found);
            Some(found)
        }
        SdkSection::Variant(rule) => {
            let (_, end) = body(lines, 1, 9);
            Some(Found::one(end, Err(refusal(first, rule))))
        }
        SdkSection::State | SdkSection::PencilMarks | SdkSection::Ignored => {
            let (_, end) = body(lines, 1, context.likely_side().unwrap_or(9));
            Some(Found::nothing(end))
        }
    }
}

/// Adds the sections that follow a puzzle, as far as they have arrived.
fn add_sections(lines: &mut Lines, context: ReadContext, found: &mut Found) {
    let side = found
        .items
        .iter()
        .flatten()
        .next()
        .map_or(9, |record| record.grid().shape().side());
    let mut next = found.lines;
    while next < MAX_LINES
        && let Some(heading) = lines.peek_if_sent(next)
    {
        next += 1;
        let section = match SdkSection::of(&heading) {
            None if heading.is_blank() => continue,
            None | Some(SdkSection::Puzzle) => break,
            Some(section) => section,
        };
        let (rows, end) = body(lines, next, side);
        if let [Ok(record)] = &mut found.items[..] {
            let outcome = match section {
                SdkSection::State => add_state(lines, next, context, record),
                SdkSection::PencilMarks => add_marks(&rows, context, record),
                SdkSection::Variant(rule) => Err(refusal(&heading, rule)),
                _ => Ok(()),
            };
            if let Err(error) = outcome {
                found.items = vec![Err(error)];
            }
        }
        (found.lines, next) = (end, end);
    }
}

fn refusal(heading: &Line, rule: &'static str) -> ReadError {
    heading.error(Cause::variant(heading.text.trim(), rule))
}

/// The grid that starts at this line or after empty ones.
fn grid(lines: &mut Lines, start: usize, context: ReadContext) -> Option<Found> {
    let start = (start..=start + MAX_GAP)
        .find(|&index| lines.peek(index).is_some_and(|line| !line.is_blank()))?;
    let first = lines.peek(start)?;
    match one_line::among_fields(Span::of_line(&first, context), &first.text) {
        Some(item) => Some(Found::one(start + 1, item)),
        None => rows::read(lines, start, context).filter(|found| !found.items.is_empty()),
    }
}

/// Up to `side` lines of a section that are not empty, and the index of the line after them.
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
        if !line.is_blank() {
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
    context: ReadContext,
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

fn add_marks(rows: &[Line], context: ReadContext, record: &mut Record) -> Result<(), ReadError> {
    let shape = record.grid().shape();
    let mut marks = Vec::new();
    for row in rows {
        let fields: Vec<&str> = row
            .text
            .split([',', ';', '\t'])
            .take(shape.side())
            .collect();
        if fields.len() < shape.side() {
            return Err(row.error(Cause::MarksRowWidth {
                found: fields.len(),
                needed: shape.side(),
            }));
        }
        for field in fields {
            let digits = candidates::group(Span::of_line(row, context), field, shape)?;
            marks.push((!digits.is_empty()).then_some(digits));
        }
    }
    record.set_marks(&marks);
    Ok(())
}
