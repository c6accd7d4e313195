//! The `key=value` pairs of a web address.

use std::borrow::Cow;
use std::ops::Range;

use percent_encoding::{percent_decode, percent_decode_str};

/// The value of one key in a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter<'a> {
    /// The bytes of the link that hold the value.
    pub span: Range<usize>,
    /// The value, with its `%` escapes decoded.
    pub value: Cow<'a, str>,
}

/// The first value of a key, in either case, in a link's query or after its `#`.
///
/// Mail and chat programs escape whole links, so `%26` and `&amp;` count as `&`, and `%3D` as `=`.
pub fn parameter<'a>(link: &'a str, key: &str) -> Option<Parameter<'a>> {
    let mut start = 0;
    loop {
        let separator = find_sign(&link[start..], b"?&#");
        let end = separator.as_ref().map_or(link.len(), |at| start + at.start);
        let pair = &link[start..end];
        if let Some(equals) = find_sign(pair, b"=")
            && is_key(&pair[..equals.start], key)
        {
            return Some(Parameter {
                span: start + equals.end..end,
                value: decoded(&pair[equals.end..]),
            });
        }
        start += separator?.end;
    }
}

/// Where the first of some signs stands, as itself or as its `%` escape.
pub(super) fn find_sign(text: &str, signs: &[u8]) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    (0..bytes.len()).find_map(|at| {
        let (sign, length) = match bytes[at] {
            b'%' => (percent_decode(&bytes[at..]).next()?, "%26".len()),
            byte => (byte, 1),
        };
        signs.contains(&sign).then_some(at..at + length)
    })
}

/// What is left of an `&amp;` or `&#38;` before the name does not count.
fn is_key(name: &str, key: &str) -> bool {
    let name = decoded(name);
    let own = name.rsplit_once(';').map_or(&*name, |(_, own)| own);
    own.eq_ignore_ascii_case(key)
}

/// A form writes a space as `+`.
fn decoded(text: &str) -> Cow<'_, str> {
    let decoded = percent_decode_str(text).decode_utf8_lossy();
    if text.contains('+') {
        decoded.replace('+', " ").into()
    } else {
        decoded
    }
}
