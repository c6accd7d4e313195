//! The routes for programmers say what the commands say.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::SMALL;
use crate::client::{Server, ninefold};

const CLASSIC: &str =
    ".31298.5.76............7.....63....2....8.1.6.9....5.....7.39.1.7...586.....4....";
const SEVERAL: &str = "1.....2.........";
const CLASH: &str = "11..............";

fn records(arguments: &str, input: &str) -> Vec<Value> {
    let mut command = ninefold();
    command
        .args(arguments.split(' '))
        .args(["--format", "json"])
        .env("LC_ALL", "C")
        .env_remove("LANGUAGE");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn each_route_gives_the_record_of_its_command() {
    let server = Server::start();
    for route in ["solve", "count", "check", "rate", "explain", "hint"] {
        for puzzle in [SMALL, CLASSIC, SEVERAL, CLASH] {
            assert_eq!(
                vec![server.ask(route, &json!({"puzzle": puzzle}))],
                records(route, puzzle),
                "{route}"
            );
        }
    }
}

#[test]
fn a_variant_comes_as_a_line_or_with_its_rules_beside_it() {
    let server = Server::start();
    let line = format!("{SEVERAL}~:disjoint-groups~thermo.1213");
    for route in ["solve", "count", "check", "rate", "explain", "hint"] {
        for request in [
            json!({"puzzle": line}),
            json!({"puzzle": SEVERAL, "rules": "thermo.1213", "variant": "disjoint-groups"}),
        ] {
            assert_eq!(
                vec![server.ask(route, &request)],
                records(route, &line),
                "{route}"
            );
        }
    }
}

#[test]
fn options_mean_what_the_flags_do() {
    let server = Server::start();
    let tall = format!("1{}", ".".repeat(35));
    for (arguments, request) in [
        ("solve --any", json!({"puzzle": SMALL, "any": true})),
        ("solve --box 3x2", json!({"puzzle": tall, "box": "3x2"})),
        ("count --limit 3", json!({"puzzle": SEVERAL, "limit": 3})),
        (
            "rate --only level",
            json!({"puzzle": CLASSIC, "only": "level"}),
        ),
        ("hint --all", json!({"puzzle": CLASSIC, "all": true})),
        (
            "explain --compact",
            json!({"puzzle": CLASSIC, "compact": true}),
        ),
        ("hint --lang ca", json!({"puzzle": SMALL, "lang": "ca"})),
        (
            "explain --techniques singles",
            json!({"puzzle": CLASSIC, "techniques": "singles"}),
        ),
    ] {
        let route = arguments.split(' ').next().unwrap();
        assert_eq!(
            vec![server.ask(route, &request)],
            records(arguments, request["puzzle"].as_str().unwrap())
        );
    }
}

#[test]
fn all_288_small_grids_are_listed_in_order() {
    let empty = ".".repeat(16);
    let listed = Server::start().ask("solve", &json!({"puzzle": empty, "all": true}));
    let expected: Vec<Value> = records("solve --all", &empty)
        .iter()
        .map(|one| one["solution"].clone())
        .collect();
    assert_eq!(expected.len(), 288);
    assert_eq!(
        (&listed["solutions"], &listed["reached_limit"]),
        (&json!(expected), &json!(false))
    );
}

#[test]
fn a_puzzle_may_be_an_array_or_a_saved_position() {
    let server = Server::start();
    let rows = json!([[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]]);
    assert_eq!(
        server.ask("solve", &json!({"puzzle": rows}))["solution"],
        "1243342143122134"
    );
    let position =
        json!({"puzzle": SMALL, "entries": [0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]});
    let hint = server.ask("hint", &json!({"puzzle": position}));
    assert_eq!(hint["mistake"], json!({"row": 1, "column": 2, "digit": 4}));
}

#[test]
fn an_answer_says_what_its_puzzle_was_read_without() {
    let server = Server::start();
    let puzzle = json!({"puzzle": SMALL, "variant": "diagonl"});
    let mut requests = vec![
        ("dedupe", json!({"puzzles": [puzzle]})),
        ("verify", json!({"puzzle": puzzle, "answer": ""})),
        ("solve", json!({"puzzle": puzzle, "all": true})),
        ("hint", json!({"puzzle": puzzle.to_string()})),
        ("count", json!({"puzzle": puzzle, "rules": "thermo.1112"})),
    ];
    for route in [
        "solve", "check", "rate", "explain", "canon", "shuffle", "minimize",
    ] {
        requests.push((route, json!({"puzzle": puzzle})));
    }
    for (route, request) in requests {
        let warning = &server.ask(route, &request)["warnings"][0];
        let text = warning.as_str().unwrap_or_default();
        assert!(text.contains("\"variant\""), "{route}: {warning}");
    }
}

#[test]
fn a_seed_gives_the_puzzles_of_the_command() {
    let server = Server::start();
    for (flags, request) in [
        (
            "--level hard --count 3 --seed 7",
            json!({"level": "hard", "count": 3, "seed": 7}),
        ),
        (
            "--box 3x2 --minimal --seed 1",
            json!({"box": "3x2", "minimal": true, "seed": 1}),
        ),
        (
            "--level 3 --daily 2027-01-01",
            json!({"level": 3, "daily": "2027-01-01"}),
        ),
    ] {
        assert_eq!(
            server.ask("generate", &request)["puzzles"],
            json!(records(&format!("generate {flags}"), ""))
        );
    }
    let first = server.ask("generate", &json!({}));
    assert_eq!(
        server.ask("generate", &json!({"seed": first["seed"]})),
        first
    );
    assert_ne!(server.ask("generate", &json!({})), first);
}

#[test]
fn a_pattern_is_a_drawing_or_rows_and_gives_the_puzzles_of_the_command() {
    let server = Server::start();
    let drawing = "x x . .\n. . x .\n. x . .\n. . x x\n";
    let expected = records("generate --pattern - --seed 7 --count 2", drawing);
    let rows = json!([[1, 1, 0, 0], [0, 0, 1, 0], [0, 1, 0, 0], [0, 0, 1, 1]]);
    for pattern in [json!(drawing), rows] {
        let request = json!({"pattern": pattern, "seed": 7, "count": 2});
        assert_eq!(server.ask("generate", &request)["puzzles"], json!(expected));
    }
    for (request, code, cause) in [
        (json!({"pattern": "xxx"}), "bad-option", "pattern: "),
        (json!({"pattern": drawing, "size": 6}), "bad-option", "4x4"),
        (
            json!({"pattern": drawing, "clues": [6, 6]}),
            "bad-option",
            "fixes",
        ),
        (json!({"pattern": "x".repeat(625)}), "too-many", "size"),
        (
            json!({"pattern": "x".repeat(81), "level": 3}),
            "gave-up",
            "rare",
        ),
    ] {
        (server.post("generate", &request)).assert_refusal(422, code, cause);
    }
}

#[test]
fn the_routes_for_data_sets_give_the_records_of_their_commands() {
    let server = Server::start();
    let canon = server.ask("canon", &json!({"puzzle": CLASSIC}));
    assert_eq!(vec![canon], records("canon", CLASSIC));
    for answer in [json!("12x"), json!([[1, 2], [3, 0]])] {
        let request = json!({"puzzle": CLASSIC, "answer": answer});
        let command = records("verify --answers-column answer", &request.to_string());
        assert_eq!(vec![server.ask("verify", &request)], command);
    }
    let minimized = server.ask("minimize", &json!({"puzzle": CLASSIC, "seed": 7}));
    assert_eq!(vec![minimized], records("minimize --seed 7", CLASSIC));
    let copies = server.ask(
        "shuffle",
        &json!({"puzzle": CLASSIC, "count": 3, "seed": 7}),
    );
    assert_eq!(
        copies["puzzles"],
        json!(records("shuffle --count 3 --seed 7", CLASSIC))
    );

    let puzzles = json!([SMALL, CLASSIC, copies["puzzles"][0], CLASH]);
    let kept = server.ask(
        "dedupe",
        &json!({"puzzles": puzzles, "against": ["4.....3..2.....1"]}),
    );
    assert_eq!(
        kept,
        json!({"indexes": [1, 3], "puzzles": [{"puzzle": CLASSIC}, {"puzzle": CLASH}]})
    );
}

#[test]
fn the_routes_for_data_sets_say_what_they_refuse() {
    let server = Server::start();
    let variant = format!("{SMALL}~:diagonal");
    for (route, request, code, cause) in [
        (
            "canon",
            json!({"puzzle": variant}),
            "bad-puzzle",
            "diagonal",
        ),
        (
            "dedupe",
            json!({"puzzles": [SMALL, variant]}),
            "bad-puzzle",
            "puzzles[1]: only classic",
        ),
        (
            "dedupe",
            json!({"puzzles": [], "against": ["12"]}),
            "bad-puzzle",
            "against[0]",
        ),
        (
            "dedupe",
            json!({"puzzles": vec![SMALL; 501]}),
            "too-many",
            "500",
        ),
        (
            "shuffle",
            json!({"puzzle": SMALL, "count": 101}),
            "too-many",
            "100",
        ),
    ] {
        server
            .post(route, &request)
            .assert_refusal(422, code, cause);
    }
}
