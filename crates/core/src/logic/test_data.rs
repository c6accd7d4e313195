//! The puzzles and tables that the tests read.

use std::path::PathBuf;

use crate::grid::{Grid, Puzzle};
use crate::solve::Solver;

/// A file of `tests/data`.
pub(super) fn committed(name: &str) -> Vec<String> {
    let package = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    records(package.join("tests/data").join(name))
}

/// A file that is too large for the repository, or may not be copied into it.
///
/// The tests that call this are ignored, and fail when the file is absent.
pub(super) fn external(name: &str) -> Vec<String> {
    let folder = std::env::var_os("NINEFOLD_TEST_DATA")
        .unwrap_or_else(|| panic!("set NINEFOLD_TEST_DATA to the folder that holds {name}"));
    records(PathBuf::from(folder).join(name))
}

/// How much of a large set to check: `usual`, or all of it if `NINEFOLD_FULL_SETS` is set.
pub(super) fn sample_size(usual: usize) -> usize {
    match std::env::var_os("NINEFOLD_FULL_SETS") {
        Some(_) => usize::MAX,
        None => usual,
    }
}

/// The lines of a file, less comments and a header. There is at least one.
fn records(path: PathBuf) -> Vec<String> {
    let text = std::fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let is_record = |line: &&str| !line.starts_with('#') && !line.starts_with("puzzle\t");
    let records: Vec<String> = text.lines().filter(is_record).map(str::to_owned).collect();
    assert!(!records.is_empty(), "{} is empty", path.display());
    records
}

/// The puzzle that a line of cells states.
pub(super) fn puzzle(text: impl AsRef<str>) -> Puzzle {
    proven(&text.as_ref().parse().unwrap())
}

pub(super) fn proven(grid: &Grid) -> Puzzle {
    Solver::new().check(grid).unwrap().unique().unwrap()
}
