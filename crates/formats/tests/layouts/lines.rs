//! Puzzles on one line.

use ninefold_core::grid::Cell;
use ninefold_formats::ReadOptions;

use crate::common::{A, B, SOLVED_A, assert_each_gives, joined, outcomes_with, record};
use crate::zeros;

#[test]
fn a_line_may_have_anything_around_its_puzzle() {
    let (z, hash) = (zeros(A), "123456789012");
    assert_each_gives(
        &[A],
        [
            format!("{A}:1:{SOLVED_A}"),
            format!("{A} {SOLVED_A}\n"),
            format!("{SOLVED_A},{z}\n"),
            format!("{hash} {z}  9.1\n"),
            format!("1234123412341234 {z}\n"),
            format!("#12 {A}\n"),
            format!("17. {A} - Golden Nugget"),
            format!("99574,21,0,gsf,{A},2007-01-01"),
            format!("550e8400-1294-4144-1716-446655440000,{z}"),
            format!("9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08 {A}"),
            format!("grid1 = '{z}'"),
            format!("Try this one: [code]{A}[/code] (SE 7.1)"),
            format!("Puzzle: {A}\nSolution: {SOLVED_A}\n"),
            format!("9x9:{z}"),
            format!("{}\n{A}\n{}\n", "-".repeat(81), "*".repeat(81)),
            format!("# {B}\n{A}\n// {B}\n"),
            A.replace('.', "x"),
            A.replace('.', " "),
            A.replace('.', "·"),
            joined(&z, "").replace('\n', " "),
            joined(A, "").replace('\n', "/"),
            joined(&z, " ").replace('\n', " "),
            joined(&z, ",").replace('\n', ","),
            joined(A, ",").replace('\n', ",").replace('.', "")[..]
                .strip_suffix(',')
                .unwrap()
                .to_owned(),
            format!("https://example.org/#p={A}"),
            format!(
                "See www.sudokuwiki.org/sudoku.htm?bd={z} and https://www.sudokuwiki.org/Killer_Combos"
            ),
        ],
    );
}

#[test]
fn sixteen_cells_are_a_small_puzzle_unless_a_larger_symbol_follows() {
    let large = format!(
        "{}1.2.............{}G...........9...",
        ".".repeat(16),
        ".".repeat(13 * 16)
    );
    let lines: String = (0..16)
        .map(|row| format!("{}\n", &large[row * 16..][..16]))
        .collect();
    assert_each_gives(&[&large], [lines.clone(), lines.to_lowercase()]);
    assert_each_gives(
        &["1.....2..3.....4"],
        [
            "7 1000002003000004 easy",
            "1 0 0 0 0 0 2 0 0 3 0 0 0 0 0 4",
            "1...\n..2.\n.3..\n...4",
            "[[1,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,4]]",
        ]
        .map(str::to_owned),
    );

    let small = "1...............\n".repeat(16);
    let with_size = |size| {
        outcomes_with(
            &small,
            &ReadOptions {
                size,
                ..ReadOptions::default()
            },
        )
        .len()
    };
    assert_eq!((with_size(None), with_size(Some(16))), (16, 1));
}

#[test]
fn a_link_of_the_web_game_keeps_its_pencil_mark_clues_and_its_version() {
    let link = "https://example.org/?v=7#p=1.....2..3......";
    let marked = record(format!("{link}&only=---------------24&v=1"));
    let allowed: Vec<u8> = marked
        .grid()
        .allowed(Cell::new(3, 3))
        .iter()
        .map(|digit| digit.get())
        .collect();
    assert_eq!(allowed, [2, 4]);

    for (keys, cause) in [
        ("&v=2", "newer version"),
        ("&only=4", "one list for each cell"),
    ] {
        let read = ninefold_formats::read_text(&format!("{link}{keys}"), &ReadOptions::default());
        assert!(
            matches!(&read[..], [Err(error)] if error.cause().contains(cause)),
            "{read:?}"
        );
    }
}
