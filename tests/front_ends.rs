//! The commands, the terminal game, the public routes and the page's routes see the same puzzle.

#[allow(dead_code, reason = "shared with the server's tests")]
#[path = "serve/client.rs"]
mod client;
#[allow(dead_code, reason = "shared with the commands' tests")]
#[path = "cli/home.rs"]
mod home;

use client::Server;
use home::{Home, assert_has, run};
use serde_json::{Value, json};

/// A puzzle with no givens. Its only clues are the candidates that its cells allow.
const MARKS_ONLY: &str = include_str!("released/inputs/marks.txt");

const ITS_MARKS: [&str; 16] = [
    "1", "23", "4", "34", "3", "14", "2", "12", "4", "34", "1", "23", "2", "12", "3", "14",
];

const SMALL: &str = "p=1.....2..3.....4";

fn address(link: &str) -> String {
    format!("https://example.org/#{link}\n")
}

fn record(command: &str, input: &str) -> Value {
    serde_json::from_str(&run(&format!("{command} --format json"), input).out).unwrap()
}

/// How the terminal game describes each cell of a 4x4 file.
fn terminal_cells(file: &str) -> Vec<String> {
    let home = Home::new().with("puzzle.txt", file);
    let outcome = home.run(
        &["play", "--plain", "puzzle.txt"],
        "row 1\nrow 2\nrow 3\nrow 4\n",
    );
    assert_eq!(outcome.status, 0, "{}", outcome.err);
    let rows = outcome.out.lines().filter(|line| line.starts_with("Row "));
    rows.map(|row| row.split_once(": ").unwrap().1.to_owned())
        .collect()
}

/// The cells that the page shows when this text is pasted into it.
fn page_cells(server: &Server, text: &str) -> Value {
    let link = &server.ask("game/read", &json!({"text": text}))["links"][0];
    server.ask("game/open", &json!({"link": link, "now": 0}))["game"]["view"]["cells"].take()
}

#[test]
fn both_games_keep_clues_that_are_pencil_marks() {
    let server = Server::start();
    let json = record("convert", MARKS_ONLY).to_string();
    for text in [MARKS_ONLY, &json] {
        let (terminal, page) = (terminal_cells(text), page_cells(&server, text));
        for (cell, marks) in ITS_MARKS.into_iter().enumerate() {
            let digits: Vec<u8> = marks.bytes().map(|digit| digit - b'0').collect();
            let words: Vec<String> = digits.iter().map(u8::to_string).collect();
            assert_eq!(terminal[cell], format!("empty, marks {}.", words.join(" ")));
            assert_eq!(page[cell]["centre"], json!(digits));
        }
    }
}

#[test]
fn every_record_of_a_pencil_mark_puzzle_reads_back_as_that_puzzle() {
    let server = Server::start();
    for operation in ["solve", "count", "check", "rate", "explain", "hint"] {
        let written = record(operation, MARKS_ONLY);
        assert_eq!(written["allowed"], json!(ITS_MARKS), "{operation}");
        assert_eq!(
            server.ask(operation, &json!({"puzzle": MARKS_ONLY})),
            written
        );

        let checked = record("check", &written.to_string());
        assert_eq!(checked["status"], "unique", "{operation}");
        assert_eq!(server.ask("check", &json!({"puzzle": written})), checked);
    }
}

#[test]
fn a_damaged_link_is_refused_everywhere() {
    let server = Server::start();
    for keys in [
        "box=junk", "box=3x3", "box=", "only=1-2", "s=junk", "s=p2.16", "v=2",
    ] {
        let link = format!("{SMALL}&{keys}");
        let text = address(&link);

        let solved = run("solve", &text);
        assert_eq!((solved.status, &*solved.out), (2, "invalid\n"), "{keys}");
        assert_has(&solved.err, "<stdin>:1:");
        let played = Home::new()
            .with("link.txt", &text)
            .run(&["play", "--plain", "link.txt"], "");
        assert_eq!((played.status, &*played.out), (2, ""), "{keys}");
        let public = server.post("solve", &json!({"puzzle": text}));
        assert_eq!(public.status, 422, "{keys}");
        let opening = json!({"link": link, "now": 0});
        if keys.starts_with("s=") {
            // The page refuses only the progress, and offers the clues.
            assert_eq!(server.ask("game/open", &opening)["lost_progress"], true);
        } else {
            assert_eq!(server.post("game/open", &opening).status, 422, "{keys}");
        }
    }
}

#[test]
fn a_links_progress_is_read_everywhere() {
    let server = Server::start();
    // The player entered 3 in r1c2, whose solution is 2, and marked 4 in r1c3.
    let text = address(&format!("{SMALL}&s=p3.1-c4.2"));

    let converted = record("convert", &text);
    assert_eq!(converted["puzzle"], "1.....2..3.....4");
    assert_eq!(
        (&converted["entries"][1], &converted["marks"][2]),
        (&json!(3), &json!("4"))
    );

    let hint = record("hint", &text);
    assert_eq!(hint["mistake"], json!({"row": 1, "column": 2, "digit": 3}));
    assert_eq!(server.ask("hint", &json!({"puzzle": text})), hint);

    let (terminal, page) = (terminal_cells(&text), page_cells(&server, &text));
    assert_eq!(terminal[1..3], ["3, in conflict.", "empty, marks 4."]);
    assert_eq!(
        (&page[1]["digit"], &page[2]["centre"]),
        (&json!(3), &json!([4]))
    );
}
