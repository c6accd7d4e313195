//! Parsers for the values of options, each with the words that help and a shell's completion offer.

use std::ffi::OsStr;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};
use ninefold_core::generate::Symmetry;
use ninefold_core::logic::{Level, Technique};
use ninefold_formats::{InputFormat, OutputFormat};
use ninefold_words::Language;

pub fn language() -> impl TypedValueParser<Value = Language> {
    Offering(Language::from_str, || {
        Language::ALL.map(Language::tag).into()
    })
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    Offering(Level::from_str, || Level::ALL.map(Level::id).into())
}

pub fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    Offering(Symmetry::from_str, || {
        Symmetry::ALL.iter().map(|symmetry| symmetry.id()).collect()
    })
}

pub fn technique() -> impl TypedValueParser<Value = Technique> {
    let parse = |text: &str| {
        text.parse()
            .map_err(|_| format!("expected one of {}", technique_ids().join(", ")))
    };
    Offering(parse, technique_ids)
}

pub fn technique_ids() -> Vec<&'static str> {
    Technique::ALL
        .iter()
        .map(|technique| technique.id())
        .collect()
}

pub fn input_format() -> impl TypedValueParser<Value = InputFormat> {
    Offering(InputFormat::from_str, || InputFormat::NAMES.into())
}

pub fn output_format() -> impl TypedValueParser<Value = OutputFormat> {
    Offering(OutputFormat::from_str, || OutputFormat::NAMES.into())
}

/// A parser and the words to offer. Unlike clap's own list it may take more, such as a level's number.
#[derive(Clone)]
struct Offering<P>(P, fn() -> Vec<&'static str>);

impl<P: TypedValueParser> TypedValueParser for Offering<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.0.parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.1().into_iter().map(PossibleValue::new)))
    }
}
