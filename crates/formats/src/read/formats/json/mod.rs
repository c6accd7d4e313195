//! JSON, JSON Lines and arrays pasted from code. This file finds where a value begins and ends.

mod array;
mod members;
mod object;
mod progress;
mod tokens;

use crate::cause::Cause;
use crate::error::ReadError;
use crate::read::context::{Found, ReadContext, ReadResult, Span};
use crate::text::{Line, Lines};
use tokens::{Closing, Nesting, OPENING_BRACKETS, tokens};

/// The lines below an opening bracket among which its first element is, after comments.
const MAX_LINES_TO_DATA: usize = 7;

/// Reads the values that begin on the first line, if they hold puzzles or should.
pub(super) fn read(lines: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    let text = &*first.text;
    let (mut next, mut items) = (0, Vec::new());
    while let Some(start) = text[next..]
        .find(OPENING_BRACKETS)
        .map(|length| next + length)
    {
        next = start + 1;
        if !opens_data(text, start) {
            continue;
        }
        match Nesting::default().follow(&text[start..]) {
            Closing::At(length) => {
                next = start + length;
                if !array::is_row(&text[start..next]) {
                    items.extend(object::read(
                        Span::of_line(first, context),
                        &text[start..next],
                    ));
                }
            }
            Closing::StillOpen if items.is_empty() => {
                return read_lines(lines, first, start, context);
            }
            Closing::StillOpen => {
                items.push(Err(first.error_at(start, Cause::UnclosedBracket)));
                break;
            }
            Closing::TooDeep(offset) => {
                return Some(Found::one(1, Err(too_deep(first, start + offset))));
            }
        }
    }
    (!items.is_empty()).then(|| Found::all(1, items))
}

/// Reads a line that is known to be one JSON value.
pub(in crate::read) fn read_value(line: &Line, context: ReadContext) -> Vec<ReadResult> {
    let span = Span::of_line(line, context);
    match Nesting::default().follow(&line.text) {
        Closing::At(_) => object::read(span, &line.text),
        Closing::StillOpen => object::puzzles_in(span, &line.text),
        Closing::TooDeep(offset) => vec![Err(too_deep(line, offset))],
    }
}

fn too_deep(line: &Line, offset: usize) -> ReadError {
    line.error_at(offset, Cause::TooDeep("brackets"))
}

/// Whether the bracket at `start` may open data, and is not part of prose, a program or a damaged
/// puzzle.
fn opens_data(text: &str, start: usize) -> bool {
    let (before, inside) = (&text[..start], text[start + 1..].trim_start());
    let follows_cell = before.ends_with(|symbol: char| symbol.is_ascii_digit() || symbol == '.');
    let is_escape_sequence = before.ends_with(|symbol: char| symbol.is_control() && symbol != '\t');
    if follows_cell || is_escape_sequence {
        return false;
    }
    let ends_line = tokens(inside).next().is_none();
    let is_tuple = || before.trim_end().ends_with('=') || inside.starts_with('(');
    ends_line || (starts_like_data(inside) && (!text[start..].starts_with('(') || is_tuple()))
}

fn starts_like_data(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with(|symbol: char| symbol.is_ascii_digit() || "[{(\"'.-".contains(symbol))
        || ["null", "None", "nan", "vec!["]
            .iter()
            .any(|word| text.starts_with(word))
}

/// Whether two lines begin as two records of JSON Lines do, of which the first was cut short.
fn is_cut_record(opening: &str, second: &str) -> bool {
    let both_begin = |start| opening.starts_with(start) && second.starts_with(start);
    let opens_list_below = opening.ends_with('[') || opening.starts_with("[[[");
    (both_begin("{\"") || both_begin("[[")) && !opens_list_below
}

/// Reads a value that goes on below its first line.
fn read_lines(
    lines: &mut Lines,
    first: &Line,
    start: usize,
    context: ReadContext,
) -> Option<Found> {
    let opening = first.text[start..].trim_end();
    let has_tokens = |line: &Line| tokens(&line.text).next().is_some();
    let second = (1..=MAX_LINES_TO_DATA)
        .map_while(|index| lines.peek(index))
        .find(has_tokens);
    let second = second.as_ref().map_or("", |line| &line.text);
    let is_bare_bracket = tokens(opening).nth(1).is_none();
    if is_bare_bracket && !starts_like_data(second) {
        return None;
    }
    if is_cut_record(opening, second) {
        return Some(Found::one(
            1,
            Err(first.error_at(first.text.len(), Cause::LineEndsInBrackets)),
        ));
    }
    let mut nesting = Nesting::default();
    let is_last = |line: &Line| {
        let start = if line.number == first.number {
            start
        } else {
            0
        };
        match nesting.follow(&line.text[start..]) {
            Closing::At(_) => Ok(true),
            Closing::StillOpen => Ok(false),
            Closing::TooDeep(offset) => Err(too_deep(line, start + offset)),
        }
    };
    let Some(document) = lines.take_document(is_last) else {
        return Some(Found::nothing(0));
    };
    let text = &document.text[start..];
    let items = match Nesting::default().follow(text) {
        Closing::At(length) => object::read(Span::of_line(&document, context), &text[..length]),
        _ => vec![Err(
            document.error_at_end(Cause::FileEndsInBrackets(first.number))
        )],
    };
    Some(Found::all(0, items))
}
