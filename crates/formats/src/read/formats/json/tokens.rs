//! The brackets and words of JSON, and of arrays in Python, C and the like, which no JSON parser
//! takes.

use std::ops::Range;

use crate::limits::MAX_NESTING;

pub(super) const OPENING_BRACKETS: [char; 3] = ['[', '{', '('];
pub(super) const QUOTES: [char; 2] = ['"', '\''];

/// A piece of JSON or of code. Commas, colons and comments are skipped.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    Open,
    Close,
    /// A word or number, or a string with its quotes.
    Atom,
}

/// The tokens of a text, each with its byte range.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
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
        let is_escape = byte == b'\\' && bytes.get(next + 1).is_some_and(u8::is_ascii_graphic);
        next += if is_escape { 2 } else { 1 };
        if byte == bytes[start] {
            break;
        }
    }
    next
}

/// Follows brackets from line to line.
#[derive(Default)]
pub(super) struct Nesting {
    depth: usize,
}

/// What became of the first bracket within a text.
pub(super) enum Closing {
    /// It closed, just before this offset.
    At(usize),
    StillOpen,
    /// The bracket at this offset is past the limit.
    TooDeep(usize),
}

impl Nesting {
    pub(super) fn follow(&mut self, text: &str) -> Closing {
        for (token, range) in tokens(text) {
            match token {
                Token::Open if self.depth == MAX_NESTING => return Closing::TooDeep(range.start),
                Token::Open => self.depth += 1,
                Token::Close if self.depth <= 1 => return Closing::At(range.end),
                Token::Close => self.depth -= 1,
                Token::Atom => {}
            }
        }
        Closing::StillOpen
    }
}
