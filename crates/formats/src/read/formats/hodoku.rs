//! HoDoKu's library lines: `:technique:digits:grid:removed:…`, with `+` before each entry.

use ninefold_core::grid::{Cell, Digit};

use crate::cause::Cause;
use crate::read::cells::one_line;
use crate::read::cells::size::CLASSIC_CELLS;
use crate::read::context::{Found, ReadContext, ReadResult, Span};
use crate::text::{Line, Lines};

pub(super) fn read(_: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    let mut fields = first.text.trim().strip_prefix(':')?.split(':');
    let (technique, grid) = (fields.next()?, fields.nth(1)?);
    let removed = fields.next().unwrap_or_default();
    let is_library_line = technique.starts_with(|symbol: char| symbol.is_ascii_digit())
        && grid.len() > CLASSIC_CELLS / 2;
    is_library_line.then(|| {
        Found::one(
            1,
            saved_position(Span::of_line(first, context), grid, removed),
        )
    })
}

fn saved_position(span: Span, grid: &str, removed: &str) -> ReadResult {
    let mut record = one_line::with_entries(span, grid)?;
    let expected = |word| {
        span.error(
            word,
            Cause::Expected("a removed candidate: digit, row and column"),
        )
    };
    let removed = removed
        .split_whitespace()
        .map(|word| candidate(word).ok_or_else(|| expected(word)));
    record.mark_all_except(&removed.collect::<Result<Vec<_>, _>>()?);
    Ok(record)
}

/// `421` is the digit 4 in row 2, column 1.
fn candidate(word: &str) -> Option<(Cell, Digit)> {
    let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.as_bytes() else {
        return None;
    };
    Some((
        Cell::new((row - b'1').into(), (column - b'1').into()),
        Digit::new(digit - b'0')?,
    ))
}
