//! Other files of the kinds that the samples stand for. Each must give exactly its puzzles.

#[path = "../common/mod.rs"]
mod common;

mod code;
mod drawn;
mod lines;
mod markup;
mod saved_games;
mod tables;

use crate::common::{A, SOLVED_A, rows};

fn zeros(text: &str) -> String {
    text.replace('.', "0")
}

/// A grid with a rule above, below and between its bands.
fn framed(puzzle: &str, rule: &str, row: impl Fn(usize, &[&str]) -> String) -> String {
    rows(puzzle, |number, cells| if number % 3 == 0 { format!("{rule}\n") } else { String::new() } + &row(number, &cells)) + rule + "\n"
}

fn nested(puzzle: &str, open: &str, separator: &str, close: &str) -> String {
    rows(puzzle, |_, cells| {
        format!("{open}{}{close}", cells.join(separator))
    })
}

/// Each cell of A as text, from its row and column (from 0), its given or 0, and its solution.
fn cells(separator: &str, cell: impl Fn(usize, usize, u8, u8) -> String) -> String {
    let digits = A.bytes().zip(SOLVED_A.bytes()).enumerate();
    let texts = digits.map(|(index, (given, solved))| {
        cell(
            index / 9,
            index % 9,
            given.saturating_sub(b'0'),
            solved - b'0',
        )
    });
    texts
        .filter(|text| !text.is_empty())
        .collect::<Vec<_>>()
        .join(separator)
}

fn givens(separator: &str, cell: impl Fn(usize, usize, u8) -> String) -> String {
    cells(separator, |row, column, given, _| match given {
        0 => String::new(),
        _ => cell(row, column, given),
    })
}
