//! `generate --pattern`. The core's own tests check the search.

use std::collections::HashSet;

use crate::home::{Outcome, assert_has, run};

const HEART: &str = include_str!("../../examples/heart.txt");

fn generate(options: &str, pattern: &str) -> Outcome {
    run(
        format!("generate --pattern - --seed 7 {options}").trim(),
        pattern,
    )
}

fn drawing_of(line: &str) -> String {
    line.replace(|symbol: char| symbol.is_ascii_digit(), "x")
}

#[test]
fn any_number_of_threads_gives_the_same_different_puzzles_on_the_pattern() {
    let Outcome { status, out, err } = generate("--count 6 --level hard --threads 1", HEART);
    assert_eq!((status, err.as_str()), (0, ""));
    assert_eq!(
        generate("--count 6 --level hard --threads 3", HEART).out,
        out
    );
    let cells = HEART.replace(char::is_whitespace, "");
    assert!(out.lines().all(|line| drawing_of(line) == cells), "{out}");
    assert_eq!(run("rate --only level", &out).out, "4\n".repeat(6));
    assert_eq!(
        HashSet::<&str>::from_iter(run("canon", &out).out.lines()).len(),
        6
    );
}

#[test]
fn the_puzzles_keep_the_rules_of_the_file_and_of_the_flag() {
    let out = generate(
        "--variant anti-king",
        &generate("--variant windoku", HEART).out,
    )
    .out;
    assert!(out.ends_with("~:windoku~anti-king\n"), "{out}");
    assert_eq!(run("count", &out).out, "1\n");
}

#[test]
fn a_refusal_or_a_shortfall_names_its_cause() {
    let line = HEART.replace(char::is_whitespace, "");
    let with = |rules| format!("{}~:{rules}", line.replace('x', "1"));
    let gapped = ".".repeat(18) + &"x".repeat(63);
    for (options, pattern, status, cause) in [
        ("", ".".repeat(16), 2, "fewer than 4 clues"),
        ("", gapped, 2, "no clue in row 1 or row 2"),
        (
            "",
            line[1..].to_owned(),
            2,
            "<stdin>:1:81: 80 cells, 81 needed",
        ),
        ("", with("killer.7-1112"), 2, "killer puzzles cannot"),
        ("", with("diagonal.rising"), 2, "only one diagonal"),
        (
            "--format grid",
            with("diagonal"),
            2,
            "cannot hold the rules",
        ),
        ("--variant thermo", line.clone(), 2, "thermo puzzles cannot"),
        ("--symmetry mirror", line.clone(), 2, "takes no symmetry"),
        ("--size 6", line.clone(), 2, "that were given need 6x6"),
        ("--budget 100", line.clone(), 3, "gave up"),
        ("--count 9", "x".repeat(16), 3, "only 2 such puzzles"),
    ] {
        let outcome = generate(options, &pattern);
        assert_eq!(outcome.status, status, "{cause}");
        assert_has(&outcome.err, cause);
    }
}
