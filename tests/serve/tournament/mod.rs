//! `serve --tournament`, as a host's browser and the players' see it.

mod access;
mod durability;
mod playing;
#[allow(dead_code, reason = "shared with the terminal's tests")]
#[path = "../../cli/games/solving.rs"]
mod solving;

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{HttpResponse, Server, ninefold};

/// Devices are numbered, and this one opens the host's link.
const HOST: u32 = 9_999;

struct Hosted {
    server: Server,
    folder: TempDir,
    options: &'static str,
    /// The key of the host's link, which nobody has opened yet.
    key: String,
}

fn command(folder: &TempDir, arguments: &str) -> Command {
    let mut command = ninefold();
    command
        .args(arguments.split_whitespace())
        .env("NINEFOLD_DATA", folder.path());
    command.envs([("LANGUAGE", "en"), ("LC_ALL", "C")]);
    command
}

fn next_key(server: &mut Server) -> String {
    let line = server.message_with("The host's screen is at");
    line.split_once("/host#").unwrap().1.to_owned()
}

fn request(device: u32, route: &str, headers: &str, body: &Value) -> Vec<u8> {
    let body = body.to_string();
    let head = format!(
        "POST /api/v1/tournament/{route} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\
         Authorization: Bearer {device:032x}\r\nContent-Length: {}\r\n{headers}\r\n",
        body.len()
    );
    (head + &body).into_bytes()
}

impl Hosted {
    fn start(options: &'static str) -> Self {
        Self::in_folder(TempDir::new().unwrap(), options)
    }

    fn in_folder(folder: TempDir, options: &'static str) -> Self {
        let mut server = Server::of(&mut command(
            &folder,
            &format!("serve --tournament {options}"),
        ));
        let key = next_key(&mut server);
        Self {
            server,
            folder,
            options,
            key,
        }
    }

    fn with_host(self) -> Self {
        self.ask(HOST, "unlock", json!({"key": self.key}));
        self
    }

    /// Kills the server, and starts it again with the same command.
    fn restarted(self) -> Self {
        drop(self.server);
        Self::in_folder(self.folder, self.options)
    }

    fn post(&self, device: u32, route: &str, body: Value) -> HttpResponse {
        HttpResponse::read(self.server.connect(&request(device, route, "", &body)))
    }

    #[track_caller]
    fn ask(&self, device: u32, route: &str, body: Value) -> Value {
        let response = self.post(device, route, body);
        assert_eq!(response.status, 200, "{route}: {}", response.json());
        response.json()
    }

    fn join(&self, device: u32, nickname: &str) -> Value {
        self.ask(device, "join", json!({"nickname": nickname}))["turn"].take()
    }

    /// Starts a turn's next game, and returns the turn.
    fn deal(&self, device: u32, turn: &Value) -> Value {
        self.ask(
            device,
            "deal",
            json!({"seat": turn["seat"], "game": turn["game"]}),
        )["turn"]
            .take()
    }

    /// Fills the turn's board, and returns the last view.
    fn finish(&self, device: u32, turn: &Value) -> Value {
        let mut view = Value::Null;
        for entry in correct_entries(turn) {
            view = self.ask(device, "enter", entry)["view"].take();
        }
        view
    }

    fn scores(&self) -> Vec<Value> {
        let output = command(&self.folder, "scores --format json")
            .output()
            .unwrap();
        let lines = String::from_utf8(output.stdout).unwrap();
        lines
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

fn digits(turn: &Value) -> Vec<usize> {
    let cells = turn["board"]["cells"].as_array().unwrap().iter();
    cells
        .map(|cell| cell["digit"].as_u64().unwrap_or(0) as usize)
        .collect()
}

/// The requests that fill a 4x4 board, in order.
fn correct_entries(turn: &Value) -> Vec<Value> {
    let made = turn["board"]["entries"].as_u64().unwrap();
    let moves = solving::moves(&digits(turn)).into_iter().zip(made..);
    let entry = |([digit, row, column], entries): (solving::TypedMove, u64)| {
        let cell = (row - 1) * 4 + column - 1;
        json!({"seat": turn["seat"], "game": turn["game"], "entries": entries, "cell": cell, "digit": digit})
    };
    moves.map(entry).collect()
}

/// The same entry with another digit.
fn spoilt(entry: &Value) -> Value {
    let mut wrong = entry.clone();
    wrong["digit"] = (entry["digit"].as_u64().unwrap() % 4 + 1).into();
    wrong
}
