#![allow(dead_code, reason = "each test file uses its own part")]

use std::path::{Path, PathBuf};

use ninefold_formats::{ReadError, ReadOptions, Record, read_bytes};

/// Two puzzles, and the solution of the first.
pub const A: &str =
    "...1.6.8..81.57......9....7.......38.24...91.39.......2....96.....43.87..4.6.1...";
pub const B: &str =
    "7..5...9694.....2.....64.....17.3..4..7...8..5..4.81.....68.....9.....1886...9..5";
pub const SOLVED_A: &str =
    "972146583681357294435982167516294738824763915397518426253879641169435872748621359";

/// The puzzle as a line, or the error.
pub fn describe(item: &Result<Record, ReadError>) -> String {
    match item {
        Ok(record) => record.grid().to_string(),
        Err(error) => error.to_string(),
    }
}

pub fn outcomes(text: impl AsRef<[u8]>) -> Vec<String> {
    outcomes_with(text, &ReadOptions::default())
}

pub fn outcomes_with(text: impl AsRef<[u8]>, options: &ReadOptions) -> Vec<String> {
    read_bytes(text.as_ref(), options)
        .iter()
        .map(describe)
        .collect()
}

/// The only record of a text.
pub fn record(text: impl AsRef<[u8]>) -> Record {
    let mut items = read_bytes(text.as_ref(), &ReadOptions::default());
    assert_eq!(items.len(), 1, "{items:?}");
    items.remove(0).unwrap()
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(name)
}

/// Each sample's name and bytes, and the puzzles that it means.
pub fn samples() -> Vec<(String, Vec<u8>, Vec<String>)> {
    let paths = std::fs::read_dir(fixture("samples"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let sample = |path: PathBuf| {
        let expected = std::fs::read_to_string(path.with_extension("expected")).unwrap();
        let name = path.file_name().unwrap().to_string_lossy().into_owned();
        (
            name,
            std::fs::read(&path).unwrap(),
            expected.lines().map(str::to_owned).collect(),
        )
    };
    paths
        .filter(|path| path.extension().unwrap() != "expected")
        .map(sample)
        .collect()
}

/// The rows of a 9x9 puzzle, each made from its number and cells, and joined as lines.
pub fn rows(puzzle: &str, row: impl Fn(usize, Vec<&str>) -> String) -> String {
    let cells = |number: usize| {
        (0..9)
            .map(|column| &puzzle[number * 9 + column..][..1])
            .collect()
    };
    (0..9)
        .map(|number| row(number, cells(number)) + "\n")
        .collect()
}

/// The rows with this text between the cells.
pub fn joined(puzzle: &str, separator: &str) -> String {
    rows(puzzle, |_, cells| cells.join(separator))
}

/// A row with bars between its boxes.
pub fn barred(cells: &[&str]) -> String {
    cells
        .chunks(3)
        .map(|stack| stack.join(" "))
        .collect::<Vec<_>>()
        .join(" | ")
}

/// Checks many texts at once, and shows every one that was read wrongly.
pub fn assert_all(
    cases: impl IntoIterator<Item = (String, Vec<String>)>,
    matches: fn(&str, &str) -> bool,
) {
    let mut failures = String::new();
    for (text, expected) in cases {
        let got = outcomes(&text);
        if got.len() != expected.len()
            || !got
                .iter()
                .zip(&expected)
                .all(|(got, expected)| matches(got, expected))
        {
            failures += &format!("\n{text}\n  expected {expected:?}\n  got {got:?}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

/// Checks that each text gives these outcomes: a puzzle's line, or a part of an error's message.
pub fn assert_each_gives(expected: &[&str], texts: impl IntoIterator<Item = String>) {
    let expected = Vec::from_iter(expected.iter().map(|&outcome| outcome.to_owned()));
    let cases = texts.into_iter().map(|text| (text, expected.clone()));
    assert_all(cases, |got, expected| {
        got == expected || got.contains(' ') && got.contains(expected)
    });
}
