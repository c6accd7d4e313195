use ninefold_core::grid::Grid;
use ninefold_core::rules::Variant;

use super::cages::CageMap;

/// The blanks or open edges that `z` stands for.
const LONGEST_RUN: usize = 26;

pub(super) fn id(grid: &Grid) -> String {
    let (shape, rules, cages) = (grid.shape(), grid.rules(), CageMap::of(grid));
    let side = shape.side();
    let size = match rules.regions() {
        Some(_) => format!("{side}j"),
        None => shape.to_string(),
    };
    let diagonals = if rules.variants().contains(&Variant::Diagonal) {
        "x"
    } else {
        ""
    };
    let killer = if cages.is_some() { "k" } else { "" };
    let mut fields = vec![numbers(grid.values())];
    fields.extend(rules.regions().map(|regions| walls(regions, side)));
    if let Some(cages) = cages {
        fields.extend([walls(&cages.firsts, side), numbers(&cages.sums)]);
    }
    format!("{size}{diagonals}{killer}:{}", fields.join(","))
}

/// A letter for each run of blanks, and `_` between two numbers.
fn numbers<T: Copy + Into<u16>>(values: &[T]) -> String {
    let values: Vec<u16> = values.iter().map(|&value| value.into()).collect();
    let mut text = String::new();
    for run in values.chunk_by(|&one, &next| one == 0 && next == 0) {
        if run[0] == 0 {
            text.extend(run.chunks(LONGEST_RUN).map(|blanks| letter(blanks.len())));
            continue;
        }
        if text.ends_with(|last: char| last.is_ascii_digit()) {
            text.push('_');
        }
        text += &run[0].to_string();
    }
    text
}

/// The edges within rows, then those within columns, then a closing wall.
fn walls<T: PartialEq>(labels: &[T], side: usize) -> String {
    let edges = || (0..side).flat_map(|line| (1..side).map(move |place| (line, place)));
    let within_rows = edges().map(|(row, column)| (row * side + column, 1));
    let within_columns = edges().map(|(column, row)| (row * side + column, side));
    let are_open = within_rows
        .chain(within_columns)
        .map(|(cell, back)| labels[cell] == labels[cell - back]);
    let are_open: Vec<bool> = are_open.collect();
    let mut text = String::new();
    for run in are_open.split(|&is_open| !is_open) {
        text += &"z".repeat(run.len() / LONGEST_RUN);
        text.push(match run.len() % LONGEST_RUN {
            0 => '_',
            length => letter(length),
        });
    }
    text
}

fn letter(length: usize) -> char {
    char::from(b'a' + length as u8 - 1)
}
