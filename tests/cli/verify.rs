//! `verify`.

use serde_json::{Value, json};

use crate::home::{Home, Outcome, assert_has, run};

const TYPICAL: &str = include_str!("../../crates/core/tests/data/typical.txt");

const PUZZLE: &str = "1.....2..3.....4";
const RIGHT: &str = "1243342143122134";
/// r4c3 should be 3.
const SLIP: &str = "1243342143122144";

fn verify(options: &str, puzzles: &str, answers: impl AsRef<[u8]>) -> Outcome {
    let arguments = format!("verify --answers answers {options}");
    let home = Home::new().with("answers", answers);
    home.run(&Vec::from_iter(arguments.split_whitespace()), puzzles)
}

fn times(count: usize) -> String {
    format!("{PUZZLE}\n").repeat(count)
}

fn records(outcome: &Outcome) -> Vec<Value> {
    let lines = outcome.out.lines();
    lines.map(|line| line.parse().unwrap()).collect()
}

#[test]
fn the_summary_counts_grids_and_blanks() {
    let outcome = verify("", &times(3), [RIGHT, SLIP, RIGHT].join("\n"));
    assert_eq!(
        (outcome.status, &*outcome.out),
        (1, "right\nwrong\nright\n")
    );
    assert_eq!(
        outcome.err,
        "grids right: 2 of 3 (66.66%)\ncells right: 35 of 36 blanks (97.22%)\ncauses: 1 broken-rule\n"
    );
    assert_eq!(verify("", PUZZLE, RIGHT).status, 0);
    assert_eq!(
        records(&verify("--format json", PUZZLE, SLIP)),
        [json!({
            "puzzle": PUZZLE, "status": "wrong", "blanks": 12, "cells_right": 11,
            "wrong_cells": [{"row": 4, "column": 3}], "cause": "broken-rule",
            "error": "4 twice in row 4, columns 3 and 4 (r4c3 and r4c4)",
        })]
    );
}

#[test]
fn a_malformed_answer_is_wrong_and_shifts_no_other() {
    let too_long = format!("{RIGHT}1");
    for (answer, cause, cells_right) in [
        ("", "wrong-length", 0),
        ("no solution", "bad-symbol", 0),
        ("Sorry, no answer", "bad-symbol", 0),
        ("\"", "wrong-length", 0),
        ("[1, 2", "wrong-length", 1),
        ("{}", "wrong-length", 0),
        ("1243", "wrong-length", 3),
        (&too_long, "wrong-length", 12),
        ("1243342143122.04", "incomplete", 10),
        ("12433421431#2134", "bad-symbol", 11),
        ("1243342143122154", "bad-symbol", 11),
        ("2243342143122134", "changed-given", 12),
        ("1.24334E+15", "bad-symbol", 0),
    ] {
        let answers = [answer, answer, RIGHT, answer, RIGHT].join("\n");
        let outcome = verify("--format json", &times(5), answers);
        assert_eq!(outcome.status, 1, "{answer}: {}", outcome.err);
        let summary = |record: &Value| json!([record["cause"], record["cells_right"]]);
        let (wrong, right) = (json!([cause, cells_right]), json!([null, 12]));
        assert_eq!(
            json!(Vec::from_iter(records(&outcome).iter().map(summary))),
            json!([wrong, wrong, right, wrong, right]),
            "{answer}"
        );
    }
}

#[test]
fn answers_are_read_in_each_layout() {
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let rows = "1243\n3421\n4312\n2134";
    let list = "[[1, 2, 4, 3], [3, 4, 2, 1], [4, 3, 1, 2], [2, 1, 3, 4]]";
    let texts = [
        format!("# model A\n{RIGHT}\n\n{RIGHT}\n\n\n"),
        format!("17 {RIGHT} 0.98\n18\n{PUZZLE},{RIGHT}"),
        format!("{list}\nnull\n[1. 2. 4. 3. 3. 4. 2. 1. 4. 3. 1. 2. 2. 1. 3. 4.0e+00]"),
        format!("ABDCCDBADCABBACD\n?\n{RIGHT}"),
        format!("{rows}\n\nI give up.\nSorry.\n\n{rows}\n"),
        format!("Grid 1\n{rows}\n\n1243\n3421\n\nGrid 3\n{rows}\n"),
        format!("{rows}\n{}\n{rows}\n", rows.replace('3', "4")),
        format!("prediction\n{RIGHT}\n\"\"\n{RIGHT}\n"),
        format!("Run 7;\n\nid;model\n1;{RIGHT}\n2\n;\n3;\"{rows}\"\n"),
        format!(",0\n0,{RIGHT}\n1,\n2,{RIGHT}\n"),
        format!("puzzle,guess\n{PUZZLE},{RIGHT}\n{PUZZLE},\n{PUZZLE},{RIGHT}\n"),
        format!("{{\"y\": \"{RIGHT}\"}}\n{{\"y\": \"12\n\n{{\"y\": {list}}}\n"),
        format!("[\"{RIGHT}\", null, {list}]"),
        format!("[\n{{\"y\": \"{RIGHT}\"}},\n{{}},\n{{\"y\": {list}}}\n]\n"),
    ];
    let saved = utf16(format!("\u{feff}{RIGHT}\r\n\r\n{RIGHT}\r\n"));
    for answers in texts.map(String::into_bytes).into_iter().chain([saved]) {
        let outcome = verify("", &times(3), &answers);
        let answers = String::from_utf8_lossy(&answers);
        assert_eq!(
            (outcome.status, &*outcome.out),
            (1, "right\nwrong\nright\n"),
            "{answers}\n{}",
            outcome.err
        );
    }
}

#[test]
fn whatever_solve_writes_is_read_as_its_answers() {
    let large = run("generate --size 16 --level beginner --seed 1", "").out;
    let puzzles = ["11..............\n", &times(1), &large].concat();
    for options in [
        "--format line",
        "--format grid",
        "--format json",
        "--format csv",
        "--symbols hex",
        "--symbols letters",
    ] {
        let outcome = verify("", &puzzles, run(&format!("solve {options}"), &puzzles).out);
        assert_eq!(outcome.out, "wrong\nright\nright\n", "{options}");
        assert_has(&outcome.err, "causes: 1 no-solution\n");
    }
}

#[test]
fn a_column_is_scored_beside_its_puzzle_on_any_number_of_threads() {
    let puzzles: String = TYPICAL.split_inclusive('\n').skip(1).take(600).collect();
    let solutions = run("solve", &puzzles).out;
    let (mut table, mut answers, mut expected) = (
        "predicted_grid,board\n".to_owned(),
        String::new(),
        String::new(),
    );
    for (index, (puzzle, solution)) in puzzles.lines().zip(solutions.lines()).enumerate() {
        let (answer, result) = match index % 7 {
            0 => (puzzle, "wrong\n"),
            3 => (&solution[..index % 81], "wrong\n"),
            _ => (solution, "right\n"),
        };
        table += &format!("{answer},{puzzle}\n");
        answers += &format!("{answer}\n");
        expected += result;
    }
    for threads in ["--threads 1", "--threads 5"] {
        let command = format!("verify --answers-column predicted_grid {threads}");
        let (beside, apart) = (run(&command, &table), verify(threads, &puzzles, &answers));
        assert!(beside.out == expected && apart.out == expected, "{threads}");
        assert_eq!(beside.err, apart.err);
    }
}

#[test]
fn a_prediction_may_take_several_lines_of_its_field() {
    let thoughts = "Hmm, \"\"4\"\"?\n".repeat(500);
    let table =
        format!("puzzle,output\n{PUZZLE},\"{thoughts}{RIGHT}\n\"\n{PUZZLE},\"\n{RIGHT}\"\n");
    let outcome = run("verify --answers-column output", &table);
    assert_eq!((outcome.status, &*outcome.out), (1, "wrong\nright\n"));
}

#[test]
fn an_unreadable_puzzle_takes_its_answer_with_it() {
    let puzzles = format!("id,puzzle\n1,\n2,{PUZZLE}\n");
    let outcome = verify("", &puzzles, [SLIP, RIGHT].join("\n"));
    assert_eq!((outcome.status, &*outcome.out), (2, "invalid\nright\n"));
    assert_has(&outcome.err, "grids right: 1 of 1");
    assert_has(&outcome.err, "not scored: 1 invalid puzzle");
}

#[test]
fn answers_that_cannot_be_paired_are_an_error_with_no_totals() {
    let both = format!("solution,prediction\n{RIGHT},{SLIP}\n");
    let table = format!("puzzle,{both}").replace(RIGHT, &format!("{PUZZLE},{RIGHT}"));
    for (outcome, message) in [
        (verify("", &times(3), RIGHT), "has 1 answer for 3 puzzles"),
        (verify("", PUZZLE, ""), "has 0 answers for 1 puzzle"),
        (
            verify("", &times(2), [RIGHT, "", RIGHT, ""].join("\n")),
            "3 answers for 2 puzzles, so the results may not be in line; it has 1 empty line",
        ),
        (verify("", PUZZLE, &both), "any of 'solution', 'prediction'"),
        (verify("", PUZZLE, both.replace(SLIP, "")), "any of"),
        (verify("missing -", PUZZLE, RIGHT), "cannot be opened"),
        (run("verify --answers -", PUZZLE), "cannot hold both"),
        (run("verify", PUZZLE), "--answers <FILE>|--answers-column"),
        (
            run("verify --answers-column y", PUZZLE),
            "CSV with a header",
        ),
        (
            run("verify --answers-column y", &table),
            "there are 'puzzle'",
        ),
        (
            run("verify --answers-column puzzle", &table),
            "as the puzzles",
        ),
    ] {
        assert_eq!(outcome.status, 2, "{message}");
        assert_has(&outcome.err, message);
        assert!(!outcome.err.contains("grids right"), "{message}");
    }
    let outcome = verify("--answers-column Prediction", PUZZLE, both);
    assert_eq!(outcome.out, "wrong\n");
}

#[test]
fn a_wrong_answer_stays_wrong_when_the_budget_runs_out() {
    let outcome = verify("--budget 1", &".".repeat(81), "1");
    assert_eq!((outcome.status, &*outcome.out), (3, "gave up\n"));
    assert_has(&outcome.err, "grids right: 0 of 1");
    assert_has(&outcome.err, "not scored: the cells of 1 wrong answer");
}

#[test]
fn check_says_that_it_does_not_look_at_predictions() {
    let table = format!("puzzle,prediction\n{PUZZLE},{SLIP}\n");
    let outcome = run("check", &table);
    assert_eq!((outcome.status, &*outcome.out), (0, "unique\t4\tminimal\n"));
    assert_has(&outcome.err, "verify --answers-column 'prediction'");
    assert_eq!(run("solve", &table).err, "");
}

#[test]
fn an_answer_may_have_a_column_for_each_cell() {
    let puzzle = TYPICAL.lines().nth(1).unwrap();
    let cells = Vec::from_iter(run("solve", puzzle).out.trim().chars().map(String::from));
    let names = Vec::from_iter((0..81).map(|at| at.to_string())).join(",");
    let answers = format!("{names}\n{}\n,{}\n", cells.join(","), cells[1..].join(","));
    let outcome = verify("--format json", &[puzzle, puzzle].join("\n"), answers);
    let wrong_cells = Vec::from_iter(
        records(&outcome)
            .iter()
            .map(|record| record["wrong_cells"].clone()),
    );
    assert_eq!(wrong_cells, [json!([]), json!([{"row": 1, "column": 1}])]);
}
