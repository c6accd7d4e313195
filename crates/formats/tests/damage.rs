//! Damage is reported in its place, the other records go on, and nothing is misread.

mod common;

use common::{A, B, SOLVED_A, assert_all, barred, joined, outcomes, rows};
use ninefold_formats::limits::{MAX_LINE, MAX_NESTING};
use ninefold_formats::{ReadOptions, Reader, read_text};

/// Each outcome must contain its expected part.
fn assert_each<const N: usize>(cases: [(String, &[&str]); N]) {
    let cases = cases
        .map(|(text, expected)| (text, expected.iter().map(|&part| part.to_owned()).collect()));
    assert_all(cases, |got, expected| got.contains(expected));
}

#[test]
fn a_damaged_line_is_an_error_between_its_neighbours() {
    let between = |line: &str| format!("{A}\n{line}\n{B}\n");
    assert_each([
        (between(&A[..40]), &[A, "2:41: 40 cells, 81 needed", B]),
        (between(&A[..20]), &[A, "20 cells, 81 needed", B]),
        (between(&A[..7]), &[A, "7 cells, 81 needed", B]),
        (between(&A[..36]), &[A, "36 cells, 81 needed", B]),
        (
            between(&A.replace('9', ".")[..64]),
            &[A, "64 cells, 81 needed", B],
        ),
        (
            between(&format!("{} 5", &A[..80])),
            &[A, "80 cells, 81 needed", B],
        ),
        (
            between(&format!("{} {SOLVED_A}", &A[..80])),
            &[A, "80 cells, 81 needed", B],
        ),
        (
            between(&format!("7.00035E+80,{SOLVED_A}")),
            &[A, "rounded number", B],
        ),
        (between(&format!("{A}{B}")), &[A, "162 cells, 81 needed", B]),
        (
            between(&A.replacen('8', "B", 1)),
            &[A, "2:8: letter 'B' is not a cell", B],
        ),
        (
            between(&A.replacen('8', "\u{1b}", 1)),
            &[A, "2:8: '\\u{1b}' is not a cell", B],
        ),
        (between(&A.replace("...", "…")), &[A, "three dots", B]),
        (between("3x3:2_9c5_6f1c5"), &[A, "cells, 81 needed", B]),
        (
            between("3x3#123456789012345"),
            &[A, "seed holds no grid", B],
        ),
        (
            between("https://www.sudokuwiki.org/sudoku.htm?bd=S9B0a0b0c"),
            &[A, "S9B", B],
        ),
        (
            between("https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA"),
            &[A, "f-puzzles", B],
        ),
        (
            "...13......44...\n...41......24..\n.1....2..4....4.\n".to_owned(),
            &["...13", "15 cells, 16 needed", ".1.."],
        ),
        (
            "...13......44...\n...41...5..24...\n.1....2..4....4.\n".to_owned(),
            &["...13", "5 is out of range", ".1.."],
        ),
    ]);
}

#[test]
fn a_damaged_grid_never_borrows_rows_from_the_next() {
    let (a, b) = (joined(A, ""), joined(B, ""));
    let boxed = rows(A, |_, cells| barred(&cells));
    assert_each([
        (
            format!("{}\n{b}", &a[..80]),
            &["grid ends after 8 of 9 rows", B],
        ),
        (
            format!("{}\n{b}", &a[..30]),
            &["grid ends after 3 of 9 rows", B],
        ),
        (
            format!("Grid 01\n{}Grid 02\n{b}", &a[..80]),
            &[
                "9:10: grid ends after 8 of 9 rows (grid began on line 2)",
                B,
            ],
        ),
        (format!("{a}{}\n{b}", &a[..10]), &["grid has 10 rows", B]),
        (
            format!("{}\n{b}", &a[1..]),
            &["1:9: row has 8 cells, 9 needed", B],
        ),
        (
            format!("{}\n{b}", a.replacen(".24...91.", "ab4cd.91.", 1)),
            &["5:1: letter 'a'", B],
        ),
        (boxed.replacen("5 7", "5", 1), &["2:20: row has 8 cells"]),
        (
            joined(&A.replace('.', "0"), " ").replacen('8', "18", 1),
            &["18 is out of range"],
        ),
        (
            rows(A, |_, cells| cells[..8].join(",").replace('.', "")),
            &["rows"],
        ),
        (
            joined(A, ",").replace('.', "").replacen(",8,", ",8", 1),
            &["row has 8 cells"],
        ),
        (
            format!("{}\n{}", &joined(A, ",")[..8 * 18], joined(B, ",")),
            &["8 of 9 rows", B],
        ),
        (
            format!("{}\n{}", &joined(A, ",")[18..], joined(B, ",")),
            &["8 of 9 rows", B],
        ),
    ]);
}

#[test]
fn a_damaged_record_never_falls_back_on_its_solution() {
    let csv = |record: &str| format!("id,puzzle,solution\n{record}\n2,{B},{SOLVED_A}\n");
    assert_each([
        (
            csv(&format!("1,,{SOLVED_A}")),
            &["2:3: the puzzle field is empty", B],
        ),
        (csv(&format!("1,n/a,{SOLVED_A}")), &["2:", B]),
        (
            format!("id,puzzle,solution\n2,{B},{SOLVED_A}\n{A},{SOLVED_A}\n"),
            &[B, "only 2 fields"],
        ),
        (
            format!("id,solution\n1,{SOLVED_A}\n"),
            &["no puzzle column"],
        ),
        (
            format!("{{\"puzzle\":\"{}\",\"solution\":\"{SOLVED_A}\"}}", &A[1..]),
            &["80 cells"],
        ),
        (
            format!("{{\"solution\":\"{SOLVED_A}\"}}"),
            &["no puzzle in this JSON"],
        ),
        (
            format!("{{\"puzzle\":\"{A}\"\n{{\"puzzle\":\"{B}\"}}\n"),
            &["1:94: the line ends before", B],
        ),
        (
            format!("[\n{{\"puzzle\":\"{A}\"}},\n{{\"puzzle\":null}},\n{{\"puzzle\":\"{B}\"}}]"),
            &[A, "3:1: no puzzle", B],
        ),
        (format!("{{\n\"puzzle\":\"{A}\",\n}}"), &["3:1: bad JSON"]),
        (format!("[\"{A}\",\"12.\",\"{B}\"]"), &[A, "3 cells", B]),
        (
            format!(
                "[\n{}]",
                rows(A, |number, cells| format!(
                    "[{}],",
                    cells[usize::from(number == 2)..]
                        .join(",")
                        .replace('.', "0")
                ))
            ),
            &["4:1: row has 8 cells"],
        ),
        (
            format!("<opensudoku>\n<game data=\"123\"/>\n<game data=\"{B}\"/>\n"),
            &["2:16: 3 cells", B, "ends before the XML"],
        ),
    ]);
}

#[test]
fn variants_that_cannot_be_read_are_refused_by_name() {
    let crooked = rows(A, |number, cells| {
        format!(
            "{} | {}",
            cells[..number % 5 + 1].join(" "),
            cells[number % 5 + 1..].join(" ")
        )
    });
    assert_each([
        (
            format!("{{\"puzzle\":\"{A}\",\"cages\":[{{\"sum\":3}}]}}"),
            &["killer"][..],
        ),
        (
            format!("{{\"variant\":\"diagonal\",\"puzzle\":\"{A}\"}}"),
            &["diagonal"],
        ),
        (
            format!("puzzle,type\n{A},Sudoku X\n{B},classic\n"),
            &["diagonal", B],
        ),
        (
            format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd={A}"),
            &["jigsaw"],
        ),
        (
            format!("# Diagonal Sudoku\n{A}\n# Classic\n{B}\n"),
            &["diagonal", B],
        ),
        (format!("# diagonal symmetry, a killer\n{A}\n"), &[A]),
        (crooked, &["jigsaw"]),
    ]);
}

#[test]
fn the_excerpt_is_short_and_cannot_drive_a_terminal() {
    let text = format!("{}\u{1b}[2J\u{202e}{}", &A[..70], A.repeat(5));
    let report = read_text(&text, &ReadOptions::default())
        .remove(0)
        .unwrap_err()
        .report("a\u{7}.txt");
    assert!(
        report.starts_with("a\\u{7}.txt:1:") && report.contains("\\u{1b}[2J\\u{202e}"),
        "{report}"
    );
    assert!(
        report.len() < 250 && report.lines().count() == 2,
        "{report}"
    );
}

#[test]
fn what_is_past_a_limit_is_refused() {
    assert_eq!(
        outcomes(format!("{}\n{A}", "1".repeat(MAX_LINE + 1))),
        ["1:1: the line is longer than 1 MiB", A]
    );
    assert_eq!(
        outcomes("[".repeat(1000)),
        [format!(
            "1:{}: brackets are nested deeper than 32",
            MAX_NESTING + 1
        )]
    );
    assert!(outcomes("[\n".repeat(1000))[0].contains("nested deeper"));
    assert!(outcomes(format!("<opensudoku>{}", "<a>".repeat(1000)))[0].contains("nested deeper"));
    assert!(outcomes(b"\x1f\x8b\x08\0")[0].contains("gzip"));
    let endless: Vec<_> = Reader::new(std::io::repeat(b'1'), &ReadOptions::default()).collect();
    assert!(matches!(&endless[..], [Err(error)] if error.cause().contains("no line ends within")));
}
