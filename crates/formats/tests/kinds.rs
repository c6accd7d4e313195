//! Other files of the kinds that the samples stand for. Each must give exactly its puzzles.

mod common;

use common::{A, B, SOLVED_A, assert_all, barred, joined, outcomes_with, record, rows};
use ninefold_core::grid::{Cell, Shape};
use ninefold_formats::ReadOptions;

fn assert_each_gives(puzzles: &[&str], texts: impl IntoIterator<Item = String>) {
    let expected: Vec<String> = puzzles.iter().map(|&puzzle| puzzle.to_owned()).collect();
    assert_all(
        texts.into_iter().map(|text| (text, expected.clone())),
        |got, expected| got == expected,
    );
}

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
fn collections_never_give_their_solutions() {
    let (z, y) = (zeros(A), zeros(B));
    assert_each_gives(
        &[A, B],
        [
            format!("solution;puzzle\n{SOLVED_A};{z}\n{SOLVED_A};{y}\n"),
            format!(
                "Export of 5 January,,\n,,\nID,Puzzle,Solution\n1,{A},{SOLVED_A}\n,,\n2,{B},{SOLVED_A}\n"
            ),
            format!("sep=;\n\"name\";\"quiz\"\n\"a;b\";\"{z}\"\n\"two\nlines\";\"{y}\"\n"),
            format!("puzzle,note\n{A},\"a, b\nand \"\"c\"\"\"\n{B},5\" wide\n"),
            format!("puzzle\tgrid\tanswer\n1\t{A}\t{SOLVED_A}\n2\t{B}\t\n"),
            format!("puzzle,solution\n=\"{z}\",=\"{SOLVED_A}\"\n'{y},'{SOLVED_A}\n"),
            format!(
                "Puzzle,Solution,\n{A},{SOLVED_A},\nPuzzle,Solution,\n{B},{SOLVED_A},\n2 puzzles generated in 0.01 seconds.\n"
            ),
            format!("| id | puzzle |\n|---|---|\n| 1 | {A} |\n| 2 | {B} |\n"),
            format!("enunciado,solución\n{A},{SOLVED_A}\n{B},{SOLVED_A}\n"),
            format!(
                "id,puzzle,solution\n#1,{A},{SOLVED_A}\n# a note, with a comma\n#2,{B},{SOLVED_A}\n"
            ),
            format!(
                "puzzle,solution\n\"{}\",{SOLVED_A}\n\"[{}]\",\n",
                joined(A, ""),
                joined(&y, ", ").replace('\n', ", ")
            ),
            format!("{A},{SOLVED_A}\n{B},{SOLVED_A}\n"),
        ],
    );
}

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
fn spreadsheets_may_pad_and_label_their_grid() {
    let sheet =
        |puzzle: &str, open: &str, close: &str| nested(puzzle, open, ",", close).replace('.', "");
    assert_each_gives(
        &[A],
        [
            joined(A, ";").replace('.', ""),
            nested(A, "\"", "\",\"", "\"").replace('.', ""),
            joined(&zeros(A), ", "),
            sheet(A, "", ","),
            format!(",,,,,,,,,\n{}", sheet(A, ",", "")),
            format!(
                "Sudoku 12,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n,,,,,,,,\n",
                sheet(A, "", "")
            ),
            format!("A,B,C,D,E,F,G,H,I\n{}", sheet(A, "", "")),
            format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", sheet(A, "", "")),
            format!("0,1,2,3,4,5,6,7,8\n{}", joined(&zeros(A), ",")),
            format!(
                ",0,1,2,3,4,5,6,7,8\n{}",
                rows(A, |number, cells| format!(
                    "{number},{}",
                    cells
                        .iter()
                        .map(|&cell| if cell == "." {
                            String::new()
                        } else {
                            format!("{cell}.0")
                        })
                        .collect::<Vec<_>>()
                        .join(",")
                ))
            ),
            format!(
                "\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\",\"V6\",\"V7\",\"V8\",\"V9\"\n{}",
                rows(A, |number, cells| format!(
                    "\"{}\",{}",
                    number + 1,
                    cells.join(",").replace('.', "NA")
                ))
            ),
        ],
    );
    assert_each_gives(
        &[A, B],
        ["\n", ",,,,,,,,\n", ""].map(|gap| sheet(A, "", "") + gap + &sheet(B, "", "")),
    );
}

#[test]
fn arrays_may_come_from_any_language() {
    let z = zeros(A);
    let json = |puzzle: &str| {
        format!(
            "[{}]",
            nested(&zeros(puzzle), "[", ",", "],")
                .replace('\n', "")
                .trim_end_matches(',')
        )
    };
    assert_each_gives(
        &[A],
        [
            json(A).replace('0', "null"),
            format!(
                "grid = [\n{}]\nprint(solve(grid))\n",
                nested(A, "    [", ", ", "],  # a row").replace('.', "-1")
            ),
            format!(
                "int grid[9][9] = {{\n{}}};",
                nested(&z, "  { ", ", ", " },")
            ),
            format!(
                "int main() {{\n  int grid[N][N] =\n  {{\n{}  }};\n  return 0;\n}}",
                nested(&z, "  {", ",", "},")
            ),
            format!(
                "char[][] board = new char[][]{{{}}};",
                nested(A, "{'", "','", "'},")
            ),
            format!("let grid = vec![\n{}];", nested(&z, "vec![", ", ", "],")),
            format!("[{}]", nested(&z, " [", " ", "]").trim()),
            format!(
                "np.array([{}], dtype=int)",
                nested(&z, "[", "., ", ".],").trim()
            ),
            format!(
                "board = \n[{}]",
                nested(A, ",[\"", "\",\"", "\"]").trim_start_matches(',')
            ),
            format!("Input: board = {}\nOutput: {}\n", json(A), json(SOLVED_A)),
            format!("board = {}\nsolution = {}\n", json(A), json(SOLVED_A)),
            format!("[\n{}]", nested(A, "  \"", "", "\",")),
            format!("puzzle = [{}]", nested(&z, "", ", ", ",")),
            format!("puzzle = (\n{})", nested(&z, "    \"", "", "\"")),
            nested(&z, "[", ", ", "]"),
            format!(
                "{{\"solution\": {}, \"clues\": {}}}",
                json(SOLVED_A),
                json(A)
            ),
            format!(
                "{{\"id\":7,\"clues\":27,\"mission\":\"{z}\",\"solution\":\"{SOLVED_A}\",\"win_rate\":41.5}}"
            ),
            format!(
                "{{\n \"newboard\": {{\"grids\": [{{\"value\": {}, \"solution\": {}}}], \"results\": 1}}\n}}",
                json(A),
                json(SOLVED_A)
            ),
            format!(
                "{{\"grid\":\"{SOLVED_A}\",\"puzzle\":\"{A}\",\"type\":\"classic\",\"diagonal\":false}}"
            ),
            format!("{{\"puzzle\":\"{}\"}}", joined(A, "").replace('\n', "\\n")),
            format!("{{'puzzle': '{A}', 'solution': '{SOLVED_A}'}}"),
            format!(
                "const game = {{\n  puzzle: {},\n  solution: {},\n}};",
                json(A),
                json(SOLVED_A)
            ),
        ],
    );
    assert_each_gives(
        &[A, B],
        [
            format!("[\"{A}\", \"{B}\"]"),
            format!("[{},\n{}]", json(A), json(B)),
            format!("{}\n{}\n", json(A), json(B)),
            format!("[[\"{A}\", \"{SOLVED_A}\"], [\"{B}\"]]"),
            format!("{{\"puzzle\":\"{A}\"}}\n{{\"board\":{}}}\n", json(B)),
            format!("[\n  {{\"puzzle\": \"{A}\"}},\n  {{\"puzzle\": \"{B}\"}}\n]"),
            format!("{{\"easy\": [\"{A}\"], \"hard\": [\"{B}\"]}}"),
            format!("{{\"puzzle1\": \"{A}\", \"puzzle2\": \"{B}\"}}"),
            format!(
                "<opensudoku><!-- <game data=\"1\"/> --><game data=\"{z}\"></game><game data='{}'/></opensudoku>",
                zeros(B)
            ),
        ],
    );
}

#[test]
fn simple_sudokus_clipboard_is_one_puzzle() {
    let state = format!("9{}", &A[1..]);
    let grid = |puzzle: &str| {
        let row = |_: usize, cells: &[&str]| {
            format!(
                " |{}|{}|{}|",
                cells[..3].concat(),
                cells[3..6].concat(),
                cells[6..].concat()
            )
        };
        framed(puzzle, " *-----------*", row)
    };
    let marks = framed(&state, " *-----------------*", |_, cells| {
        format!(" | {} |", barred(cells).replace('.', "257"))
    });
    let record = record(format!("{}\n\n{}\n\n{marks}", grid(A), grid(&state)));
    let progress = record.progress().unwrap();
    assert_eq!(record.grid().to_string(), A);
    assert_eq!(record.state().to_string(), state);
    assert_eq!(progress.marks_in(Cell::new(0, 1)).unwrap().len(), 3);
    assert_each_gives(&[A, B], [format!("{}\n{}", grid(A), grid(B))]);
}

#[test]
fn removed_candidates_are_clues() {
    // Each cell keeps its digit and the next one, so there is no given at all.
    let pairs = SOLVED_A
        .bytes()
        .map(|digit| [digit, (digit - b'0') % 9 + b'1']);
    let places: String = pairs
        .clone()
        .flat_map(|pair| {
            (b'1'..=b'9').map(move |own| {
                if pair.contains(&own) {
                    char::from(own)
                } else {
                    '.'
                }
            })
        })
        .collect();
    let wrapped: String = (0..9)
        .map(|row| format!("{}\n", &places[row * 81..][..81]))
        .collect();
    let groups: Vec<String> = pairs
        .map(|pair| format!("{}*", str::from_utf8(&pair).unwrap()))
        .collect();
    let grid: String = groups.chunks(9).map(|row| row.join("  ") + "\n").collect();
    for text in [places.clone(), places.replace('.', "0"), wrapped, grid] {
        let record = record(&text);
        assert_eq!(record.grid().clue_count(), 0);
        let allowed: Vec<u8> = record
            .grid()
            .allowed(Cell::new(0, 0))
            .iter()
            .map(|digit| digit.get())
            .collect();
        assert_eq!(allowed, [1, 9], "{text}");
    }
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
