//! Variant puzzles are read with all their rules, or refused with the cause.

#[path = "../common/mod.rs"]
mod common;

mod fpuzzles;
mod line;
mod other_programs;
mod signs;

use ninefold_core::rules::Variant;
use ninefold_formats::native::rules_text;
use ninefold_formats::{ReadOptions, Reader, read_bytes};

const SMALL: &str = "1.....2..3.....4";

/// The rules of each record, or its error.
fn rules_with(text: &str, variants: &[Variant]) -> Vec<String> {
    let options = ReadOptions {
        variants: variants.to_vec(),
        ..ReadOptions::default()
    };
    let items = read_bytes(text.as_bytes(), &options).into_iter();
    let describe = |item: ninefold_formats::read::ReadResult| match item {
        Ok(record) => rules_text(record.grid().rules()),
        Err(error) => error.to_string(),
    };
    items.map(describe).collect()
}

fn assert_outcomes(cases: &[(String, &str)]) {
    for (text, expected) in cases {
        assert_eq!(rules_with(text, &[]), [*expected], "{text}");
    }
}

fn warnings(text: &str) -> Vec<String> {
    let mut reader = Reader::of_text(text, &ReadOptions::default());
    assert!(reader.by_ref().all(|item| item.is_ok()));
    reader
        .take_warnings()
        .iter()
        .map(|warning| warning.cause())
        .collect()
}
