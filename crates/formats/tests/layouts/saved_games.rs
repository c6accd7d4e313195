//! Positions, with candidates or a player's entries.

use ninefold_core::grid::{Cell, Digit};
use ninefold_formats::Record;

use crate::common::{A, B, SOLVED_A, assert_each_gives, barred, record};
use crate::{cells, framed, givens};

fn marks(record: &Record, row: usize, column: usize) -> Vec<u8> {
    let marks = record
        .progress()
        .unwrap()
        .marks_in(Cell::new(row - 1, column - 1));
    marks.unwrap().iter().map(Digit::get).collect()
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
