//! The `key=value` pairs of a web address.

use std::borrow::Cow;
use std::ops::Range;

/// The value of one key in a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter<'a> {
    /// The bytes of the link that hold the value.
    pub span: Range<usize>,
    /// The value, with its `%` escapes decoded.
    pub value: Cow<'a, str>,
}

/// The first value of a key, in either case, in a link's query or after its `#`.
pub fn parameter<'a>(link: &'a str, key: &str) -> Option<Parameter<'a>> {
    let mut start = 0;
    for pair in link.split(['?', '&', '#']) {
        let end = start + pair.len();
        if let Some(equals) = pair.find('=')
            && let Some((name, value)) = form_urlencoded::parse(pair.as_bytes()).next()
            && name.eq_ignore_ascii_case(key)
        {
            let span = start + equals + 1..end;
            return Some(Parameter { span, value });
        }
        start = end + 1;
    }
    None
}
