//! The keys of ninefold's own links that the file reader and the web game both need.

use ninefold_core::grid::{Digit, DigitSet, Grid, Shape};

/// The base in which `only=` writes digits.
pub const RADIX: u32 = Shape::MAX_SIDE as u32 + 1;

/// Refuses a value of `v=` that this release does not know. Without the key, the version is 1.
pub fn check_version(version: Option<&str>) -> Result<(), &'static str> {
    match version {
        None | Some("1") => Ok(()),
        Some(_) => Err("the link is from a newer version of ninefold"),
    }
}

/// Applies `only=`, the clues that are pencil marks: each cell's digits, parted by `-`, and none for any.
pub fn restrict(clues: &mut Grid, lists: &str) -> Result<(), String> {
    let shape = clues.shape();
    if lists.split('-').count() != shape.cell_count() {
        return Err("only= does not have one list for each cell".to_owned());
    }
    for (cell, list) in shape
        .cells()
        .zip(lists.split('-'))
        .filter(|(_, list)| !list.is_empty())
    {
        let digits: Option<DigitSet> = list
            .chars()
            .map(|symbol| Digit::new(symbol.to_digit(RADIX)? as u8))
            .collect();
        clues.restrict(
            cell,
            digits.ok_or_else(|| format!("only= is wrong in {cell}"))?,
        );
    }
    Ok(())
}
