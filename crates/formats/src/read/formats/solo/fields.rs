//! The two kinds of field in a game ID: numbers in cells, and walls between cells.

use crate::cause::Cause;
use crate::error::ReadError;
use crate::read::cells::rules::connected;
use crate::read::context::Span;
use crate::text::words::{characters, end_of};

const FORMAT: &str = "a Solo game ID";

/// The open edges that `z` stands for. Solo reads the first, but writes the second.
const LONGEST_RUNS: [usize; 2] = [26, 25];

pub(super) fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Each cell's number, up to `most`, and its place.
///
/// `a` to `z` are 1 to 26 blanks, and `_` separates two numbers.
pub(super) fn numbers<'a>(
    span: Span,
    field: &'a str,
    side: usize,
    most: usize,
) -> Result<(Vec<u16>, Vec<&'a str>), ReadError> {
    let needed = side * side;
    let (mut values, mut places, mut rest) = (Vec::new(), Vec::new(), field);
    while let Some(symbol) = rest.chars().next() {
        let (number, after) = split_number(rest);
        match symbol.to_ascii_lowercase() {
            '_' => {}
            run @ 'a'..='z' => values.resize(values.len() + usize::from(run as u8 - b'a') + 1, 0),
            '0'..='9' => match number.parse() {
                Ok(value @ 1..) if usize::from(value) <= most => values.push(value),
                _ => {
                    let number = number.to_owned();
                    return Err(span.error(rest, Cause::OutOfRange { number, side }));
                }
            },
            _ => return Err(span.error(rest, Cause::meaningless(symbol, FORMAT))),
        }
        if values.len() > needed {
            return Err(span.error(rest, Cause::LongGameId { needed }));
        }
        places.resize(values.len(), rest);
        rest = if number.is_empty() { &rest[1..] } else { after };
    }
    match values.len() {
        found if found < needed => {
            Err(span.error(end_of(field), Cause::CellCount { found, needed }))
        }
        _ => Ok((values, places)),
    }
}

/// For each cell, the first cell of the area that the walls put it in.
///
/// The edges within each row come first, then those within each column, then one closing wall. `_` is
/// a wall, `a` to `y` are 1 to 25 open edges before a wall, and `z` is open edges alone.
pub(super) fn areas(span: Span, field: &str, side: usize) -> Result<Vec<usize>, ReadError> {
    let is_wrong = |symbol: &&str| !matches!(symbol.as_bytes(), [b'_' | b'a'..=b'z']);
    if let Some(symbol) = characters(field).find(is_wrong) {
        return Err(span.error(symbol, Cause::meaningless(symbol, FORMAT)));
    }
    let within_rows = side * (side - 1);
    let needed = 2 * within_rows + 1;
    let edges_with = |longest_run| {
        let mut are_open = Vec::new();
        for symbol in field.bytes().take(needed + 1) {
            match symbol {
                b'z' => are_open.resize(are_open.len() + longest_run, true),
                b'_' => are_open.push(false),
                _ => are_open.extend((b'a'..=symbol).map(|_| true).chain([false])),
            }
        }
        are_open
    };
    let [first, second] = LONGEST_RUNS.map(edges_with);
    let found = first.len();
    let are_open = [first, second]
        .into_iter()
        .find(|edges| edges.len() == needed);
    let are_open = are_open.ok_or_else(|| span.error(field, Cause::WallCount { found, needed }))?;
    Ok(connected(side, |cell, next| {
        let (row, column) = (cell / side, cell % side);
        match next - cell {
            1 => are_open[row * (side - 1) + column],
            _ => are_open[within_rows + column * (side - 1) + row],
        }
    }))
}
