//! `play` in plain mode.

use super::solving::{moves, typed};
use crate::home::{Home, assert_has};

const SMALL: &str = "1.....2..3.....4\n";

/// A 6x6 jigsaw with cages and both diagonals.
pub const KILLER: &str = "..1..3...1.2...6....4...3.6...1..2..~:jigsaw.aaabbcdaabbcddabbcdeefccdeeffcdeefff~diagonal~killer.15-111222.5-1314.5-1516.10-2131.4-2324.14-253545.3-2636.8-323342.18-34434454.6-415161.10-465556.5-5262.13-536364.10-6566";
const KILLER_SOLUTION: &str = "561423643152452631214365326514135246";

#[test]
fn a_killer_is_played_with_its_rules_across_a_restart() {
    let home = Home::new();
    home.write("killer.txt", KILLER);
    let first = home.run(
        &["play", "killer.txt"],
        "2 1 1\nundo\ncage 1 1\nregion 7\nrules\n",
    );
    insta::assert_snapshot!("killer", first.out, "killer");

    let moves = KILLER_SOLUTION.chars().enumerate();
    let moves = moves.map(|(at, digit)| format!("{digit} {} {}\n", at / 6 + 1, at % 6 + 1));
    let second = home.run(&["play"], String::from_iter(moves)).out;
    assert!(
        second.starts_with("6x6 · Jigsaw + Diagonal + Killer"),
        "{second}"
    );
    assert_has(&second, "Congratulations!");
}

#[test]
fn a_rule_that_the_terminal_cannot_draw_is_refused_by_name() {
    let home = Home::new();
    home.write("thermo.txt", "1.....2..3.....4~:thermo.1112");
    home.write("pieces.txt", "1.....2..3.....4~:killer.5-1144");
    for (arguments, named) in [
        (&["play", "thermo.txt"][..], "(Thermo)"),
        (&["play", "--variant", "killer,arrow"], "(Arrows)"),
        (&["play", "pieces.txt"], "are in pieces"),
    ] {
        let outcome = home.run(arguments, "");
        assert_eq!((outcome.status, &*outcome.out), (2, ""));
        assert_has(&outcome.err, named);
        assert_has(&outcome.err, "ninefold print");
    }
    let knights = home.run(&["play", "--variant", "anti-knight", "--size", "6"], "");
    assert_has(&knights.out, "knight’s move apart");
}

#[test]
fn a_new_puzzle_is_played_across_a_kill_to_its_congratulation() {
    let home = Home::new();
    let mut talk = home.talk(&["play", "--plain", "--level", "beginner"]);
    let start = talk.board().unwrap();
    let moves = moves(&start);
    talk.send(typed(&moves[..1]));
    let shown = talk.board().unwrap();
    talk.child.kill().unwrap();
    talk.end();

    let mut talk = home.talk(&["play", "--plain"]);
    assert_eq!(talk.board().unwrap(), shown);
    talk.send("undo\n");
    assert_eq!(talk.board().unwrap(), start);
    talk.send(typed(&moves));
    let outcome = talk.end();
    assert_eq!(outcome.status, 0);
    assert_has(&outcome.out, "Congratulations! You solved it in ");
    assert_has(
        &outcome.out,
        "Hints: 0. Mistakes: 0.\nThat is your best time",
    );

    let next = home.run(&["play", "--plain"], "").out;
    assert!(next.starts_with("9x9 · Beginner\nType a move"), "{next}");
}

#[test]
fn every_command_answers() {
    let home = Home::new();
    home.write("small.txt", SMALL);
    let mut talk = home.talk(&["play", "--plain", "small.txt"]);
    let script = "what\n2 1 1\n2 9 1\n7 1 2\nmark 4 1 2\ncorner 2 1 2\ncolour 9 1 2\nhint\nhint\nhint\n1 1 4\n4,1,2\n\
        check\nback\nundo\nredo\n1 1 4\nerase 1 4\nfill\nrow 2\nclear\nauto\nrestart\nundo\nhelp\nQUIT\n2 1 2\n";
    talk.send(script);
    insta::assert_snapshot!(talk.end().out);
}

#[test]
fn hints_alone_finish_an_expert_puzzle_in_each_language() {
    for (language, hint, end) in [
        ("en", "hint", "Congratulations"),
        ("es", "pista", "Enhorabuena"),
        ("ca", "pista", "Enhorabona"),
    ] {
        let arguments = [
            "play", "--plain", "--size", "6", "--level", "expert", "--seed", "1", "--lang",
            language,
        ];
        assert_has(
            &Home::new()
                .run(&arguments, format!("{hint}\n").repeat(300))
                .out,
            end,
        );
    }
}

#[test]
fn a_pause_shows_the_rules() {
    let home = Home::new();
    let out = home.run(&["play", "--plain", "--size", "4"], "pause\n").out;
    assert_has(&out, "Each box of 2 by 2 cells holds each symbol once.");
    assert_has(&out, "Press Enter to go on.");
}

#[test]
fn a_file_goes_on_with_its_own_saved_game_unless_told_otherwise() {
    let home = Home::new();
    home.write("two.txt", format!("{SMALL}2.....1..3.....4\n"));
    home.run(&["play", "--plain", "two.txt"], "2 1 2\n");
    assert_has(
        &home
            .run(&["play", "--plain", "two.txt", "--number", "2"], "")
            .out,
        "1  2 . | . .",
    );
    assert_has(
        &home.run(&["play", "--plain", "two.txt"], "").out,
        "1  1 2 | . .",
    );
    assert_has(
        &home.run(&["play", "--plain", "two.txt", "--new"], "").out,
        "1  1 . | . .",
    );
}

#[test]
fn a_file_that_cannot_be_played_says_why() {
    let home = Home::new();
    for (text, status, reason) in [
        ("1...............", 1, "several solutions"),
        ("11..............", 1, "1 twice in row 1"),
        ("1.....2..3.....4~:killer.9-1314", 1, "the cage at r1c3"),
        ("1.....2..3....", 2, "puzzle.txt:1:"),
        ("", 2, "puzzle.txt"),
    ] {
        home.write("puzzle.txt", text);
        let outcome = home.run(&["play", "--plain", "puzzle.txt"], "");
        assert_eq!(outcome.status, status, "{}", outcome.err);
        assert_has(&outcome.err, reason);
    }
}

#[test]
fn a_puzzle_on_standard_input_is_refused_because_the_moves_come_there() {
    let outcome = Home::new().run(&["play", "-"], SMALL);
    assert_eq!((outcome.status, &*outcome.out), (2, ""));
    assert_has(&outcome.err, "the puzzle must be in a file");
}

#[test]
fn a_puzzle_or_a_link_in_the_place_of_a_file_is_recognised() {
    let link = "https://example.org/#p=1.....2..3.....4";
    for (name, is_puzzle) in [(KILLER, true), (link, true), ("puzzles_0001.txt", false)] {
        let outcome = Home::new().run(&["play", name], "");
        assert_has(&outcome.err, "cannot be opened");
        assert_eq!(outcome.err.contains("this is a puzzle"), is_puzzle);
    }
}

#[test]
fn another_programs_saved_game_brings_its_entries_and_marks() {
    let home = Home::new();
    let rows = [
        "8 3 u2 67 9 57 1 57 4",
        "15 147 6 8 147 3 57 257 9",
        "9 147 157 167 2 1457 3567 8 356",
        "16 5 179 2 1367 8 679 4 16",
        "3 179 4 167 167 17 2 1579 8",
        "126 8 17 5 1467 9 67 3 16",
        "15 6 1359 1379 8 17 3459 159 2",
        "7 129 1359 4 13 6 8 159 135",
        "4 129 8 139 5 12 39 6 7",
    ];
    home.write("saved.sdx", rows.join("\n"));
    let out = home.run(&["play", "--plain", "saved.sdx"], "row 1\n").out;
    assert_has(
        &out,
        "column 2: clue 3.\nRow 1, column 3: 2.\nRow 1, column 4: empty, marks 6 7.",
    );
}

/// A puzzle with no givens: its only clues are the candidates that its cells allow.
const MARKS_ONLY: &str = "\
.--------.--------.
| 1?  23 | 4?  34 |
| 3?  14 | 2?  12 |
:--------+--------:
| 4?  34 | 1?  23 |
| 2?  12 | 3?  14 |
'--------'--------'
";

#[test]
fn a_puzzle_whose_only_clues_are_marks_keeps_them_in_every_format() {
    let home = Home::new();
    let json = home.run(
        &["convert", "--from", "pencil", "--format", "json"],
        MARKS_ONLY,
    );
    home.write("marks.txt", MARKS_ONLY);
    home.write("marks.json", json.out);
    let marks = [
        "1", "2 3", "4", "3 4", "3", "1 4", "2", "1 2", "4", "3 4", "1", "2 3", "2", "1 2", "3",
        "1 4",
    ];
    for file in [&["marks.txt", "--from", "pencil"][..], &["marks.json"]] {
        let arguments = [&["play", "--plain", "--new"], file].concat();
        let out = home.run(&arguments, "row 1\nrow 2\nrow 3\nrow 4\n").out;
        for (index, marks) in marks.into_iter().enumerate() {
            let (row, column) = (index / 4 + 1, index % 4 + 1);
            assert_has(
                &out,
                &format!("Row {row}, column {column}: empty, marks {marks}."),
            );
        }
    }
}

/// The page's tests open the same link, from `links-1.json`, and expect the same cells.
#[test]
fn a_link_brings_its_progress_which_one_undo_takes_back() {
    let home = Home::new();
    let link = "https://example.org/#p=1.....2..3.....4&s=p2.1-k3.2.3-c4.2-v1.0-v9.4";
    home.write("link.txt", link);
    let script = "row 1\ncell 2 1\nundo\ncell 1 2\nundo\n";
    let out = home.run(&["play", "--plain", "link.txt"], script).out;
    for line in [
        "Row 1, column 1: clue 1, colour 1.",
        "Row 1, column 2: 2.",
        "Row 1, column 3: empty, marks 4, corner marks 3.",
        "Row 1, column 4: empty, corner marks 3.",
        "Row 2, column 1: empty, colour 9.",
        "Row 1, column 2: empty.",
        "There is nothing to undo.",
    ] {
        assert_has(&out, line);
    }
}

#[test]
fn a_large_puzzle_from_a_file_has_its_level() {
    let home = Home::new();
    let made = home.run(
        &["generate", "--size", "12", "--level", "easy", "--seed", "1"],
        "",
    );
    home.write("large.txt", made.out);
    let out = home.run(&["play", "--plain", "large.txt"], "").out;
    assert!(out.starts_with("12x12 · Easy\n"), "{out}");
}
