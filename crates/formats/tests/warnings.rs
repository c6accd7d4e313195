//! What the reader passes over is said once, and ordinary files give no warning.

mod common;

use common::{A, B, SOLVED_A, describe, joined, outcomes_with, samples};
use ninefold_formats::{ReadOptions, Reader};

fn warnings(text: impl AsRef<[u8]>) -> Vec<String> {
    let mut reader = Reader::new(text.as_ref(), &ReadOptions::default());
    while reader.read_batch(&mut Vec::new(), 100) > 0 {}
    reader
        .take_warnings()
        .iter()
        .map(ToString::to_string)
        .collect()
}

fn assert_warns(text: String, starts: &[&str]) {
    let got = warnings(&text);
    let is_alike = got
        .iter()
        .zip(starts)
        .all(|(got, start)| got.starts_with(start));
    assert!(is_alike && got.len() == starts.len(), "{text}\n{got:?}");
}

#[test]
fn no_sample_has_a_warning() {
    for (name, bytes, _) in samples() {
        assert_eq!(warnings(bytes), [""; 0], "{name}");
    }
}

#[test]
fn an_unlabelled_solution_is_reported_once_or_dropped() {
    let skip = ReadOptions {
        skip_solutions: true,
        ..ReadOptions::default()
    };
    let layouts: [fn(&str) -> String; 4] = [
        |grid| format!("{grid}\n"),
        |grid| format!("{{\"grid\":\"{grid}\"}}\n"),
        |grid| joined(grid, " ") + "\n",
        |grid| joined(grid, ","),
    ];
    for layout in layouts {
        let text = [A, SOLVED_A, B, SOLVED_A, A, SOLVED_A].map(layout).concat();
        let got = warnings(&text);
        assert!(
            matches!(&got[..], [one] if one.contains("solves the puzzle before it")),
            "{text}{got:?}"
        );
        assert_eq!(outcomes_with(&text, &skip), [A, B, SOLVED_A, A]);
        let mut batch = Vec::new();
        let mut reader = Reader::new(text.as_bytes(), &skip);
        while reader.read_batch(&mut batch, 3) > 0 {}
        assert_eq!(
            batch.iter().map(describe).collect::<Vec<_>>(),
            [A, B, SOLVED_A, A]
        );
    }
    // A full grid that breaks the rules solves nothing.
    let wrong = SOLVED_A.replacen('9', "7", 1);
    assert_eq!(outcomes_with(format!("{A}\n{wrong}\n"), &skip), [A, &wrong]);
}

#[test]
fn a_line_in_the_place_of_a_puzzle_is_reported() {
    assert_warns(format!("{A}\nN/A\n{B}\n"), &["2:1: warning: 'N/A'"]);
    assert_warns(format!("puzzle\n{A}\n#N/A\n{B}\n"), &["3:1"]);
    assert_warns(
        format!("{A}\ntimed out\n0\n{B}\nThe end\n"),
        &["2:1", "3:1"],
    );
    assert_warns(format!("Easy\n{A}\nHard\n{B}\n"), &[]);
    assert_warns(
        format!("{A}\nRating: 2\n{B}\n# more\n{A}\n\nHard ones\n{B}\n"),
        &[],
    );
    assert_eq!(warnings(format!("{A}\nnull\n").repeat(50)).len(), 11);
}

#[test]
fn an_unknown_key_that_is_switched_on_is_reported_once() {
    let line = |member: &str| format!("{{\"puzzle\":\"{A}\",{member}}}\n");
    assert_warns(
        line("\"toroidal\":true").repeat(5),
        &["1:96: warning: \"toroidal\""],
    );
    assert_warns(
        line("\"variant\":\"fortress\""),
        &["1:96: warning: \"variant\""],
    );
    assert_warns(
        line("\"toroidal\":false,\"unique\":true,\"variant\":\"classic\",\"id\":1"),
        &[],
    );
}

#[test]
fn only_the_report_for_the_commands_names_a_flag() {
    let no_boxes = ("1 . . | . . .\n".repeat(3) + "------+------\n").repeat(2);
    for (text, flag) in [
        (format!("3\n{A}\n{B}\n"), "--from line"),
        (format!("Sudoku X\n{A}\n"), "--variant diagonal"),
        (format!("Killer Sudoku\n{A}\n"), "--from line"),
        (format!("puzzle,antiking\n{A},1\n"), "--variant anti-king"),
        (no_boxes, "--box"),
        (format!("{A}\n{SOLVED_A}\n"), "--skip-solutions"),
    ] {
        let mut reader = Reader::of_text(&text, &ReadOptions::default());
        let (message, report) = match reader.find_map(Result::err) {
            Some(error) => (error.to_string(), error.report("file")),
            None => {
                let warning = reader.take_warnings().remove(0);
                (warning.to_string(), warning.report("file"))
            }
        };
        assert!(!message.contains("--") && report.contains(flag), "{report}");
    }
}

#[test]
fn a_second_puzzle_on_a_line_is_reported() {
    for gap in [" ", ",", ":", "<br>", " # or ", &format!(",{SOLVED_A},")] {
        let place = format!("1:{}: warning: only one puzzle", 82 + gap.len());
        assert_warns(format!("{A}{gap}{B}\n"), &[&place]);
    }
    let state = format!("9{}", &A[1..]);
    assert_warns(format!("{A} {state} {SOLVED_A}\n"), &[]);
    assert_warns(format!("puzzle,minlex\n{A},{B}\n"), &[]);
    assert_warns(format!("{{\"puzzle\":\"{A}\",\"minlex\":\"{B}\"}}\n"), &[]);
    assert_eq!(warnings(format!("{A} {B}\n").repeat(50)).len(), 10);
}

#[test]
fn cages_that_fill_the_grid_must_add_up_to_its_rows() {
    let killer = |last: &str| {
        format!("................~:killer.10-11121314.10-21222324.10-31323334.{last}\n")
    };
    assert_warns(
        killer("4-4142.7-4344"),
        &["1:1: warning: the cages add up to 41, but a full grid adds up to 40"],
    );
    // The last three leave a cell out, have a cage with no sum, and overlap.
    for last in ["3-4142.7-4344", "4-4142", "4-4142.4344", "4-4142.7-4243"] {
        assert_warns(killer(last), &[]);
    }
}

#[test]
fn entries_are_read_in_each_form_of_a_grid_and_other_progress_is_reported() {
    let object = |member: &str| format!(r#"{{"puzzle":"1.....2..3.....4",{member}}}"#);
    let nulls = ",null".repeat(14);
    for entries in [
        format!("[0,4{nulls}]"),
        "[[1,4,0,0],[0,0,2,0],[0,3,0,0],[0,0,null,4]]".to_owned(),
        r#"".4..............""#.to_owned(),
        r#""1400002003000004""#.to_owned(),
    ] {
        let text = object(&format!(r#""entries":{entries}"#));
        assert_eq!(
            common::record(&text).state().to_string(),
            "14....2..3.....4"
        );
        assert_warns(text, &[]);
    }
    for entries in ["[0,4]", r#""14""#, "[[0,4,0,0]]", r#"{"r1c2":4}"#, "3"] {
        let text = object(&format!(r#""entries":{entries}"#));
        assert_warns(text, &["1:31: warning: \"entries\""]);
    }
    let lists = object(&format!(r#""marks":[[],[2,4]{nulls}]"#));
    assert_warns(lists, &["1:31: warning: \"marks\""]);
    assert_warns(object(r#""entries":[],"marks":null"#), &[]);

    // Alone, these cells would be letters, in which A is 1.
    let (puzzle, entries) = (format!("1G{:.<254}", ""), format!("..A{:.<253}", ""));
    let large = common::record(format!(r#"{{"puzzle":"{puzzle}","entries":"{entries}"}}"#));
    assert_eq!(large.state().values()[..3], [1, 16, 10]);
}
