//! The judge's input and layout.

use ninefold_formats::{JudgeReader, ReadError, Record, write_judge};

const LINE: &str =
    ".8..59...7.3......6497......64..3..5..7...6..8..6...4......7328......1.7...89....";
const BOXED: &str = "\
0 8 0 | 0 5 9 | 0 0 0
7 0 3 | 0 0 0 | 0 0 0
6 4 9 | 7 0 0 | 0 0 0
------+-------+------
0 6 4 | 0 0 3 | 0 0 5
0 0 7 | 0 0 0 | 6 0 0
8 0 0 | 6 0 0 | 0 4 0
------+-------+------
0 0 0 | 0 0 7 | 3 2 8
0 0 0 | 0 0 0 | 1 0 7
0 0 0 | 8 9 0 | 0 0 0
";

fn read(text: &str) -> Vec<Result<Record, ReadError>> {
    let (mut reader, mut batch) = (JudgeReader::new(text.as_bytes()), Vec::new());
    while reader.read_batch(&mut batch, 3) > 0 {}
    batch
}

fn outcomes(text: &str) -> Vec<String> {
    let describe = |item: &Result<Record, ReadError>| match item {
        Ok(record) => record.grid().to_string(),
        Err(error) => error.to_string(),
    };
    read(text).iter().map(describe).collect()
}

#[test]
fn the_writer_gives_the_judges_layout() {
    let mut text = Vec::new();
    write_judge(&mut text, &LINE.parse().unwrap());
    assert_eq!(text, BOXED.as_bytes());
}

#[test]
fn any_white_space_separates_the_cells() {
    let clean = format!("2\n\n{BOXED}\n{BOXED}");
    for text in [
        clean.clone(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', " "),
        clean.replace(' ', "\u{a0}\t"),
        clean.replace(['|', '-', '+'], ""),
        format!("\u{feff}{}", clean.trim_end()),
    ] {
        assert_eq!(outcomes(&text), [LINE, LINE], "{text}");
    }
    assert!(read("0\n").is_empty());
}

#[test]
fn cells_know_their_place_on_both_paths() {
    for text in [
        format!("1\n\n{BOXED}"),
        format!("1\n\n{}", BOXED.replace('\n', " \n")),
    ] {
        let record = read(&text).remove(0).unwrap();
        assert_eq!(
            record
                .location_of(ninefold_core::grid::Cell::new(4, 6))
                .to_string(),
            "8:17"
        );
    }
}

#[test]
fn damage_names_the_puzzle_after_the_complete_ones() {
    let second = |text: &str| outcomes(&format!("2\n\n{BOXED}\n{text}"));
    assert_eq!(
        second(""),
        [LINE, "13:22: puzzle 2 of 2: the input ends before it"]
    );
    assert_eq!(
        second(&BOXED[..25]),
        [
            LINE,
            "16:4: puzzle 2 of 2: the input ends after 11 of 81 cells"
        ]
    );
    assert_eq!(
        second("0 10 0"),
        [LINE, "15:3: puzzle 2 of 2: 10 is not a digit from 0 to 9"]
    );
    assert_eq!(
        second("0 1 | 0"),
        [
            LINE,
            "15:5: puzzle 2 of 2: '|' where row 1, column 3 should be"
        ]
    );
    assert_eq!(
        second("0 x"),
        [LINE, "15:3: puzzle 2 of 2: 'x' is not a digit from 0 to 9"]
    );
    assert_eq!(
        outcomes(&format!("1\n{BOXED}5")),
        [LINE, "13:1: more input follows the 1 puzzle announced"]
    );
    assert_eq!(outcomes("-1"), ["1:1: expected the number of puzzles"]);
}
