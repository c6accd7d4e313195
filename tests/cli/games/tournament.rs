//! The tournament in plain mode, and the ranking.

use std::collections::HashSet;
use std::thread::sleep;
use std::time::Duration;

use super::solving::{moves, typed};
use crate::home::{Home, assert_has};

#[test]
fn players_take_turns_and_a_known_nickname_goes_on() {
    let home = Home::new();
    let mut talk = home.talk(&["tournament", "--plain"]);
    for nickname in ["\nAna María", "Bo", "ANAMARI\u{301}A"] {
        talk.send(format!("{nickname}\n"));
        let moves = moves(&talk.board().unwrap());
        assert!((10..=12).contains(&moves.len()), "4 to 6 clues");
        talk.send(typed(&moves));
        while !talk.line().unwrap().contains("Best time") {}
    }
    let outcome = talk.end();
    assert_eq!(outcome.status, 0);
    assert_has(&outcome.out, "Type a nickname first.");
    assert_has(
        &outcome.out,
        "Welcome back, Ana María! You go on with game 2 of 10.",
    );

    let [first, second] = &home.scores(&[])[..] else {
        panic!("two players")
    };
    assert_eq!(
        (&first["rank"], &first["nickname"], &first["games"]),
        (&1.into(), &"Ana María".into(), &2.into())
    );
    let [score, seconds] = ["score", "total_seconds"].map(|key| second[key].as_f64().unwrap());
    assert!((score - 60_000.0 / (60.0 + seconds)).abs() < 1e-6);
}

#[test]
fn wrong_entries_get_their_reason_and_cost_the_penalty_but_mistyped_lines_do_not() {
    let home = Home::new();
    let mut talk = home.talk(&[
        "tournament",
        "--plain",
        "--player",
        "Ana",
        "--penalty",
        "1000",
    ]);
    let board = talk.board().unwrap();
    let moves = moves(&board);
    let given = (0..16)
        .find(|&cell| board[cell] != 0 && moves.iter().any(|each| each[1] == cell / 4 + 1))
        .unwrap();
    let (digit, row) = (board[given], given / 4 + 1);
    let blank = moves.iter().find(|each| each[1] == row).unwrap()[2];
    for (entry, reason) in [
        (
            [digit, row, blank],
            format!("Wrong: {digit} is already in row {row}."),
        ),
        (
            [1, row, given % 4 + 1],
            "Wrong: that cell is already taken".into(),
        ),
        ([5, row, blank], "out of range. Use one of 1 2 3 4.".into()),
        ([1, 0, 9], "Rows and columns go from 1 to 4.".into()),
    ] {
        talk.send(typed(&[entry]));
        assert_has(&talk.line().unwrap(), &reason);
        assert_eq!(talk.board().unwrap(), board);
    }
    for mistyped in [
        &b"hint\n"[..],
        b"1 2\n",
        b"\xff\xfe 1 1\n",
        &[b"1 1 1", &[b' '; 5000][..], b"1\n"].concat(),
    ] {
        talk.send(mistyped);
        assert_has(&talk.line().unwrap(), "DIGIT ROW COLUMN");
    }
    talk.send(typed(&moves));
    assert_has(&talk.end().out, "Congratulations, Ana!");
    let record = &home.scores(&[])[0];
    assert!((4000.0..5000.0).contains(&record["total_seconds"].as_f64().unwrap()));
    assert_eq!(record["wrong_entries"], 4);
}

#[test]
fn a_game_that_is_left_resumes_with_the_time_away_counted() {
    let home = Home::new();
    let arguments = ["tournament", "--plain", "--player", "Ana"];
    let mut talk = home.talk(&arguments);
    let moves = moves(&talk.board().unwrap());
    talk.send(typed(&moves[..1]));
    let left = talk.board().unwrap();
    let outcome = talk.end();
    assert_eq!(outcome.status, 0);
    assert!(
        outcome.out.find("its clock keeps running").unwrap() < outcome.out.find(" | ").unwrap()
    );

    sleep(Duration::from_millis(500));
    let mut talk = home.talk(&arguments);
    assert_eq!(talk.board().unwrap(), left);
    talk.send(typed(&moves[1..]));
    assert_has(&talk.end().out, "It resumes, and its clock ran meanwhile.");
    assert!(home.scores(&[])[0]["best_seconds"].as_f64().unwrap() >= 0.5);
}

#[test]
fn everybody_gets_a_different_looking_copy_of_one_puzzle() {
    let home = Home::new();
    let boards = ["A", "B", "C", "D", "E"].map(|nickname| {
        let mut talk = home.talk(&["tournament", "--plain", "--size", "9", "--player", nickname]);
        let board = talk.board().unwrap();
        talk.end();
        board
    });
    // No disguise changes how often the digits occur, or how full the boxes are.
    let profile = |board: &Vec<usize>| {
        let (mut digits, mut boxes) = ([0; 9], [0; 9]);
        for (cell, digit) in board.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            digits[digit - 1] += 1;
            boxes[cell / 27 * 3 + cell % 9 / 3] += 1;
        }
        digits.sort_unstable();
        boxes.sort_unstable();
        (digits, boxes)
    };
    assert_eq!(boards.iter().map(profile).collect::<HashSet<_>>().len(), 1);
    assert_eq!(boards.iter().collect::<HashSet<_>>().len(), 5);
}

#[test]
fn a_new_tournament_keeps_the_old_one_and_only_it_can_change_the_settings() {
    let home = Home::new();
    assert!(home.scores(&[]).is_empty() && !home.data().exists());
    home.play_game("Ana");
    let refused = home.run(&["tournament", "--plain", "--penalty", "5"], "");
    assert_eq!(refused.status, 2);
    assert_has(&refused.err, "Add --new");
    assert_has(
        &home
            .run(&["tournament", "--new", "--level", "hard"], "")
            .err,
        "Its levels are: 1 (Beginner).",
    );

    assert_has(
        &home
            .run(&["tournament", "--plain", "--new", "--size", "6"], "")
            .out,
        "Tournament 2 · 6x6 · Easy",
    );
    assert!(home.scores(&[]).is_empty());
    assert_eq!(home.scores(&["--tournament", "1"])[0]["nickname"], "Ana");
    assert_eq!(home.scores(&["--all"]).len(), 1);
    assert_eq!(home.run(&["scores", "--tournament", "3"], "").status, 2);
}

#[test]
fn odd_nicknames_stay_text_in_the_store_the_table_and_csv() {
    let home = Home::new();
    let nicknames = [
        "x'); DROP TABLE a;--",
        "\"Zoë\", {$player}",
        "数独の達人",
        "=1+1",
        "a;@SUM(A1)",
    ];
    for nickname in nicknames {
        assert_has(
            &home.play_game(nickname).out,
            &format!("Congratulations, {nickname}!"),
        );
    }
    let stored: HashSet<String> = home
        .scores(&[])
        .iter()
        .map(|line| line["nickname"].as_str().unwrap().into())
        .collect();
    assert_eq!(stored, nicknames.map(String::from).into());

    let table = home.run(&["scores"], "").out;
    let width = |line: &str| {
        line.chars()
            .map(|character| if character > '\u{3000}' { 2 } else { 1 })
            .sum::<usize>()
    };
    assert_eq!(
        table
            .lines()
            .skip(1)
            .map(width)
            .collect::<HashSet<_>>()
            .len(),
        1,
        "columns line up:\n{table}"
    );

    let csv = home.run(&["scores", "--format", "csv"], "").out;
    assert!(csv.starts_with("rank,nickname,score,games,best_seconds,total_seconds,tournament\n"));
    for field in [
        ",x'); DROP TABLE a;'--,",
        ",\"\"\"Zoë\"\", {$player}\",",
        ",数独の達人,",
        ",'=1+1,",
        ",a;'@SUM(A1),",
    ] {
        assert_has(&csv, field);
    }
}

#[test]
fn a_mistyped_nickname_can_be_renamed_or_give_its_place_back() {
    let home = Home::new();
    let roster = |arguments: &[&str]| home.run(&[&["tournament"], arguments].concat(), "");
    assert_has(&roster(&["--remove", "Ana"]).err, "Nobody has played yet");
    roster(&["--players", "2", "--games", "1"]);
    for nickname in ["Maria", "Anna"] {
        home.play_game(nickname);
    }
    assert_has(
        &home.play_game("Pau").err,
        "ninefold tournament --remove NICK",
    );
    for (arguments, reason) in [
        (
            &["--remove", "Ana"][..],
            "Nobody in this tournament is called Ana. Did you mean Anna?",
        ),
        (&["--rename", "Maria", "ANNA"], "already called Anna"),
        (&["--rename", "Maria", " "], "Type a nickname"),
        (&["--remove", "Anna", "--new"], "cannot be used with"),
    ] {
        let refused = roster(arguments);
        assert_eq!(refused.status, 2);
        assert_has(&refused.err, reason);
    }
    assert_eq!(
        roster(&["--rename", "maria", "María"]).out,
        "Maria is now María.\n"
    );
    assert_eq!(roster(&["--remove", "anna"]).status, 0);
    assert_has(&home.play_game("Pau").out, "Congratulations, Pau!");
    assert_has(&home.play_game("María").err, "already played the only game");
}

#[test]
fn control_characters_and_long_nicknames_are_refused() {
    let home = Home::new();
    for (nickname, reason) in [
        ("a\x1b[2Jb", "no control characters"),
        (&"a".repeat(21), "too long"),
    ] {
        let outcome = home.play_game(nickname);
        assert_eq!(outcome.status, 2);
        assert_has(&outcome.err, reason);
        assert!(!outcome.err.contains('\x1b'));
    }
    assert!(!home.data().exists());
}

#[test]
fn it_speaks_spanish_and_catalan_and_draws_letters_and_figures() {
    let home = Home::new();
    let spanish = home.run(
        &[
            "tournament",
            "--plain",
            "--lang",
            "es",
            "--symbols",
            "letters",
        ],
        "Ana\ne 1 1\nsalir\n",
    );
    assert_has(
        &spanish.out,
        "Incorrecto: está fuera de rango. Usa uno de estos: A B C D.",
    );
    let catalan = home.run(
        &[
            "tournament",
            "--plain",
            "--lang",
            "ca",
            "--symbols",
            "figures",
        ],
        "Ana\n",
    );
    assert_has(&catalan.out, "Hola de nou, Ana!");
    assert_has(&catalan.out, "1=● 2=▲ 3=■ 4=★");
}
