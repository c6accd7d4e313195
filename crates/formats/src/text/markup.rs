//! The tags and text of XML and HTML, as slices, so that reading can stop and go on at any offset.

use std::borrow::Cow;

use quick_xml::events::Event;
use quick_xml::events::attributes::Attributes;

use crate::cause::Cause;

pub(crate) enum Markup<'a> {
    Open(Tag<'a>),
    /// A closing tag, by its name.
    Close(&'a str),
    /// Text without the white space around it. Entities stay as they are.
    Text(&'a str),
    /// A comment, a declaration or white space.
    Other,
}

/// An opening tag.
#[derive(Clone, Copy)]
pub(crate) struct Tag<'a> {
    pub(crate) name: &'a str,
    /// It closes itself, as `<a/>` does.
    pub(crate) is_empty: bool,
    /// The name and the attributes.
    content: &'a str,
}

impl<'a> Tag<'a> {
    /// The names and values. The values are not unescaped.
    pub(crate) fn attributes(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let mut attributes = Attributes::html(self.content, self.name.len());
        attributes.with_checks(false);
        attributes
            .flatten()
            .filter_map(|attribute| match attribute.value {
                // A name with no value has a literal, which has no place in the text.
                Cow::Borrowed(value)
                    if self
                        .content
                        .as_bytes()
                        .as_ptr_range()
                        .contains(&value.as_ptr()) =>
                {
                    Some((attribute.key.0, value.trim()))
                }
                _ => None,
            })
    }

    /// The value of an attribute whose name may be in either case.
    pub(crate) fn get(self, name: &str) -> Option<&'a str> {
        self.attributes()
            .find(|(key, _)| key.eq_ignore_ascii_case(name))
            .map(|(_, value)| value)
    }
}

/// What a text that is not empty begins with, and its length.
pub(crate) fn next_markup(text: &str) -> Result<(Markup<'_>, usize), Cause> {
    if !text.starts_with('<') {
        let length = text.find('<').unwrap_or(text.len());
        let words = text[..length].trim();
        return Ok((
            if words.is_empty() {
                Markup::Other
            } else {
                Markup::Text(words)
            },
            length,
        ));
    }
    let mut parser = quick_xml::Reader::from_str(text);
    parser.config_mut().allow_unmatched_ends = true;
    let event = parser.read_event().map_err(|error| Cause::Syntax {
        language: "XML",
        detail: error.to_string(),
    })?;
    let tag = |element: &quick_xml::events::BytesStart, is_empty| Tag {
        name: &text[1..][..element.name().as_ref().len()],
        is_empty,
        content: &text[1..][..element.len()],
    };
    let markup = match &event {
        Event::Start(element) => Markup::Open(tag(element, false)),
        Event::Empty(element) => Markup::Open(tag(element, true)),
        Event::End(element) => Markup::Close(&text["</".len()..][..element.len()]),
        Event::CData(data) => Markup::Text(text["<![CDATA[".len()..][..data.len()].trim()),
        _ => Markup::Other,
    };
    Ok((markup, (parser.buffer_position() as usize).max(1)))
}

/// How often the text holds `part`, which is ASCII, in either case.
pub(crate) fn count_tags(text: &str, part: &str) -> usize {
    let is_at = |start: &usize| {
        let found = text.as_bytes()[*start..].get(..part.len());
        found.is_some_and(|found| found.eq_ignore_ascii_case(part.as_bytes()))
    };
    memchr::memchr_iter(b'<', text.as_bytes())
        .filter(is_at)
        .count()
}
