//! Options as the API and the packages take them: by name, and spelt as the commands' flags are.

use std::fmt::{self, Display};
use std::str::FromStr;

use ninefold_core::rules::Variant;
use ninefold_formats::native::check_rules;
use ninefold_formats::read::{read_json, read_plain_line};
use ninefold_formats::{ReadError, ReadOptions, ReadWarning, Reader, Record};
use serde_json::{Value, json};

/// An option whose value cannot be used. It displays as the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionError(String);

impl OptionError {
    /// An error whose cause names the option.
    pub fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }

    pub(crate) fn of(key: &str, cause: impl Display) -> Self {
        Self(format!("{key}: {cause}"))
    }
}

impl Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for OptionError {}

/// Parses an option as the command line does.
pub fn parse_option<T: FromStr<Err: Display>>(
    key: &str,
    text: Option<&str>,
) -> Result<Option<T>, OptionError> {
    let value = text.map(str::parse).transpose();
    value.map_err(|error| OptionError::of(key, error))
}

/// The option `variant`: names separated by commas.
pub(crate) fn parse_variants(list: Option<&str>) -> Result<Vec<Variant>, OptionError> {
    let names = list.unwrap_or_default().split(',').map(str::trim);
    names
        .filter(|name| !name.is_empty())
        .filter_map(|name| parse_option("variant", Some(name)).transpose())
        .collect()
}

/// How to read puzzles that are given one at a time. The default detects everything.
#[derive(Clone, Debug, Default)]
pub struct PuzzleOptions {
    reading: ReadOptions,
    rules: Option<String>,
}

impl PuzzleOptions {
    /// From the options `box`, `rules` and `variant`.
    pub fn new(
        boxes: Option<&str>,
        rules: Option<&str>,
        variant: Option<&str>,
    ) -> Result<Self, OptionError> {
        let reading = ReadOptions {
            boxes: parse_option("box", boxes)?,
            variants: parse_variants(variant)?,
            ..ReadOptions::default()
        };
        let rules = rules.filter(|rules| !rules.is_empty());
        let checked = rules.map_or(Ok(()), check_rules);
        checked.map_err(|error| OptionError::of("rules", error))?;
        Ok(Self {
            reading,
            rules: rules.map(str::to_owned),
        })
    }

    /// Whether no option was given.
    #[inline]
    pub fn is_default(&self) -> bool {
        self.reading.boxes.is_none() && self.reading.variants.is_empty() && self.rules.is_none()
    }

    /// The one puzzle of a text, which is read as a file would be.
    pub fn read_text(&self, text: &str) -> Result<Record, ReadError> {
        self.read_text_warning(text, drop)
    }

    /// Like [`read_text`](Self::read_text), and `warn` hears what the reader doubted.
    #[inline]
    pub fn read_text_warning(
        &self,
        text: &str,
        warn: impl FnMut(ReadWarning),
    ) -> Result<Record, ReadError> {
        if self.is_default()
            && let Some(record) = read_plain_line(text)
        {
            return Ok(record);
        }
        if self.rules.is_some() {
            return self.read_json_warning(&text.into(), warn);
        }
        let mut reader = Reader::of_text(text, &self.reading);
        let record = reader.only_record()?;
        reader.take_warnings().into_iter().for_each(warn);
        Ok(record)
    }

    /// The one puzzle of a string, an array of rows, or an object such as `convert` writes.
    pub fn read_json(&self, value: &Value) -> Result<Record, ReadError> {
        self.read_json_warning(value, drop)
    }

    /// Like [`read_json`](Self::read_json), and `warn` hears what the reader doubted.
    pub fn read_json_warning(
        &self,
        value: &Value,
        warn: impl FnMut(ReadWarning),
    ) -> Result<Record, ReadError> {
        let mut record = match (value, &self.rules) {
            (_, Some(rules)) => read_json(&json!({"puzzle": value, "rules": rules}), &self.reading),
            (Value::String(text), None) => return self.read_text_warning(text, warn),
            (_, None) => read_json(value, &self.reading),
        }?;
        record.take_warnings().into_iter().for_each(warn);
        Ok(record)
    }
}
