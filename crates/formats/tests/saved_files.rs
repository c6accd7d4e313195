//! What other programs save: positions, lists of cells, markup and the data of modelling languages.

mod common;

use common::{A, B, SOLVED_A, assert_all, barred, fixture, joined, outcomes, record, rows};
use ninefold_core::grid::{Cell, Digit};
use ninefold_formats::Record;

fn assert_each_gives(puzzles: &[&str], texts: impl IntoIterator<Item = String>) {
    let expected: Vec<String> = puzzles.iter().map(|&puzzle| puzzle.to_owned()).collect();
    let cases = texts.into_iter().map(|text| (text, expected.clone()));
    assert_all(cases, |got, expected| got.contains(expected));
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

fn marks(record: &Record, row: usize, column: usize) -> Vec<u8> {
    let marks = record
        .progress()
        .unwrap()
        .marks_in(Cell::new(row - 1, column - 1));
    marks.unwrap().iter().map(Digit::get).collect()
}

#[test]
fn candidates_after_a_colon_are_removed() {
    // Row 1, column 1 of A may hold 4, 5, 7 or 9.
    for text in [
        format!("{A}:411 711"),
        format!("{A}:411 711\n"),
        format!("12 {A}: 711 411\r\n"),
    ] {
        assert_eq!(marks(&record(text), 1, 1), [5, 9]);
    }
    assert_eq!(marks(&record(format!("{A}:411\n")), 1, 1), [5, 7, 9]);
    assert!(record(format!("{A}:114\n")).progress().is_none());
}

#[test]
fn a_position_with_no_givens_is_defined_by_what_was_placed_and_removed() {
    let record = record(format!(":0000:x:+5{}:112 212 312::", ".".repeat(80)));
    assert_eq!(record.grid().clue_count(), 1);
    let allowed = record.grid().candidates(Cell::new(0, 1));
    assert_eq!(
        allowed.iter().map(Digit::get).collect::<Vec<_>>(),
        [4, 6, 7, 8, 9]
    );
}

#[test]
fn saved_games_tell_givens_from_entries() {
    let flags = |on: &str, off: &str| {
        cells(",", |_, _, given, _| {
            if given > 0 { on } else { off }.into()
        })
    };
    let board =
        |key: &str, mask: String| format!("{{\"board\":\"{SOLVED_A}\",\"{key}\":{mask}}}\n");
    let list = |cell: fn(usize, usize, bool, u8) -> String| {
        cells(",", |row, column, given, value| {
            cell(row, column, given > 0, value)
        })
    };
    let base36 = |number: u8| char::from_digit(number.into(), 36).unwrap();
    let letters = cells("", |_, _, given, _| {
        if given > 0 {
            char::from(b'a' + given)
        } else {
            '_'
        }
        .into()
    });
    let texts = [
        board("isFixed", format!("[{}]", flags("true", "false"))),
        board("given", format!("[{}]", flags("1", "0"))),
        board("editable", format!("[{}]", flags("false", "true"))),
        board(
            "locked_mask",
            format!("\"{}\"", flags("1", "0").replace(',', "")),
        ),
        board(
            "fixedCells",
            format!(
                "[{}]",
                givens(",", |row, column, _| format!("[{row},{column}]"))
            ),
        ),
        format!(
            "[{}]",
            list(|_, _, is_given, value| format!("{{\"value\":{value},\"isFixed\":{is_given}}}"))
        ),
        format!(
            "{{\"cells\":[{}]}}",
            list(|row, column, is_given, value| format!(
                "{{\"position\":[{row},{column}],\"value\":{value},\"fixed\":{is_given},\"earmarks\":[]}}"
            ))
        ),
        format!(
            "https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}",
            cells("", |_, _, given, value| format!(
                "0{}",
                base36(if given > 0 { value } else { value + 9 })
            ))
        ),
        format!(
            "<opensudoku><game cells_data=\"version: 5&#10;{}\"/></opensudoku>",
            cells("", |_, _, given, value| format!(
                "{value}|0|0|2|{}|",
                u8::from(given == 0)
            ))
        ),
        format!(
            "<!DOCTYPE ksudoku><ksudoku><game><puzzle><graph type=\"sudoku\"/><values>{letters}</values></puzzle><history>{}</history></game></ksudoku>",
            cells("", |row, column, _, value| format!(
                "<simple-event index=\"{}\" value=\"{value}\"/>",
                row * 9 + column
            ))
        ),
        format!(
            "<sudoku>\n{}\n</sudoku>",
            cells("\n", |row, column, given, value| format!(
                "<cell row=\"{row}\" col=\"{column}\" given=\"{}\">{value}</cell>",
                given > 0
            ))
        ),
    ];
    for text in texts {
        let record = record(&text);
        assert_eq!(record.grid().to_string(), A, "{text}");
        assert_eq!(record.state().to_string(), SOLVED_A, "{text}");
    }
    assert_each_gives(&[A], [board("fixed", format!("\"{A}\""))]);
    assert_each_gives(
        &["calls r1c1 a given"],
        [format!(
            "{{\"board\":\"{A}\",\"frozen\":[{}]}}",
            flags("true", "true")
        )],
    );
}

#[test]
fn packed_candidates_are_marks() {
    // 1 and 3 are the bits 5, and 18 + 5 is `n` in base 36.
    let packed = cells("", |_, _, given, _| {
        if given > 0 {
            format!("0{given}")
        } else {
            "0n".into()
        }
    });
    assert_eq!(marks(&record(format!("S9B{packed}")), 1, 1), [1, 3]);
    let saved = cells("", |_, _, given, _| {
        format!("{given}|1|256|{}|", u8::from(given == 0))
    });
    let backup = format!("<opensudoku><game data=\"version: 4\n{saved}\"/></opensudoku>");
    assert_eq!(marks(&record(&backup), 1, 1), [1, 9]);
    assert_each_gives(&["newer format"], [backup.replace(": 4", ": 6")]);
}

#[test]
fn cells_may_be_listed_in_many_ways() {
    let object =
        |cell: fn(usize, usize, u8) -> String| format!("{{\"givens\": {{{}}}}}", givens(",", cell));
    let list = |cell: fn(usize, usize, u8) -> String| format!("[\n{}\n]", givens(",\n", cell));
    assert_each_gives(
        &[A],
        [
            object(|row, column, value| format!("\"({row}, {column})\":{value}")),
            object(|row, column, value| format!("\"r{}c{}\":\"{value}\"", row + 1, column + 1)),
            object(|row, column, value| {
                format!("\"{}{}\":{value}", char::from(b'A' + row as u8), column + 1)
            }),
            list(|row, column, value| {
                format!("{{\"row\":{row},\"col\":{column},\"value\":{value}}}")
            }),
            list(|row, column, value| {
                format!("{{x: {}, y: {}, digit: {value}}}", column + 1, row + 1)
            }),
            list(|row, column, value| format!("[{row}, {column}, {value}]")),
            list(|row, column, value| format!("[{row}.0, {column}.0, {value}.0]")),
            list(|row, column, value| format!("{{r: {row}.0, c: {column}.0, v: {value}.0}}")),
            list(|row, column, value| format!("{{position: [{row}.0, {column}.0], v: {value}}}")),
            list(|row, column, value| {
                format!("{{\"index\":{},\"value\":{value}}}", row * 9 + column)
            }),
        ],
    );
    assert_each_gives(
        &["from 0 or from 1"],
        ["[[1,1,9],[2,5,8],[5,2,7],[8,8,6]]".to_owned()],
    );
    assert_each_gives(&["twice"], ["[[0,1,9],[0,1,8],[5,2,7],[8,8,6]]".to_owned()]);
    assert_each_gives(
        &["outside the 9x9"],
        ["[[0,1,9],[0,9,8],[5,2,7],[8,8,6]]".to_owned()],
    );
}

fn tagged(puzzle: &str, row: &str, cell: &str, blank: &str) -> String {
    rows(puzzle, |_, cells| {
        let tagged = cells
            .iter()
            .map(|text| format!("<{cell}>{}</{cell}>", text.replace('.', blank)));
        format!("<{row}>{}</{row}>", tagged.collect::<String>())
    })
}

#[test]
fn markup_may_hold_rows_cells_or_whole_puzzles() {
    let table = |puzzle| {
        format!(
            "<table class=sudoku>\n{}</table>\n",
            tagged(puzzle, "tr", "td", "&nbsp;")
        )
    };
    let text_rows =
        |puzzle, gap| rows(puzzle, |_, cells| format!("<row>{}</row>", cells.join(gap)));
    let html_box = |number: usize| {
        let row = |row: usize| {
            let cells = A[(number / 3 * 3 + row) * 9 + number % 3 * 3..][..3].chars();
            format!(
                "<tr>{}",
                cells.map(|cell| format!("<td>{cell}")).collect::<String>()
            )
        };
        let opening = if number.is_multiple_of(3) { "<tr>" } else { "" };
        format!(
            "{opening}<td><table>{}</table>\n",
            (0..3).map(row).collect::<String>()
        )
    };
    let inputs = cells("", |_, column, given, _| {
        let value = if given > 0 {
            format!(" value={given} readonly")
        } else {
            String::new()
        };
        format!(
            "{}<td><input{value}></td>",
            if column == 0 {
                "\n<tr><th>row</th>"
            } else {
                ""
            }
        )
    });
    assert_each_gives(
        &[A],
        [
            format!(
                "<!DOCTYPE html>\n<html><body><h1>Sudoku 3</h1>\n{}</body></html>",
                table(A)
            ),
            table(A)
                .to_uppercase()
                .replace("</TD>", "")
                .replace('\n', ""),
            format!("<table>{inputs}</table>"),
            format!(
                "<table>{}</table>",
                (0..9).map(html_box).collect::<String>()
            ),
            format!("<table><tr><td>Easy</td>\n<td>{A}</td></tr></table>"),
            format!("<sudoku>\n{}</sudoku>", tagged(A, "row", "cell", "")),
            format!("<grid>\n{}</grid>", text_rows(A, " ")),
            format!("<grid>\n{}</grid>", text_rows(A, ",").replace('.', "")),
            format!("<puzzle>\n{}</puzzle>", joined(A, "")),
            format!(
                "<?xml version=\"1.0\"?>\n<game><start>{}</start><solution>{}</solution></game>",
                text_rows(A, ""),
                text_rows(SOLVED_A, "")
            ),
        ],
    );
    assert_each_gives(
        &[A, B],
        [
            table(A) + &table(B),
            format!("<puzzles><puzzle>{A}</puzzle><puzzle>{B}</puzzle></puzzles>"),
            format!("<?xml version=\"1.0\"?><set><item grid=\"{A}\"/><item grid=\"{B}\"/></set>"),
        ],
    );
    assert_each_gives(
        &["row has 8 cells"],
        [
            table(A).replacen("<td>1</td>", "", 1),
            format!("<grid>\n{}</grid>", text_rows(A, "").replacen("57", "5", 1)),
            format!(
                "<grid>\n{}</grid>",
                tagged(A, "row", "cell", "").replacen("<cell>5</cell>", "", 1)
            ),
        ],
    );
}

#[test]
fn modelling_languages_and_latex_are_read() {
    let listed = |end: &str| rows(A, |_, cells| cells.join(", ").replace('.', "_") + end);
    let latex = |blank| {
        rows(A, |_, cells| {
            format!("|{}|.", cells.join("|").replace('.', blank))
        })
    };
    let numbered = rows(A, |number, cells| {
        format!("{} {} # a row", number + 1, cells.join(" "))
    });
    let columns = rows(A, |column, _| {
        let cells = A
            .chars()
            .skip(column)
            .step_by(9)
            .map(|cell| format!(" {cell}"));
        format!("{}{}", column + 1, cells.collect::<String>())
    });
    assert_each_gives(
        &[A],
        [
            format!(
                "% 1 2 3 4 5 6 7 8 9\nx = array2d(1..9, 1..9, [ % it's [easy]\n{}]);",
                listed(",% row 1")
            ),
            format!("x = [|\n/* from a\n   book */\n{}];", listed(" |")),
            format!("x = [ -- givens\n{}]", listed(", -- a row")),
            format!(
                "{{\n\"puzzle\": [ // día 1\n{}]}}",
                listed(",").replace('_', "0").trim_end_matches([',', '\n'])
            ),
            format!(
                "\\begin{{sudoku-block}}\n{}\\end{{sudoku-block}}",
                latex(" ")
            ),
            format!(
                "\\begin{{sudoku}}{}\\end{{sudoku}}",
                latex("").replace('\n', "").replace('9', "\\textbf{9}")
            ),
            format!("data;\nparam givens default 0\n : 1 2 3 4 5 6 7 8 9 :=\n{numbered};\nend;"),
            format!(
                "param g (tr) : 1 2 3 4 5 6 7 8 9 :=\n{};",
                columns.trim_end()
            ),
        ],
    );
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

#[test]
fn other_rules_are_refused_by_name() {
    for (member, rule) in [
        ("\"hasDiagonals\":true", "diagonal"),
        ("\"thermometers\":[[1,2]]", "thermo"),
        ("\"arrows\":[{\"cells\":[1]}]", "arrow"),
        ("\"rules\":{\"anti_knight\":true}", "anti-knight"),
        (
            "\"meta\":{\"variant\":\"non-consecutive\"}",
            "non-consecutive",
        ),
    ] {
        assert_each_gives(&[rule], [format!("{{\"puzzle\":\"{A}\",{member}}}\n")]);
    }
    let unset = [
        "\"arrows\":[ ]",
        "\"rules\":{\"diagonal\":false}",
        "\"symmetry\":\"diagonal\"",
    ];
    assert_each_gives(
        &[A],
        unset.map(|member| format!("{{\"puzzle\":\"{A}\",{member}}}\n")),
    );
    let outcomes = outcomes(std::fs::read(fixture("refuse/json-variant-flag.json")).unwrap());
    assert!(
        matches!(&outcomes[..], [error] if error.contains("diagonal rule, which must be added")),
        "{outcomes:?}"
    );
    let ksudoku = std::fs::read_to_string(fixture("samples/ksudoku-save.xml")).unwrap();
    assert_each_gives(&["samurai"], [ksudoku.replace("Plain", "Samurai")]);
}

#[test]
fn a_large_document_gives_what_a_small_one_does() {
    // The padding makes each value too large to be read at once.
    let pad = " ".repeat(300_000);
    let object = |puzzle| format!("{{\"puzzle\":\"{puzzle}\",\"solution\":\"{SOLVED_A}\"}}");
    let (a, b) = (object(A), object(B));
    assert_each_gives(
        &[A, B],
        [
            format!("[\"{A}\",{pad}\"{B}\"]"),
            format!("{a}{pad}{b}"),
            format!(
                "{{\"n\":2,\"easy\":[{a}{pad}],\n\"solutions\":[\"{SOLVED_A}\"{pad}],\"hard\":[{b}]}}"
            ),
        ],
    );
    assert_each_gives(&["1:2: no puzzle", A, B], [format!("[{{}},{a},{pad}{b}]")]);
    assert_each_gives(
        &["diagonal"],
        [format!("{{\"all\":[{a}{pad}],\"diagonal\":true}}")],
    );
    assert_each_gives(&["bad JSON"], [format!("[{a}{pad}{b}]")]);
}
