//! One level of valid JSON. Values stay slices of the text, so that errors have a place.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// An object's members in their order, repeated keys included. Escapes in keys stay as they are.
#[derive(Default)]
pub(super) struct JsonMembers<'a>(pub(super) Vec<(&'a str, &'a str)>);

impl<'a> JsonMembers<'a> {
    /// The members of an object. Any other value has none.
    pub(super) fn of(text: &'a str) -> Self {
        Self::of_whole(text).unwrap_or_default()
    }

    /// The members, if the text is one valid object and no more.
    pub(super) fn of_whole(text: &'a str) -> Option<Self> {
        let mut parser = serde_json::Deserializer::from_str(text);
        let members = parser.deserialize_map(Self::default()).ok()?;
        parser.end().is_ok().then_some(members)
    }

    /// The first value of a key, in either case.
    pub(super) fn get(&self, key: &str) -> Option<&'a str> {
        self.0
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(key))
            .map(|&(_, value)| value)
    }
}

impl<'de> Visitor<'de> for JsonMembers<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            self.0.push((unquoted(name.get()), value.get()));
        }
        Ok(self)
    }
}

/// The elements of an array. Any other value has none.
pub(super) fn elements(text: &str) -> Vec<&str> {
    serde_json::from_str::<Vec<&RawValue>>(text)
        .unwrap_or_default()
        .into_iter()
        .map(RawValue::get)
        .collect()
}

pub(super) fn is_string(text: &str) -> bool {
    text.starts_with('"')
}

pub(super) fn unquoted(text: &str) -> &str {
    text.trim_matches('"')
}
