//! `judge`, `solve`, `count` and `check`.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};

use serde_json::{Value, json};

use crate::home::{Home, run};

const JUDGE_IN: &str = include_str!("../../examples/judge.in");
const JUDGE_OUT: &str = include_str!("../../examples/judge.out");
/// Generated puzzles, each with 0, 1 or 2 (two or more) solutions, as two independent solvers agree.
const COUNTS: &str = include_str!("data/counts.tsv");

const UNIQUE: &str = "1.....2..3.....4";
const SEVERAL: &str = "12343412........";
const CLASH: &str = "1..1............";

fn lines(puzzles: &[&str]) -> String {
    puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect()
}

fn objects(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn empty(side: usize) -> String {
    ".".repeat(side * side) + "\n"
}

#[test]
fn judge_gives_the_public_answer_whatever_the_white_space() {
    let on_one_line = JUDGE_IN.split_whitespace().collect::<Vec<_>>().join(" \t");
    for input in [
        JUDGE_IN.to_owned(),
        JUDGE_IN.replace('\n', "\r\n"),
        on_one_line,
    ] {
        let outcome = run("judge", &input);
        assert_eq!((outcome.status, outcome.out.as_str()), (0, JUDGE_OUT));
    }
}

#[test]
fn judge_answers_the_complete_puzzles_of_a_truncated_input() {
    let outcome = run("judge", &JUDGE_IN[..JUDGE_IN.len() - 30]);
    assert_eq!(outcome.status, 2);
    assert_eq!(
        Some(outcome.out.as_str()),
        JUDGE_OUT.strip_suffix(&format!("no solution\n{}\n", "*".repeat(30)))
    );
    assert!(outcome.err.contains("puzzle 3"), "{}", outcome.err);
}

fn assert_counts(table: &str, repeats: usize) {
    let (puzzles, counts): (Vec<&str>, Vec<&str>) = table
        .lines()
        .map(|row| row.split_once('\t').unwrap())
        .unzip();
    let input = lines(&puzzles).repeat(repeats);
    let solved = run("solve --threads 1", &input);
    for threads in [1, 2, 7] {
        assert!(
            run(&format!("count --limit 2 --threads {threads}"), &input).out
                == lines(&counts).repeat(repeats)
        );
        let again = run(&format!("solve --threads {threads}"), &input);
        assert!(again.out == solved.out && again.err == solved.err);
    }
    let any = run("solve --any", &lines(&puzzles)).out;
    assert_eq!(any.lines().count(), counts.len());
    for ((any, smallest), count) in any.lines().zip(solved.out.lines()).zip(counts) {
        assert_eq!(any == "no solution", count == "0");
        assert!(if count == "2" {
            smallest <= any
        } else {
            smallest == any
        });
    }
}

#[test]
fn known_counts_come_in_input_order_on_any_number_of_threads() {
    assert_counts(COUNTS, 60);
}

#[test]
#[ignore = "needs puzzles/mixed.tsv in the folder that NINEFOLD_TEST_DATA names"]
fn all_five_thousand_known_counts_agree() {
    let folder = std::env::var("NINEFOLD_TEST_DATA").expect("NINEFOLD_TEST_DATA is set");
    let table = fs::read_to_string(format!("{folder}/puzzles/mixed.tsv")).unwrap();
    assert_eq!(table.lines().count(), 5000);
    assert_counts(&table, 1);
}

#[test]
fn empty_grids_have_the_known_numbers_of_solutions() {
    assert_eq!(run("count", &(empty(4) + &empty(6))).out, "288\n28200960\n");
    assert_eq!(run("count", &empty(9)).out, "6670903752021072936960\n");
    assert_eq!(run("count --box 3x2", &empty(6)).out, "28200960\n");
    assert_eq!(
        run("count --limit 1234567890", &empty(9)).out,
        "1234567890\n"
    );
}

#[test]
fn solve_gives_the_smallest_of_several_with_a_warning() {
    let outcome = run("solve", &lines(&[UNIQUE, SEVERAL]));
    assert_eq!(
        (outcome.status, outcome.out.as_str()),
        (0, "1243342143122134\n1234341221434321\n")
    );
    assert_eq!(
        outcome.err,
        "<stdin>:2:1: warning: several solutions; this is the smallest\n"
    );
}

#[test]
fn solve_all_separates_the_puzzles_with_an_empty_line() {
    let outcome = run(
        "solve --all --limit 2",
        &lines(&[&empty(4)[..16], CLASH, UNIQUE]),
    );
    let expected = "1234341221434321\n1234341223414123\n\nno solution\n\n1243342143122134\n";
    assert_eq!((outcome.status, outcome.out.as_str()), (1, expected));
}

#[test]
fn boxed_grids_are_read_and_written() {
    let boxed = "1 2 | 4 3\n3 4 | 2 1\n----+----\n4 3 | 1 2\n2 1 | 3 4\n\n";
    assert_eq!(run("solve --format grid", UNIQUE).out, boxed);
    assert_eq!(
        run("solve --symbols letters", &boxed.replacen('4', ".", 2)).out,
        "ABDCCDBADCABBACD\n"
    );
}

#[test]
fn check_tells_the_verdict_the_clues_and_whether_one_can_go() {
    let outcome = run(
        "check",
        &lines(&[UNIQUE, "12....2..3.....4", SEVERAL, CLASH]),
    );
    let expected = "unique\t4\tminimal\nunique\t5\tnot minimal\nseveral\t8\tnot minimal\nnone\t2\tnot minimal\n";
    assert_eq!((outcome.status, outcome.out.as_str()), (1, expected));
    assert_eq!(run("check", UNIQUE).status, 0);
}

#[test]
fn clashing_givens_are_named_and_have_no_solution() {
    for (command, code, result) in [
        ("solve", 1, "no solution\n"),
        ("solve --any", 1, "no solution\n"),
        ("count", 0, "0\n"),
    ] {
        let outcome = run(command, CLASH);
        assert_eq!((outcome.status, outcome.out.as_str()), (code, result));
        assert_eq!(
            outcome.err,
            "<stdin>:1:4: 1 twice in row 1, columns 1 and 4 (r1c1 and r1c4)\n"
        );
    }
}

#[test]
fn bad_input_outranks_giving_up_which_outranks_no_solution() {
    let (unsolvable, open) = (format!("11{}\n", ".".repeat(79)), empty(9));
    let outcome = run("solve --budget 3", &format!("{unsolvable}{open}"));
    assert_eq!(
        (outcome.status, outcome.out.as_str()),
        (3, "no solution\ngave up\n")
    );

    let outcome = run(
        "solve --budget 3",
        &format!("{unsolvable}{}{open}", &unsolvable[1..]),
    );
    assert_eq!(
        (outcome.status, outcome.out.as_str()),
        (2, "no solution\ninvalid\ngave up\n")
    );
    assert!(outcome.err.contains("<stdin>:2:"), "{}", outcome.err);
}

#[test]
fn json_has_a_status_for_every_record() {
    let input = lines(&[UNIQUE, CLASH, "1.....2..3....4"]);
    let solved = objects(&run("solve --format json", &input).out);
    assert_eq!(
        solved[0],
        json!({"puzzle": UNIQUE, "status": "ok", "solution": "1243342143122134", "unique": true})
    );
    assert_eq!(
        (&solved[1]["puzzle"], &solved[1]["status"]),
        (&json!(CLASH), &json!("no solution"))
    );
    assert_eq!(
        (solved[2].get("puzzle"), &solved[2]["status"]),
        (None, &json!("invalid"))
    );
    assert!(solved[1]["error"].is_string() && solved[2]["error"].is_string());

    let counted = objects(&run("count --format json", &input).out);
    assert_eq!(
        counted[0],
        json!({"puzzle": UNIQUE, "status": "ok", "count": 1, "reached_limit": false})
    );
    let checked = objects(&run("check --format json", &input).out);
    assert_eq!(
        checked[0],
        json!({"puzzle": UNIQUE, "status": "unique", "clues": 4, "minimal": true})
    );
}

#[test]
fn a_missing_file_is_named_and_the_others_are_done() {
    let outcome = run("count no-such-file -", UNIQUE);
    assert_eq!((outcome.status, outcome.out.as_str()), (2, "1\n"));
    assert!(
        outcome.err.starts_with("no-such-file: cannot be opened"),
        "{}",
        outcome.err
    );
}

#[test]
fn wrong_options_are_refused() {
    let cases = [
        "solve --any --all",
        "solve --limit 2",
        "count --limit 0",
        "count --threads 0",
        "solve --size 7",
        "solve --box 1x9",
        "solve --size 9 --box 2x3",
    ];
    for arguments in cases {
        let outcome = run(arguments, UNIQUE);
        assert_eq!(
            (outcome.status, outcome.out.as_str()),
            (2, ""),
            "{arguments}"
        );
    }
}

#[test]
fn each_puzzle_typed_into_a_pipe_is_answered_before_the_next() {
    let home = Home::new();
    let mut child = home.start("count --limit 2");
    let (mut stdin, mut stdout) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines(),
    );
    for (puzzle, count) in COUNTS
        .lines()
        .take(5)
        .map(|row| row.split_once('\t').unwrap())
    {
        writeln!(stdin, "{puzzle}").unwrap();
        assert_eq!(stdout.next().unwrap().unwrap(), count);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_endless_list_starts_at_once_and_ends_quietly_with_its_pipe() {
    let home = Home::new();
    let mut child = home.start("solve --all");
    child
        .stdin
        .take()
        .unwrap()
        .write_all(empty(9).as_bytes())
        .unwrap();
    let mut first = [0; 27];
    child.stdout.take().unwrap().read_exact(&mut first).unwrap();
    assert_eq!(&first, b"123456789456789123789123456");
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .lines()
            .all(|line| line.contains("note:"))
    );
}

#[cfg(unix)]
#[test]
fn long_work_names_the_flag_that_avoids_it_and_stops_on_ctrl_c() {
    use std::os::unix::process::ExitStatusExt;

    let home = Home::new();
    let mut child = home.start("count");
    child
        .stdin
        .take()
        .unwrap()
        .write_all((lines(&[UNIQUE]) + &empty(12)).as_bytes())
        .unwrap();
    let mut stderr = BufReader::new(child.stderr.take().unwrap()).lines();
    let note = stderr.next().unwrap().unwrap();
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        note.starts_with("<stdin>:2:1: note:") && note.contains("--limit"),
        "{note}"
    );
    assert!(stderr.next().unwrap().unwrap().contains("interrupted"));
    assert_eq!(
        (output.status.signal(), &output.stdout[..]),
        (Some(libc::SIGINT), &b"1\n"[..])
    );
}
