//! Finds where a JSON value or a pasted array begins and ends.

use super::passage::Passage;
use super::{Context, Found, array, json};
use crate::ReadError;
use crate::input::{Line, Lines};
use crate::limits::{MAX_DOCUMENT, MAX_NESTING};

/// A piece of JSON or of code. Commas, colons and comments are skipped.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    Open,
    Close,
    /// A word or number, or a string with its quotes.
    Atom,
}

/// The tokens of a text, each with its byte range.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (Token, std::ops::Range<usize>)> {
    let bytes = text.as_bytes();
    let is_gap = |byte: u8| byte.is_ascii_whitespace() || b",;:".contains(&byte);
    let find = move |from: usize, test: &dyn Fn(u8) -> bool| {
        bytes[from..]
            .iter()
            .position(|&byte| test(byte))
            .map_or(bytes.len(), |length| from + length)
    };
    let mut next = 0;
    std::iter::from_fn(move || {
        loop {
            let start = find(next, &|byte| !is_gap(byte));
            let (token, end) = match bytes[start..] {
                [] => return None,
                [b'[' | b'{' | b'(', ..] => (Some(Token::Open), start + 1),
                [b']' | b'}' | b')', ..] => (Some(Token::Close), start + 1),
                [b'#', ..] | [b'/', b'/', ..] => (None, find(start, &|byte| byte == b'\n')),
                [b'/', b'*', ..] => (
                    None,
                    text[start..]
                        .find("*/")
                        .map_or(bytes.len(), |length| start + length + 2),
                ),
                [b'"' | b'\'', ..] => (Some(Token::Atom), string_end(bytes, start)),
                _ => (
                    Some(Token::Atom),
                    find(start, &|byte| is_gap(byte) || b"[]{}()".contains(&byte)),
                ),
            };
            next = end;
            if let Some(token) = token {
                return Some((token, start..end));
            }
        }
    })
}

/// The end of the string that starts here: after its closing quote, or else at the end of the line.
fn string_end(bytes: &[u8], start: usize) -> usize {
    let mut next = start + 1;
    while let Some(&byte) = bytes.get(next).filter(|&&byte| byte != b'\n') {
        next += if byte == b'\\' && bytes.get(next + 1).is_some_and(u8::is_ascii_graphic) {
            2
        } else {
            1
        };
        if byte == bytes[start] {
            break;
        }
    }
    next
}

/// Follows brackets from line to line.
#[derive(Default)]
struct Nesting(usize);

impl Nesting {
    /// The offset after the bracket that closes the first one, if it is in this text. The error is the
    /// offset of a bracket that is too deep.
    fn close(&mut self, text: &str) -> Result<Option<usize>, usize> {
        for (token, range) in tokens(text) {
            match token {
                Token::Open if self.0 == MAX_NESTING => return Err(range.start),
                Token::Open => self.0 += 1,
                Token::Close if self.0 <= 1 => return Ok(Some(range.end)),
                Token::Close => self.0 -= 1,
                Token::Atom => {}
            }
        }
        Ok(None)
    }
}

/// Whether what follows an opening bracket is data, and not prose or a program.
fn starts_like_data(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with(|symbol: char| symbol.is_ascii_digit() || "[{(\"'.-".contains(symbol))
        || ["null", "None", "nan", "vec!["]
            .iter()
            .any(|word| text.starts_with(word))
}

/// Reads the values that begin on the first line, if they hold puzzles or should.
pub(super) fn read(lines: &mut Lines, first: &Line, context: Context) -> Option<Found> {
    let text = &*first.text;
    let (mut next, mut items) = (0, Vec::new());
    while let Some(start) = text[next..]
        .find(['[', '{', '('])
        .map(|length| next + length)
    {
        next = start + 1;
        let (is_assigned, inside) = (
            text[..start].trim_end().ends_with('='),
            text[next..].trim_start(),
        );
        let is_last = tokens(inside).next().is_none();
        let is_parenthesis = text[start..].starts_with('(');
        if text[..start].ends_with(|symbol: char| {
            symbol.is_control() || symbol.is_ascii_digit() || symbol == '.'
        }) && !text[..start].ends_with('\t')
        {
            continue;
        }
        if !is_last
            && (!starts_like_data(inside)
                || is_parenthesis && !is_assigned && !inside.starts_with('('))
        {
            continue;
        }
        match Nesting::default().close(&text[start..]) {
            Ok(Some(length)) => {
                next = start + length;
                // One flat list of up to 25 cells is a row, as a loop over a grid prints it.
                if !array::is_row(&text[start..next]) {
                    items.extend(json::read(
                        Passage::of_line(first, context),
                        &text[start..next],
                    ));
                }
            }
            Ok(None) if items.is_empty() => return read_lines(lines, first, start, context),
            Ok(None) => {
                items.push(Err(
                    first.error(start, "this bracket does not close on its line")
                ));
                break;
            }
            Err(offset) => return Some(Found::one(1, Err(too_deep(first, start + offset)))),
        }
    }
    (!items.is_empty()).then_some(Found { lines: 1, items })
}

fn too_deep(line: &Line, offset: usize) -> ReadError {
    line.error(
        offset,
        format!("brackets are nested deeper than {MAX_NESTING}"),
    )
}

/// Reads a value that goes on below its first line.
fn read_lines(lines: &mut Lines, first: &Line, start: usize, context: Context) -> Option<Found> {
    let opening = first.text[start..].trim_end();
    let has_tokens = |line: &Line| tokens(&line.text).next().is_some();
    let second = (1..8).map_while(|index| lines.peek(index)).find(has_tokens);
    let is_alone = tokens(opening).nth(1).is_none();
    let is_whole_line = |line: &Line| {
        line.text.get(..2) == opening.get(..2)
            && matches!(opening.get(..2), Some("{\"" | "[["))
            && !opening.ends_with('[')
            && !opening.starts_with("[[[")
    };
    match second {
        Some(second) if is_alone && !starts_like_data(&second.text) => return None,
        None if is_alone => return None,
        // In JSON Lines a line that was cut short must not swallow the next.
        Some(second) if is_whole_line(&second) => {
            return Some(Found::one(
                1,
                Err(first.error(first.text.len(), "the line ends before its brackets close")),
            ));
        }
        _ => {}
    }
    let mut nesting = Nesting::default();
    let is_last = |line: &Line| {
        let start = if line.number == first.number {
            start
        } else {
            0
        };
        nesting
            .close(&line.text[start..])
            .map(|end| end.is_some())
            .map_err(|offset| too_deep(line, start + offset))
    };
    let Some(document) = gather(lines, is_last) else {
        return Some(Found::nothing(0));
    };
    let text = &document.text[start..];
    let items = match Nesting::default().close(text) {
        Ok(Some(length)) => json::read(Passage::of_line(&document, context), &text[..length]),
        _ => {
            let cause = format!(
                "the file ends before the bracket of line {} closes",
                first.number
            );
            vec![Err(document.error(document.text.trim_end().len(), cause))]
        }
    };
    Some(Found { lines: 0, items })
}

/// Consumes lines up to the last of a document or of the input, and joins them.
///
/// It gives nothing if the lines starve, or if a limit is passed, which ends the input.
pub(super) fn gather(
    lines: &mut Lines,
    mut is_last: impl FnMut(&Line) -> Result<bool, ReadError>,
) -> Option<Line> {
    let first = lines.may_commit().then(|| lines.peek(0))??;
    let mut text = String::new();
    while let Some(line) = lines.peek(0) {
        lines.advance(1);
        let outcome = match text.len() + line.text.len() {
            _ if line.is_cut => Err(line.error(0, "the line is too long")),
            ..=MAX_DOCUMENT => is_last(&line),
            _ => Err(first.error(
                0,
                format!(
                    "the document is larger than {} MiB; use JSON Lines or CSV",
                    MAX_DOCUMENT >> 20
                ),
            )),
        };
        text.push_str(&line.text);
        text.push('\n');
        match outcome {
            Ok(true) => break,
            Ok(false) => {}
            Err(error) => {
                lines.fail(error);
                return None;
            }
        }
    }
    Some(Line::new(first.number, text.into(), false))
}
