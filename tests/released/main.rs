//! Compares the program with recordings of what the release at 11d89f9 printed.
//!
//! A recording is a list of cases. Each is a line that starts with `$ ninefold` or `POST`, then the
//! output, then the exit or HTTP status in brackets. Commands run in the repository's `tests/released`.
//!
//! `commands.txt` and `routes.txt` hold what `docs/compatibility.md` promises, and never change.
//! `unpromised.txt` holds what a release may change on purpose, such as a seed's puzzles. To record
//! a file, set `NINEFOLD_RECORD_WITH` to the program to record and run that file's test.

#[allow(dead_code, reason = "shared with the server's tests")]
#[path = "../serve/client.rs"]
mod client;

use std::cell::LazyCell;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use client::Server;
use serde_json::Value;
use tempfile::TempDir;

const COMMAND: &str = "$ ninefold ";
const ROUTE: &str = "POST ";

/// The keys of JSON that hold sentences for people, whose wording is not promised.
const SENTENCES: [&str; 4] = ["error", "text", "look", "conclusion"];

#[test]
fn commands_print_what_was_released() {
    replay("commands.txt");
}

#[test]
fn routes_answer_what_was_released() {
    replay("routes.txt");
}

#[test]
fn seeds_steps_and_sentences_change_only_on_purpose() {
    replay("unpromised.txt");
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released")
}

fn replay(name: &str) {
    let path = folder().join("recordings").join(name);
    let recording = fs::read_to_string(&path).unwrap();
    let cases = cases(&recording);
    assert!(cases.len() >= 10, "{name} has lost its cases");

    let recorded_program = env::var("NINEFOLD_RECORD_WITH").ok();
    let program = Program::new(
        recorded_program
            .as_deref()
            .unwrap_or(env!("CARGO_BIN_EXE_ninefold")),
    );
    let server = LazyCell::new(|| Server::of(&mut program.command("serve")));
    let (mut replayed, mut faults) = (String::new(), Vec::new());
    for (case, expected) in cases {
        let actual = match case.strip_prefix(COMMAND) {
            Some(arguments) => program.run(arguments),
            None => post(&server, &case[ROUTE.len()..]),
        };
        if let Some(fault) = difference(&expected, &actual) {
            faults.push(format!("{case}\n{fault}"));
        }
        replayed += &format!("{case}\n{actual}");
    }
    match recorded_program {
        Some(_) => fs::write(path, replayed).unwrap(),
        None => assert!(faults.is_empty(), "{}", faults.join("\n\n")),
    }
}

/// Each case's first line, and the lines below it.
fn cases(recording: &str) -> Vec<(&str, String)> {
    let mut cases: Vec<(&str, String)> = Vec::new();
    for line in recording.split_inclusive('\n') {
        if line.starts_with(COMMAND) || line.starts_with(ROUTE) {
            cases.push((line.trim_end(), String::new()));
        } else {
            cases.last_mut().unwrap().1 += line;
        }
    }
    cases
}

/// A program whose data folder holds the database that version 1 left.
struct Program {
    path: String,
    data: TempDir,
}

impl Program {
    fn new(path: &str) -> Self {
        let data = tempfile::tempdir().unwrap();
        let database = rusqlite::Connection::open(data.path().join("ninefold.db")).unwrap();
        let fixture = include_str!("../../crates/store/tests/fixtures/version-1.sql");
        database.execute_batch(fixture).unwrap();
        Self {
            path: path.to_owned(),
            data,
        }
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.path);
        command
            .args(arguments.split(' '))
            .current_dir(folder())
            .stdin(Stdio::null())
            .env("NINEFOLD_DATA", self.data.path())
            .envs([("LANGUAGE", "en"), ("LC_ALL", "C")]);
        command
    }

    fn run(&self, arguments: &str) -> String {
        let arguments = arguments.replace("SAMPLES", "../../crates/formats/tests/samples");
        let output = self.command(&arguments).output().unwrap();
        let results = String::from_utf8(output.stdout).unwrap();
        format!("{results}[{}]\n", output.status.code().unwrap())
    }
}

fn post(server: &Server, request: &str) -> String {
    let (route, body) = request.split_once(' ').unwrap();
    let response = server.post_bytes(route, body.as_bytes());
    let reply = String::from_utf8(response.body).unwrap();
    format!("{reply}\n[{}]\n", response.status)
}

/// The first line that breaks the promise. Text must be the same, and JSON may gain keys.
fn difference(expected: &str, actual: &str) -> Option<String> {
    let (mut expected, mut actual) = (expected.split('\n'), actual.split('\n'));
    loop {
        match (expected.next(), actual.next()) {
            (None, None) => return None,
            (Some(old), Some(new)) if old == new || keeps_json(old, new) => {}
            (old, new) => return Some(format!("released: {old:?}\n     now: {new:?}")),
        }
    }
}

fn keeps_json(old: &str, new: &str) -> bool {
    match (serde_json::from_str(old), serde_json::from_str(new)) {
        (Ok(old @ Value::Object(_)), Ok(new)) => keeps(&old, &new),
        _ => false,
    }
}

fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old.iter().all(|(key, old)| {
            let is_sentence = SENTENCES.contains(&key.as_str()) && old.is_string();
            new.get(key)
                .is_some_and(|new| is_sentence && new.is_string() || keeps(old, new))
        }),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ => old == new,
    }
}

#[test]
fn only_new_keys_and_new_wording_are_let_through() {
    let released = "{\"count\":2,\"error\":\"a\",\"of\":[{\"n\":1}]}\n[0]\n";
    let allows = |from, to| difference(released, &released.replace(from, to)).is_none();
    assert!(allows("\"n\":1", "\"n\":1,\"m\":2"));
    assert!(allows("\"a\"", "\"b\""));
    assert!(!allows("\"a\"", "null"));
    assert!(!allows("\"count\"", "\"total\""));
    assert!(!allows(":2", ":\"2\""));
    assert!(!allows("\"n\":1", "\"n\":3"));
    assert!(!allows("[0]", "[1]"));
    assert!(!allows("[0]\n", "[0]\n\n"));
}
