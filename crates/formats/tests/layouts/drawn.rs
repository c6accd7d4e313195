//! Grids with one row a line.

use ninefold_core::grid::Shape;
use ninefold_formats::ReadOptions;

use crate::common::{A, B, SOLVED_A, assert_each_gives, barred, joined, record, rows};
use crate::{framed, nested, zeros};

#[test]
fn drawn_grids_come_in_many_frames() {
    let rule = "+-------+-------+-------+";
    let spaces = A.replace('.', " ");
    let boxed = |puzzle: &str| framed(puzzle, rule, |_, cells| format!("| {} |", barred(cells)));
    let letter = |number: usize| char::from(b'A' + number as u8);
    let lattice = "+---".repeat(9) + "+\n";
    assert_each_gives(
        &[A],
        [
            format!(
                "Stuck on no. 4,512 (level 3/5):\n[code]{}[/code]\nAny hints? r1c1 is 2 or 9...\n",
                boxed(A).trim_end()
            ),
            format!("```\n{}```\n", joined(A, " ")),
            boxed(A).lines().map(|line| format!("> {line}\n")).collect(),
            boxed(A).replace('|', "!"),
            boxed(A).replace('-', "–"),
            boxed(A).replace(' ', "\u{a0}"),
            boxed(&A.replace('.', "-")),
            boxed(&A.replace('.', "_")),
            boxed(&spaces)
                .lines()
                .zip(
                    [
                        "",
                        "  Commands",
                        "  Q - Quit",
                        "  h - Move left",
                        "  level: easy",
                    ]
                    .iter()
                    .cycle(),
                )
                .map(|(line, help)| format!("{line}{help}\n"))
                .collect(),
            framed(&spaces, "------+-------+------", |_, cells| {
                barred(cells).trim_end().to_owned()
            }),
            framed(&spaces, "|---+---+---|", |_, cells| {
                format!(
                    "|{}|{}|{}|",
                    cells[..3].concat(),
                    cells[3..6].concat(),
                    cells[6..].concat()
                )
            }),
            format!(
                "    1 2 3   4 5 6   7 8 9\n{}",
                framed(&spaces, rule, |number, cells| format!(
                    "{} | {} |",
                    letter(number),
                    barred(cells)
                ))
            ),
            lattice.clone()
                + &rows(&spaces, |_, cells| {
                    format!("| {} |\n{}", cells.join(" | "), lattice.trim_end())
                }),
            format!(
                "{}|\n{}|\n{}",
                "|   ".repeat(9),
                "|---".repeat(9),
                nested(&spaces, "| ", " | ", " |")
            ),
            format!(
                "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{}|\n{}",
                "|:-:".repeat(9),
                nested(A, "| ", " | ", " |")
            ),
            format!("1 2 3 4 5 6 7 8 9\n{}", joined(A, " ")),
            format!("1 2 3 4 5 6 7 8 9\n-----------------\n{}", joined(A, " ")),
            format!(
                "  A B C D E F G H I\n{}",
                rows(A, |number, cells| format!(
                    "{} {}",
                    number + 1,
                    cells.join(" ")
                ))
            ),
            format!(
                "  0 1 2 3 4 5 6 7 8\n{}",
                rows(&zeros(A), |number, cells| format!(
                    "{number} {}",
                    cells.join(" ")
                ))
            ),
            format!(
                "    1 2 3   4 5 6   7 8 9\n{}    1 2 3   4 5 6   7 8 9\n",
                framed(A, rule, |number, cells| format!(
                    "{0} | {1} | {0}",
                    number + 1,
                    barred(cells)
                ))
            ),
            rows(A, |number, cells| {
                format!("r{} {}", number + 1, barred(&cells))
            }),
            rows(A, |number, cells| {
                format!("Row {}: {}", number + 1, cells.concat())
            }),
            rows(A, |number, cells| {
                format!(
                    "{} {} {}{}",
                    cells[..3].concat(),
                    cells[3..6].concat(),
                    cells[6..].concat(),
                    if number % 3 == 2 { "\n" } else { "" }
                )
            }),
            rows(A, |number, cells| {
                cells.concat() + if number == 4 { "  <- stuck here" } else { "" }
            }),
            joined(&A.replace('.', "X"), ""),
            joined(&spaces, ""),
            nested(A, "\t", "", "\t"),
            format!("9\n{}", joined(A, " ")),
            format!("1\n{}0\n", joined(&zeros(A), " ")),
            format!(
                "Puzzle 3\n20260\n{}Number of Givens: 27\nTime: 0.523 milliseconds\n4.2n\n",
                joined(A, "")
            ),
            format!("Puzzle:\n{}\nSolution:\n{}", boxed(A), boxed(SOLVED_A)),
        ],
    );
    assert_each_gives(
        &[A, B],
        [
            format!(
                "{}========\n{}",
                joined(&zeros(A), ""),
                joined(&zeros(B), "")
            ),
            format!("{}{}", joined(A, ""), joined(B, "")),
            format!("1\n{}2\n{}", joined(A, ""), joined(B, "")),
            format!("2\n{}\n{}", joined(&zeros(A), " "), joined(&zeros(B), " ")),
            format!("{}{}", boxed(A), boxed(B)),
            format!("{A}\n{}", boxed(B)),
            format!(
                "[Puzzle]\n{}[Colours]\n{}[Puzzle]\n{}",
                joined(A, ""),
                joined(B, ""),
                joined(B, "")
            ),
        ],
    );
}

#[test]
fn rows_that_look_like_headings_or_rules_are_still_rows() {
    let counting = format!("123456789{}", ".".repeat(72));
    let down: String = (1..=9).map(|digit| format!("{digit}........")).collect();
    let open_top = format!("{}{}", ".".repeat(9), &A[9..]);
    for puzzle in [&counting, &down, &open_top] {
        let texts = [
            joined(puzzle, ""),
            joined(puzzle, " "),
            joined(&puzzle.replace('.', "-"), ""),
            joined(puzzle, ",").replace('.', ""),
        ];
        let has_hyphen_row = |text: &String| puzzle == &counting && text.contains('-');
        assert_each_gives(
            &[puzzle],
            texts.into_iter().filter(|text| !has_hyphen_row(text)),
        );
    }
    let spaces = open_top.replace('.', " ");
    assert_each_gives(
        &[&open_top],
        [framed(&spaces, "+-------+-------+-------+", |_, cells| {
            format!("| {} |", barred(cells))
        })],
    );
}

#[test]
fn boxes_follow_the_borders_unless_the_user_knows_better() {
    let tall = Shape::new(3, 2).unwrap();
    let barred = "1 . | . . | . 6\n".repeat(6);
    for text in [
        &barred,
        &"1. .. .6\n".repeat(6),
        &("1....6\n".repeat(3) + "------\n" + &"1....6\n".repeat(3)),
    ] {
        assert_eq!(record(text).grid().shape(), tall, "{text}");
    }
    assert_eq!(
        record(format!(
            "https://example.org/#p=1{}&box=3x2",
            ".".repeat(35)
        ))
        .grid()
        .shape(),
        tall
    );
    let options = ReadOptions {
        boxes: Shape::new(2, 3).ok(),
        from: "grid".parse().ok(),
        ..ReadOptions::default()
    };
    let read = ninefold_formats::read_text(&barred, &options)
        .remove(0)
        .unwrap();
    assert_eq!(read.grid().shape().box_width(), 3);
}

#[test]
fn any_one_mark_may_be_the_blank() {
    let rule = "------+-------+------\n";
    let boxed = rows(A, |number, cells| {
        if matches!(number, 3 | 6) { rule } else { "" }.to_owned() + &barred(&cells)
    });
    for mark in ["+", "#", "o", "e", "@", "~", "=", "%", "$", "■"] {
        let layouts = [
            format!("{A}\n"),
            joined(A, ""),
            joined(A, " "),
            joined(A, ","),
            boxed.clone(),
        ];
        assert_each_gives(&[A], layouts.map(|text| text.replace('.', mark)));
    }
    assert_each_gives(
        &[A],
        [format!("#########\n{}", joined(A, "").replace('.', "#"))],
    );
    assert_each_gives(
        &[A],
        [format!("{{\"puzzle\":\"{}\"}}", A.replace('.', "+"))],
    );
}

#[test]
fn ratings_headers_and_wide_cells_do_not_disturb_a_grid() {
    let (a, b) = (joined(A, ""), joined(B, ""));
    assert_each_gives(
        &[A, B],
        ["2.3/1.2/1.2", "ED=10.5/1.2/1.2", "SE 7.1"]
            .map(|rating| format!("{a}{rating}\n{b}{rating}\n")),
    );
    let markdown = |puzzle: &str| {
        let rule = format!("\n{}|\n", "|:-:".repeat(9));
        rows(puzzle, |_, cells| format!("| {} |", cells.join(" | "))).replacen('\n', &rule, 1)
    };
    let wide = rows(&A.replace('.', " "), |_, cells| {
        let stacks: Vec<String> = cells.chunks(3).map(|stack| stack.join("    ")).collect();
        format!("|  {}  |", stacks.join("  |  "))
    });
    assert_each_gives(&[A], [markdown(A), markdown(&A.replace('.', " ")), wide]);
    let open_top = format!("{}{}", ".".repeat(9), &A[9..]);
    assert_each_gives(&[&open_top], [markdown(&open_top.replace('.', " "))]);
}
