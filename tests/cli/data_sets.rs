//! `canon`, `dedupe`, `shuffle` and `minimize`, and the book's warning of disguises.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::home::{Home, assert_has, run};

const TABLE: &str = include_str!("../../crates/core/tests/data/minlex.tsv");
const TYPICAL: &str = include_str!("../../crates/core/tests/data/typical.txt");

const SMALL: &str = "1.....2..3.....4\n";
/// The same, with its digits reversed.
const RELABELLED: &str = "4.....3..2.....1\n";
const THERMO: &str = "1243342143122134~:thermo.1112\n";

/// The first puzzles of the set, without its comment.
fn typical(count: usize) -> String {
    TYPICAL.split_inclusive('\n').skip(1).take(count).collect()
}

#[test]
fn canon_prints_the_known_forms() {
    let column = |at| String::from_iter(TABLE.lines().flat_map(|line| [&line[at..at + 81], "\n"]));
    assert_eq!(run("canon", &column(0)).out, column(82));
    let record: Value =
        serde_json::from_str(&run("canon --format json", &".".repeat(16)).out).unwrap();
    assert_eq!(record["automorphisms"], json!(128));
}

#[test]
fn a_form_is_in_digits_whatever_symbols_came() {
    let puzzle = run("generate --size 16 --level beginner --seed 1", "").out;
    let letters = run("shuffle --seed 1 --symbols letters", &puzzle).out;
    assert_eq!(run("canon", &letters).out, run("canon", &puzzle).out);
}

#[test]
fn canon_refuses_a_variant_by_name_and_stays_aligned() {
    let outcome = run("canon", &[THERMO, SMALL].concat());
    assert_eq!(
        (outcome.status, &*outcome.out),
        (2, "invalid\n...1.2....3.4...\n")
    );
    assert_has(
        &outcome.err,
        ":1:1: only classic puzzles have a minlex form, and this one is thermo",
    );
    let outcome = run("canon --budget 1", SMALL);
    assert_eq!((outcome.status, &*outcome.out), (3, "gave up\n"));
}

#[test]
fn dedupe_keeps_the_first_of_each_puzzle_on_any_number_of_threads() {
    let copies = run("shuffle --count 3 --seed 1", &typical(1000)).out;
    let firsts: String = copies.split_inclusive('\n').step_by(3).collect();
    assert_eq!(firsts.lines().count(), 1000);
    for threads in [1, 2, 7] {
        let outcome = run(
            &format!("dedupe --threads {threads}"),
            &(copies.clone() + &typical(1000)),
        );
        assert_eq!((outcome.status, &*outcome.err), (0, ""));
        assert!(outcome.out == firsts, "{threads}");
    }
}

#[test]
fn dedupe_leaves_out_what_it_cannot_compare_and_says_so() {
    let outcome = run("dedupe", &[SMALL, THERMO, RELABELLED].concat());
    assert_eq!((outcome.status, &*outcome.out), (2, SMALL));
    assert_has(&outcome.err, "thermo");
    let outcome = run("dedupe --budget 1", SMALL);
    assert_eq!((outcome.status, &*outcome.out), (3, ""));
    assert_has(&outcome.err, "left out");
}

#[test]
fn dedupe_prints_nothing_unless_all_of_the_other_file_is_known() {
    let home = Home::new()
        .with("known", RELABELLED)
        .with("variant", THERMO);
    let other = typical(1);
    let against = |file| home.run(&["dedupe", "--against", file], [SMALL, &other].concat());
    assert_eq!(against("known").out, other);
    for file in ["missing", "variant", "-"] {
        let outcome = against(file);
        assert_eq!((outcome.status, &*outcome.out), (2, ""), "{file}");
    }
}

#[test]
fn a_seed_gives_a_puzzle_the_same_results_wherever_it_stands() {
    let solutions = run("solve", &typical(40)).out;
    let last = solutions.lines().last().unwrap();
    for command in ["shuffle", "minimize"] {
        let all = run(&format!("{command} --seed 5 --threads 3"), &solutions).out;
        let alone = |seed| run(&format!("{command} {seed}"), last).out;
        assert_eq!(all.lines().last(), alone("--seed 5").lines().next());
        assert_ne!(alone("--seed 5"), alone("--seed 6"));
        assert_ne!(alone(""), alone(""));
    }
}

#[test]
fn copies_differ_and_a_variant_keeps_its_rules() {
    let copies = run("shuffle --count 50 --seed 1", &typical(1)).out;
    assert_eq!(HashSet::<&str>::from_iter(copies.lines()).len(), 50);
    let outcome = run("shuffle --count 17 --seed 1", THERMO);
    assert_has(&outcome.err, "only 16 disguises");
    assert!(outcome.out.lines().all(|copy| copy.contains("thermo")));
    assert_eq!(run("count", &outcome.out).out, "1\n".repeat(17));
    let as_grid = run("shuffle --format grid", THERMO);
    assert_eq!(as_grid.status, 2);
    assert_has(&as_grid.err, "cannot hold this thermo puzzle");
}

#[test]
fn a_minimized_puzzle_is_minimal_and_has_only_givens_that_it_had() {
    let full = run("solve", &typical(10)).out;
    let input = [&full, &typical(10), THERMO].concat();
    let minimized = run("minimize --seed 1", &input).out;
    assert_eq!(minimized.len(), input.len());
    let mut symbols = minimized.chars().zip(input.chars());
    assert!(symbols.all(|(left, had)| left == had || left == '.'));
    let checks = run("check", &minimized).out;
    assert_eq!(checks.matches("\tminimal\n").count(), 21);
    let outcome = run("minimize", &".".repeat(16));
    assert_eq!((outcome.status, &*outcome.out), (1, "several solutions\n"));
}

#[test]
fn a_book_warns_of_disguises_but_not_of_exact_repeats() {
    let other = typical(1);
    let home = Home::new().with("book.txt", [SMALL, &other, SMALL, RELABELLED].concat());
    let outcome = home.run(&["print", "--book", "--output", "book.pdf", "book.txt"], "");
    assert_eq!(outcome.status, 0);
    assert_has(
        &outcome.err,
        "book.txt:4:1: warning: a disguise of the puzzle at book.txt:1:1",
    );
    assert_has(&outcome.err, "the book has 1 disguise of");
}
