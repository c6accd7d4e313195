//! `ninefold convert`, and the other commands on every kind of file.

use std::path::PathBuf;

use crate::home::{Home, Outcome, feed, repository, run};

fn fixtures() -> PathBuf {
    repository("crates/formats/tests")
}

fn among_fixtures(arguments: &str) -> Outcome {
    feed(Home::new().command(arguments).current_dir(fixtures()), "").into()
}

fn files_in(folder: &str) -> Vec<String> {
    let name = |entry: std::io::Result<std::fs::DirEntry>| {
        entry.unwrap().file_name().into_string().unwrap()
    };
    let names = std::fs::read_dir(fixtures().join(folder))
        .unwrap()
        .map(name);
    names
        .filter(|name| !name.ends_with(".expected"))
        .map(|name| format!("{folder}/{name}"))
        .collect()
}

#[test]
fn every_sample_goes_through_every_format_unchanged() {
    let files = files_in("samples");
    let read_expected =
        |file: &String| std::fs::read_to_string(fixtures().join(file).with_extension("expected"));
    let expected: String = files
        .iter()
        .map(|file| read_expected(file).unwrap())
        .collect();
    for format in ["line", "grid", "judge", "json", "csv", "sdk", "pencil"] {
        let written = among_fixtures(&format!("convert --format {format} {}", files.join(" ")));
        let again = Home::new()
            .with("written", written.out)
            .run(&["convert", "--symbols", "digits", "written"], "");
        assert_eq!(again.out, expected, "{format}");
        assert_eq!((written.status, again.status), (0, 0), "{format}");
    }
}

#[test]
fn the_solving_commands_refuse_damaged_files_by_name() {
    for file in files_in("refuse") {
        let outcome = among_fixtures(&format!("solve {file}"));
        let status = if file.contains("duplicate-clue") {
            1
        } else {
            2
        };
        assert_eq!(outcome.status, status, "{file}");
        assert!(
            outcome.err.starts_with(&format!("{file}:")),
            "{}",
            outcome.err
        );
    }
}

#[test]
fn what_a_format_drops_is_named() {
    let warnings = |arguments: &str| among_fixtures(&format!("convert --format {arguments}")).err;
    assert!(
        warnings("line samples/size6-solo-tall-boxes.txt").contains("tall 3x2 boxes are dropped")
    );
    assert!(warnings("grid samples/sdk-sections.sdk").contains("entries are dropped"));
    assert!(warnings("csv samples/pencilmarks-hodoku.txt").contains("candidates are dropped"));
    assert_eq!(
        warnings("json samples/size6-solo-tall-boxes.txt samples/sdk-sections.sdk"),
        ""
    );
}

#[test]
fn bad_records_keep_rows_aligned_and_clashing_ones_are_printed() {
    let outcome = run(
        "convert",
        "11..............\n1..2..3..4..1..2..3..4..1..2..3\n",
    );
    assert_eq!(
        (outcome.status, outcome.out.as_str()),
        (2, "11..............\ninvalid\n")
    );
    assert!(
        outcome.err.starts_with("<stdin>:1:2: 1 twice in row 1"),
        "{}",
        outcome.err
    );
}

#[test]
fn a_solution_after_its_puzzle_is_reported_or_skipped() {
    let command = "convert --format line special/solution-unlabelled.dat";
    let plain = among_fixtures(command);
    assert_eq!(
        (
            plain.status,
            plain.out.lines().count(),
            plain.err.lines().count()
        ),
        (0, 4, 1)
    );
    assert!(
        plain
            .err
            .starts_with("special/solution-unlabelled.dat:11:1: warning:"),
        "{}",
        plain.err
    );
    assert!(plain.err.contains("--skip-solutions"));

    let skipped = among_fixtures(&format!("{command} --skip-solutions"));
    let expected = std::fs::read_to_string(fixtures().join("special/solution-unlabelled.expected"));
    assert_eq!(
        (skipped.out, skipped.err),
        (expected.unwrap(), String::new())
    );
}

#[test]
fn a_skipped_row_is_reported() {
    let outcome = among_fixtures("solve special/skipped-row.txt");
    assert_eq!((outcome.status, outcome.out.lines().count()), (0, 2));
    assert!(
        outcome
            .err
            .starts_with("special/skipped-row.txt:2:1: warning: 'N/A'"),
        "{}",
        outcome.err
    );
}

#[test]
fn removed_candidates_reach_the_commands() {
    assert_eq!(
        among_fixtures("count special/hodoku-no-givens.txt").out,
        "1\n"
    );
    let hint = among_fixtures("hint special/line-removed-candidates.txt").out;
    assert!(hint.contains("r7c6"), "{hint}");
}
