//! JSudoku's code for a killer: `3x3::k:`, or `3x3:d:k:` with diagonals, then a number for each cell.

use ninefold_core::rules::Variant;

use crate::cause::Cause;
use crate::read::cells::rules::{self, Sumless};
use crate::read::cells::size::CLASSIC_CELLS;
use crate::read::context::{Found, ReadContext, ReadResult, Span};
use crate::text::words::end_of;
use crate::text::{Line, Lines};

/// A cell's number is its cage's sum times this, plus the cage's label.
const LABELS: usize = 256;

pub(super) fn read(_: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    let code = &first.text[first.text.find("3x3:")?..];
    let (flags, numbers) = code["3x3:".len()..].split_once(":k:")?;
    let end = numbers.find(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != ':');
    let numbers = &numbers[..end.unwrap_or(numbers.len())];
    let span = Span::of_line(first, context);
    Some(Found::one(1, killer(span, flags, numbers)))
}

fn killer(span: Span, flags: &str, text: &str) -> ReadResult {
    let meaningless = |part: &str| span.error(part, Cause::meaningless(part, "a JSudoku code"));
    let numbers: Vec<&str> = text.split_terminator(':').collect();
    let mut cells: Vec<(usize, u16)> = Vec::new();
    for (index, &text) in numbers.iter().take(CLASSIC_CELLS).enumerate() {
        let number = usize::from(text.parse::<u16>().map_err(|_| meaningless(text))?);
        cells.push(match (number / LABELS) as u16 {
            // Such a cell is in no cage, and no cage has a label this low.
            0 => (index, 0),
            _ if cells.iter().any(|&(label, _)| label == number) => (number, 0),
            sum => (number, sum),
        });
    }
    if numbers.len() != CLASSIC_CELLS {
        let place = numbers.get(CLASSIC_CELLS).copied().unwrap_or(end_of(text));
        return Err(span.error(
            place,
            Cause::CellCount {
                found: numbers.len(),
                needed: CLASSIC_CELLS,
            },
        ));
    }
    // Without its colon the last number may be cut short, unless an earlier cell has it too.
    if !text.ends_with(':') && !numbers[..CLASSIC_CELLS - 1].contains(&numbers[CLASSIC_CELLS - 1]) {
        return Err(span.error(
            end_of(text),
            Cause::Expected("a colon after the last number"),
        ));
    }
    let record = rules::with_cages(
        span,
        text,
        rules::blank_9x9(span, &numbers)?,
        &cells,
        Sumless::Allowed,
    )?;
    match flags {
        "" => Ok(record),
        "d" => rules::with_variant(span, flags, record, Variant::Diagonal),
        _ => Err(meaningless(flags)),
    }
}
