//! JSON, JSON Lines and arrays pasted from code. This file finds where a value begins and ends.

mod array;
mod cell_list;
mod fpuzzles;
mod large;
mod mask;
mod members;
mod object;
mod plain;
mod progress;
mod rules;
mod template;
mod tokens;
mod values;

pub(super) use fpuzzles::read_packed;
pub(in crate::read) use plain::PlainJson;

use crate::cause::Cause;
use crate::read::context::{Found, ReadContext, ReadResult, Span};
use crate::text::{Line, Lines};
use large::{LARGEST_WHOLE, LargeJson};
use tokens::{Closing, Nesting, tokens, without_comments};
use values::{starts_like_data, too_deep};

/// The lines below an opening bracket among which its first element is, after comments.
const MAX_LINES_TO_DATA: usize = 40;

/// The bytes of a line that show whether it begins like data.
const OPENING_LENGTH: usize = 1000;

/// Reads the values that begin on the first line, if they hold puzzles or should.
pub(super) fn read(lines: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    let text = first.text.as_str();
    let (mut next, mut items) = (0, Vec::new());
    while let Some((start, closing)) = values::next(text, next) {
        match closing {
            Closing::At(_) if text.len() > LARGEST_WHOLE => {
                return Some(Found::document(1, LargeJson::new(first.clone(), start)));
            }
            Closing::At(length) => {
                next = start + length;
                items.extend(values::read(
                    Span::of_line(first, context),
                    &text[start..next],
                ));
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

/// Whether two lines begin as two records of JSON Lines do, of which the first was cut short.
fn is_cut_record(opening: &str, second: &str) -> bool {
    let both_begin = |start| opening.starts_with(start) && second.starts_with(start);
    let opens_list_below = opening.ends_with('[') || opening.starts_with("[[[");
    (both_begin("{\"") || both_begin("[[")) && !opens_list_below
}

/// The text from the first token below the first line on, as far as its line is looked at.
fn data_below(lines: &mut Lines) -> String {
    // A comment may take several lines.
    let mut text = String::new();
    for line in (1..=MAX_LINES_TO_DATA).map_while(|index| lines.peek(index)) {
        text += &line.text[..line.text.floor_char_boundary(OPENING_LENGTH)];
        text.push('\n');
        if let Some((_, range)) = tokens(&text).next() {
            let is_first_in_line = range.start == 0 || text[..range.start].ends_with('\n');
            let indent = if is_first_in_line { "" } else { " " };
            return indent.to_owned() + &text[range.start..];
        }
    }
    String::new()
}

/// Reads a value that goes on below its first line.
fn read_lines(
    lines: &mut Lines,
    first: &Line,
    start: usize,
    context: ReadContext,
) -> Option<Found> {
    let opening = first.text[start..].trim_end();
    let second = &data_below(lines);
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
    let Closing::At(length) = Nesting::default().follow(&document.text[start..]) else {
        let error = document.error_at_end(Cause::FileEndsInBrackets(first.number));
        return Some(Found::one(0, Err(error)));
    };
    if length > LARGEST_WHOLE {
        return Some(Found::document(
            0,
            LargeJson::of_value(document, start..start + length),
        ));
    }
    let value = without_comments(&document.text[start..start + length]);
    let document = Line::new(document.number, document.text[..start].to_owned() + &value);
    let items = object::read(Span::of_line(&document, context), &document.text[start..]);
    Some(Found::all(0, items))
}
