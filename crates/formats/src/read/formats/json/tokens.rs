//! The brackets and words of JSON, and of arrays in Python, C and the like, which no JSON parser
//! takes.

use std::ops::Range;

use crate::limits::MAX_NESTING;

pub(super) const OPENING_BRACKETS: [char; 3] = ['[', '{', '('];
pub(super) const QUOTES: [char; 2] = ['"', '\''];

/// A piece of JSON or of code. Commas, colons and bars are skipped.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    Open,
    Close,
    /// A word or number, or a string with its quotes.
    Atom,
    Comment,
}

/// The tokens of a text other than comments, each with its byte range.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    tokens_and_comments(text).filter(|(token, _)| *token != Token::Comment)
}

fn is_gap(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b',' | b';' | b':' | b'|')
}

fn ends_word(byte: u8) -> bool {
    is_gap(byte)
        || matches!(
            byte,
            b'[' | b']' | b'{' | b'}' | b'(' | b')' | b'%' | b'#' | b'/'
        )
}

/// The offset of the first byte from `from` on that passes the test, or else of the end.
fn find(bytes: &[u8], from: usize, test: impl Fn(u8) -> bool) -> usize {
    let length = bytes[from..].iter().position(|&byte| test(byte));
    length.map_or(bytes.len(), |length| from + length)
}

fn tokens_and_comments(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    let (bytes, mut next) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = find(bytes, next, |byte| !is_gap(byte));
        let (token, end) = match bytes[start..] {
            [] => return None,
            [b'[' | b'{' | b'(', ..] => (Token::Open, start + 1),
            [b']' | b'}' | b')', ..] => (Token::Close, start + 1),
            // Before anything but a word, `--` is a blank.
            [b'#' | b'%', ..]
            | [b'/', b'/', ..]
            | [b'-', b'-', b' ', b'a'..=b'z', ..]
            | [b'-', b'-', b' ', b'A'..=b'Z', b'a'..=b'z', ..] => {
                (Token::Comment, find(bytes, start, |byte| byte == b'\n'))
            }
            [b'/', b'*', ..] => {
                let end = text[start..].find("*/").map(|length| start + length + 2);
                (Token::Comment, end.unwrap_or(bytes.len()))
            }
            [b'"' | b'\'', ..] => (Token::Atom, string_end(bytes, start)),
            _ => (Token::Atom, find(bytes, start + 1, ends_word)),
        };
        next = end;
        Some((token, start..end))
    })
}

/// The text with spaces in place of its comments, so that a JSON parser takes it and places stay.
pub(super) fn without_comments(text: &str) -> String {
    let (mut plain, mut next) = (String::new(), 0);
    for (_, range) in tokens_and_comments(text).filter(|(token, _)| *token == Token::Comment) {
        plain += &text[next..range.start];
        next = range.end;
        plain.extend(
            text[range]
                .chars()
                .map(|symbol| if symbol == '\n' { symbol } else { ' ' }),
        );
    }
    plain + &text[next..]
}

/// The first word, string or list of a text, unless a bracket closes before it.
pub(super) fn next_element(text: &str) -> Option<Range<usize>> {
    let (mut depth, mut start) = (0_usize, 0);
    for (token, range) in tokens(text) {
        if depth == 0 {
            start = range.start;
        }
        match token {
            Token::Open => depth += 1,
            Token::Close => depth = depth.checked_sub(1)?,
            Token::Atom | Token::Comment => {}
        }
        if depth == 0 {
            return Some(start..range.end);
        }
    }
    None
}

/// The elements between the outer brackets. A list keeps its brackets, and a string its quotes.
pub(super) fn elements(list: &str) -> impl Iterator<Item = &str> {
    let mut rest = list.strip_prefix(OPENING_BRACKETS).unwrap_or_default();
    std::iter::from_fn(move || {
        let range = next_element(rest)?;
        let element = &rest[range.clone()];
        rest = &rest[range.end..];
        Some(element)
    })
}

/// The keys of an object, without their quotes, and their values. It holds none of them in memory.
pub(super) fn members(object: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut elements = elements(object);
    std::iter::from_fn(move || Some((elements.next()?.trim_matches(QUOTES), elements.next()?)))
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
                Token::Atom | Token::Comment => {}
            }
        }
        Closing::StillOpen
    }
}
