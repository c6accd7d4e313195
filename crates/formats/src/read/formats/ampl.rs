//! A table in the data of AMPL or MathProg: `param g: 1 2 … 9 :=`, then each row after its number.

use ninefold_core::grid::Shape;

use crate::cause::Cause;
use crate::read::cells::assemble;
use crate::read::context::{Found, ReadContext, ReadResult, Span};
use crate::text::words::end_of;
use crate::text::{Line, Lines};

/// The lines that a table may take, with empty ones and comments.
const MAX_LINES: usize = 100;

pub(super) fn read(lines: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    let heading = code_of(first).trim_end().strip_suffix(":=")?;
    let labels = || heading.rsplit(':').take(1).flat_map(str::split_whitespace);
    let (origin, side): (u8, _) = (labels().next()?.parse().ok()?, labels().count());
    let counts_up = labels()
        .zip(usize::from(origin)..)
        .all(|(label, number)| label.parse() == Ok(number));
    if !counts_up || Shape::with_side(side).is_err() {
        return None;
    }
    let (mut body, mut length) = (Vec::new(), 1);
    while length < MAX_LINES
        && body.len() < side
        && let Some(line) = lines.peek(length)
    {
        length += 1;
        let is_last = code_of(&line).contains(';');
        if words(&line).next().is_some() {
            body.push(line);
        }
        if is_last {
            break;
        }
    }
    let is_transposed = heading.to_ascii_lowercase().contains("(tr)");
    let item = table(
        Span::new(&body, context),
        &body,
        origin.into(),
        is_transposed,
    )?;
    Some(Found::one(length, item))
}

fn code_of(line: &Line) -> &str {
    line.text.split('#').next().unwrap_or(&line.text)
}

fn words(line: &Line) -> impl Iterator<Item = &str> {
    code_of(line)
        .split(';')
        .take(1)
        .flat_map(str::split_whitespace)
}

fn table(span: Span, body: &[Line], origin: usize, is_transposed: bool) -> Option<ReadResult> {
    let mut rows: Vec<(&str, Vec<&str>)> = Vec::new();
    for (line, number) in body.iter().zip(origin..) {
        let label = words(line).next()?;
        if label.parse() != Ok(number) {
            return Some(Err(
                span.error(label, Cause::Expected("the number of the next row"))
            ));
        }
        rows.push((label, words(line).skip(1).collect()));
    }
    if is_transposed && rows.iter().all(|(_, cells)| cells.len() == rows.len()) {
        let column = |index: usize| {
            (
                rows[index].0,
                rows.iter().map(|(_, cells)| cells[index]).collect(),
            )
        };
        rows = (0..rows.len()).map(column).collect();
    }
    Some(assemble::from_rows(span, end_of(&body.last()?.text), &rows))
}
